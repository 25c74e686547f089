import { element } from './dom.js';

const NOTICE_MS = 3500;
const PROBLEM_MS = 8000;

/** A message that shows for a few seconds. An error shows in red, and for longer. */
export class Notice {
  readonly element = Object.assign(element('div', 'fg-notice'), { role: 'status' });
  private timer = 0;

  show(message: string | Error): void {
    const isProblem = message instanceof Error;
    this.element.textContent = isProblem ? message.message : message;
    this.element.classList.toggle('fg-bad', isProblem);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.clear(), isProblem ? PROBLEM_MS : NOTICE_MS);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.element.replaceChildren();
  }
}

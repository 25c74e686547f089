import { button, element } from './dom.js';
import { addStyle } from './theme.js';

const CSS = `
.fg-dialog {
  box-sizing: border-box; min-width: 340px; max-width: min(760px, 92vw); margin: auto; padding: 16px 18px;
  border: 1px solid var(--fg-hover); border-radius: 10px; background: var(--fg-panel); color: var(--fg-text);
  box-shadow: 0 16px 60px #000a;
}
.fg-dialog::backdrop { background: #0008; }
.fg-dialog h2 { margin: 0 0 12px; font: 700 15px var(--fg-sans); }
.fg-theme .fg-dialog p { max-width: 460px; margin: 8px 0; white-space: pre-line; overflow-wrap: anywhere; user-select: text; }
.fg-dialog footer { display: flex; justify-content: flex-end; gap: 6px; margin-top: 16px; padding: 0; }
`;

/** Asks a question in a modal dialog. Gives the choice that was made, or nothing for Cancel. The first is the default. */
export function ask<Choice extends string>(
  parent: Element,
  title: string,
  body: readonly (Node | string)[],
  choices: readonly Choice[],
  wayOut = choices.length > 0 ? 'Cancel' : 'Close',
): Promise<Choice | undefined> {
  const buttons = [...choices, wayOut].map((label, index) =>
    button({ label, primary: index === 0, onClick: () => dialog.close(label) }),
  );
  const paragraphs = body.map((part) => (typeof part === 'string' ? element('p', '', part) : part));
  const dialog = element(
    'dialog',
    'fg-dialog',
    element('h2', '', title),
    ...paragraphs,
    element('footer', '', ...buttons),
  );
  dialog.ariaLabel = title;
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    buttons[0].click();
  });
  addStyle('dialog', CSS);
  parent.append(dialog);
  dialog.showModal();
  dialog.querySelector('input')?.select();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(choices.find((choice) => choice === dialog.returnValue));
    });
  });
}

export const labelled = (label: string, control: HTMLElement): HTMLElement =>
  element('label', 'fe-field', element('span', '', label), control);

export const textInput = (value: string | number): HTMLInputElement =>
  Object.assign(element('input', 'fe-input'), { type: typeof value === 'number' ? 'number' : 'text', value });

/** Asks for a name until `use` takes it without throwing, or the user gives up. */
export async function askName(
  parent: Element,
  title: string,
  proposal: string,
  use: (name: string) => unknown,
  note = '',
): Promise<void> {
  const input = textInput(proposal);
  const remark = element('p', '', note);
  while (await ask(parent, title, [labelled('Name', input), remark], ['OK'])) {
    try {
      await use(input.value.trim().normalize());
      return;
    } catch (error) {
      Object.assign(remark, { className: 'fg-bad', textContent: (error as Error).message });
    }
  }
}

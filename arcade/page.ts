/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

let timer = 0;

/** Shows a message over the game for a few seconds. */
export function tell(message: string | Error): void {
  const line = byId('message');
  const isProblem = message instanceof Error;
  line.textContent = isProblem ? message.message : message;
  line.classList.toggle('problem', isProblem);
  clearTimeout(timer);
  timer = window.setTimeout(() => line.replaceChildren(), isProblem ? 8000 : 2500);
}

/** What the tab remembers from one game to the next. All of it can be done without, so a refusal is ignored. */
export const memory = {
  get(key: string): string | undefined {
    try {
      return sessionStorage.getItem(`foxglow:arcade:${key}`) ?? undefined;
    } catch {
      return undefined;
    }
  },
  set(key: string, value: string): void {
    try {
      sessionStorage.setItem(`foxglow:arcade:${key}`, value);
    } catch {
      // See above.
    }
  },
};

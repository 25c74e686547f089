import type { Page } from 'foxglow';
import type { Session } from 'foxglow/browser';
import type { Entry } from './catalogue.js';
import { byId } from './page.js';

/** An action's further keys work, but would crowd the page. */
const MOST_SETS = 2;

function element(tag: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** The names of an action's controls on the device in use. The two Enter keys count as one. */
function namesOf(page: Page, action: string): string[] {
  const controls = action in page.actions ? page.controlsOf(action) : [];
  return [...new Set(controls.map((control) => page.nameOf(control.replace('NumpadEnter', 'Enter'))))];
}

function describe(page: Page, meaning: string, actions: readonly string[]): HTMLElement[] {
  const names = actions.map((action) => namesOf(page, action));
  const sets = Math.min(MOST_SETS, ...names.map(({ length }) => length));
  const item = document.createElement('li');
  for (let set = 0; set < sets; set++) {
    if (set > 0) item.append(element('i', 'or'));
    item.append(...names.map((keys) => element('kbd', keys[set])));
  }
  item.append(element('span', meaning));
  return sets > 0 ? [item] : [];
}

/** Keeps a list of a game's present controls in the footer. The game's own options rebind them. */
export function showKeys(session: Session, controls: Entry['controls']): void {
  let shown: Partial<Page> = {};
  session.on('frame', ({ page }) => {
    const { actions, device } = page;
    if (actions === shown.actions && device === shown.device) return;
    shown = { actions, device };
    byId('controls').replaceChildren(...Object.entries(controls).flatMap((entry) => describe(page, ...entry)));
  });
}

/** Says so while Tab has taken the keyboard from the game. */
export function showFocusHint({ canvas }: Session): void {
  const hint = byId('away');
  addEventListener('keyup', ({ code }) => {
    if (code === 'Tab') hint.hidden = [canvas, document.body].includes(document.activeElement as HTMLElement);
  });
  const hide = (): void => {
    hint.hidden = true;
  };
  addEventListener('pointerdown', hide, { capture: true });
  canvas.addEventListener('focus', hide);
}

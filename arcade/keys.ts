import type { Session } from 'foxglow/browser';
import type { Entry } from './catalogue.js';
import { byId, tell } from './page.js';

const CAPS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Mouse0: 'Click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
};

/** An action's further keys work, but would crowd the page. */
const MOST_SETS = 2;

/** Shows the keys of a game's controls. Clicking one rebinds it. */
export function showKeys(session: Session, controls: Entry['controls']): void {
  const keysOf = (action: string): string[] =>
    (session.actions[action] ?? []).filter((control) => !/^(Pad\d|Numpad)/.test(control));

  function keyCap(action: string, control: string): HTMLElement {
    const cap = document.createElement('button');
    cap.className = 'key';
    cap.textContent = CAPS[control] ?? control.replace(/^(Key|Digit)/, '');
    cap.title = `Click to choose another key for "${action}"`;
    cap.addEventListener('click', async () => {
      tell(`Press the new key for "${action}"`);
      const chosen = await session.nextControl();
      for (const [other, bound] of Object.entries(session.actions)) {
        // The action that had the new key takes the old one in exchange.
        const exchanged = bound.map((key) =>
          key === chosen ? control : key === control && other === action ? chosen : key,
        );
        if (other === action || bound.includes(chosen)) session.rebind(other, exchanged);
      }
      tell('Changed until you leave this game');
      showKeys(session, controls);
    });
    return cap;
  }

  byId('controls').replaceChildren(
    ...Object.entries(controls).flatMap(([meaning, actions]) => {
      const item = document.createElement('li');
      const sets = Math.min(MOST_SETS, ...actions.map((action) => keysOf(action).length));
      for (let set = 0; set < sets; set++) {
        if (set > 0) item.appendChild(document.createElement('i')).textContent = 'or';
        item.append(...actions.map((action) => keyCap(action, keysOf(action)[set])));
      }
      item.appendChild(document.createElement('span')).textContent = meaning;
      return sets > 0 ? item : [];
    }),
  );
}

const MOST_SHOWN = 50;

const CARD = `position: fixed; z-index: 2147483647; bottom: 52px; left: 12px; box-sizing: border-box;
  width: min(880px, 100vw - 24px); max-height: 45vh; overflow: auto; padding: 12px 16px; text-align: left;
  color: #f2ecf5; background: #1b1420f2; border: 1px solid #ff6b7a; border-left-width: 4px; border-radius: 6px;
  box-shadow: 0 8px 32px #000a; font: 13px/1.5 system-ui, sans-serif`;
const LINE = 'margin-top: 8px; font: 12px/1.5 ui-monospace, monospace; overflow-wrap: anywhere; user-select: text';
const CLOSE =
  'float: right; padding: 0 4px; border: 0; color: inherit; background: none; font: inherit; cursor: pointer';

function add(parent: Element, tag: string, style: string, text = ''): HTMLElement {
  const child = parent.appendChild(document.createElement(tag));
  child.style.cssText = style;
  child.textContent = text;
  return child;
}

/**
 * Shows errors above the page, in place of those shown before. It leaves the game in sight and in reach,
 * which Vite's overlay does not; and Vite reloads a page that has its own overlay up.
 */
export function showErrors(errors: readonly string[], isRunning: boolean): void {
  document.getElementById('foxglow-problems')?.remove();
  if (errors.length === 0) return;
  const card = add(document.body, 'div', CARD);
  card.id = 'foxglow-problems';
  card.role = 'alert';
  add(card, 'button', CLOSE, 'Close').onclick = () => card.remove();
  add(card, 'strong', 'color: #ff8a96', errors.length === 1 ? '1 error' : `${errors.length} errors`);
  const consequence = isRunning ? 'The last good version keeps running.' : 'The game starts once that is mended.';
  add(card, 'span', 'margin-left: 10px; color: #b3a8bd', consequence);
  for (const error of errors.slice(0, MOST_SHOWN)) {
    const place = /^.*?:\d+:\d+:/.exec(error)?.[0] ?? '';
    const line = add(card, 'div', LINE);
    add(line, 'span', 'color: #ffc772', place);
    line.append(error.slice(place.length));
  }
  if (errors.length > MOST_SHOWN) add(card, 'div', LINE, '… and more; foxglow check lists them all');
}

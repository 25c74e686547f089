import { ask } from '../kit/dialog.js';
import { button, element, ICONS } from '../kit/dom.js';
import { addStyle } from '../kit/theme.js';
import { type Change, changesOf } from './changes.js';
import type { Workspace } from './workspace.js';

/** Rows are added this many at a time, since one fill can change thousands. */
const PAGE = 200;
const LONGEST_VALUE = 120;
/** How much of two long rows shows before the first cell in which they differ. */
const LEAD = 8;

const CSS = `
.fg-changes { width: 700px; max-width: 100%; max-height: 60vh; overflow: auto; }
.fg-changes table { width: 100%; border-collapse: collapse; table-layout: fixed; }
.fg-changes :is(td, th) { padding: 3px 8px 3px 0; text-align: left; overflow-wrap: anywhere; }
.fg-changes thead th { color: var(--fg-muted); font-weight: 400; }
.fg-changes thead th:last-child { width: 26px; }
.fg-changes tbody th { padding-top: 12px; color: var(--fg-cool); }
.fg-changes td { border-top: 1px solid var(--fg-line); }
.fg-changes :is(del, ins) { font: 11px var(--fg-mono); color: var(--fg-muted); text-decoration: none; white-space: pre-wrap; }
.fg-changes ins { color: var(--fg-accent); }
`;

/** The old and the new value as text, from about where they begin to differ. */
function textsOf({ was, now }: Change): string[] {
  const texts = [was, now].map((value) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? '—')));
  const isLong = texts.some(({ length }) => length > LONGEST_VALUE / 3) && typeof was === typeof now;
  let from = 0;
  while (isLong && from < texts[0].length && texts[0][from] === texts[1][from]) from++;
  from = Math.max(0, from - LEAD);
  const end = from + (typeof was === 'string' ? LONGEST_VALUE / 3 - LEAD : LONGEST_VALUE);
  return texts.map((text) => `${from > 0 ? '…' : ''}${text.slice(from, end)}${text.length > end ? '…' : ''}`);
}

/** Asks before a scenario that has no file is thrown away. */
export const askToDiscard = (parent: Element, name: string): Promise<unknown> =>
  ask(parent, 'Discard the scenario?', [`"${name}" was never saved. Discarding it cannot be undone.`], ['Discard']);

/** Shows every unsaved change, each with its own revert. Gives whether the user then asked to save. */
export async function showChanges(workspace: Workspace, parent: Element): Promise<boolean> {
  const list = element('div', 'fg-changes');
  const problem = element('p', 'fg-bad');
  let shown = PAGE;

  function rowOf(change: Change): HTMLElement {
    const [was, now] = textsOf(change);
    const onClick = async (): Promise<void> => {
      if (change.isFinal && !(await askToDiscard(parent, now))) return;
      try {
        problem.replaceChildren();
        change.revert();
      } catch (error) {
        problem.append((error as Error).message);
      }
    };
    const revert = button({ label: `Revert ${change.place}`, icon: ICONS.restart, onClick });
    const cells = [change.place, element('del', '', was), element('ins', '', now), revert];
    return element('tr', '', ...cells.map((cell) => element('td', '', cell)));
  }

  function fill(): void {
    const changes = changesOf(workspace);
    const rows = changes.slice(0, shown).flatMap((change, index) => {
      const heading = element('tr', '', Object.assign(element('th', '', change.file), { colSpan: 4 }));
      return change.file === changes[index - 1]?.file ? rowOf(change) : [heading, rowOf(change)];
    });
    const head = element('tr', '', ...['Place', 'Old', 'New', ''].map((title) => element('th', '', title)));
    const table = element('table', '', element('thead', '', head), element('tbody', '', ...rows));
    const onClick = (): void => {
      shown += PAGE;
      fill();
    };
    list.replaceChildren(rows.length > 0 ? table : element('p', '', 'Everything is saved.'));
    if (changes.length > shown) list.append(button({ label: `Show more (${changes.length - shown})`, onClick }));
    // The button that had the focus is gone, and the keys must not go to the game.
    if (!list.closest('dialog')?.contains(document.activeElement)) list.focus();
  }

  addStyle('changes', CSS);
  Object.assign(list, { tabIndex: -1, autofocus: true }).style.outline = 'none';
  fill();
  workspace.listeners.add(fill);
  const choice = await ask(parent, 'Unsaved changes', [list, problem], ['Save'], 'Close');
  workspace.listeners.delete(fill);
  return choice !== undefined;
}

import type { World } from '../world/world.js';
import type { MenuData, Widget } from './menu-data.js';
import { placeOf } from './values.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- ';

/** The ids of the two keys of a name entry that are no letters. A letter's id is the letter. */
export const ERASE = 'Backspace';
export const DONE = 'Done';

/** The menu that a widget puts to the player before it acts, if any. `act` carries the widget out. */
export function promptOf(world: World, widget: Widget, act: () => void): MenuData | undefined {
  const { label, ask, control, entry } = widget;
  if (ask) {
    const items: Widget[] = [
      { label: 'Yes', close: 'this', run: act },
      { label: 'No', close: 'this' },
    ];
    return { text: ask, items, columns: 2, selected: 1 };
  }
  if (control) return { title: label, text: 'Press a key or button', items: [{ label: 'Cancel', close: 'this' }] };
  if (!entry) return undefined;

  const [holder, key] = placeOf(world, entry);
  const typed = [...String(holder[key])];
  const { length = 8, letters = LETTERS } = widget;
  const writing = (next: readonly string[]) => (): void => {
    holder[key] = next.slice(0, length).join('');
  };
  const items: Widget[] = [
    ...[...letters].map((id) => ({ id, label: id === ' ' ? '_' : id, run: writing([...typed, id]) })),
    { id: ERASE, label: '←', run: writing(typed.slice(0, -1)) },
    { id: DONE, label: 'OK', close: 'this', run: act },
  ];
  return {
    title: label,
    text: typed.join('') + (typed.length < length ? '_' : ''),
    items,
    columns: 10,
    cell: [19, 16],
  };
}

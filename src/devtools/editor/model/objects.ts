import type { Content } from '../../../content/content.js';
import type { PlacedObject } from '../../../content/scenario.js';
import { own } from '../../../core/json.js';
import { legendObject } from '../../../world/staging/stage.js';
import { setIn } from '../../json/tree.js';
import { type Cell, charactersOf, freeName, gridOf, type Level, legendOf, type Point, rowsOf } from './level.js';
import { paint, rectangle } from './tiles.js';

/** An index into the level's `objects`, or the cell whose character places the object. */
export type Ref = number | (Cell & { readonly layer: number });

/** A level after an edit, and where the edited objects are in it. */
export interface Changed {
  readonly level: Level;
  readonly refs: readonly Ref[];
}

export const keyOf = (ref: Ref): string =>
  typeof ref === 'number' ? `${ref}` : `${ref.layer}:${ref.column}:${ref.row}`;

export function objectAt(content: Content, level: Level, ref: Ref): PlacedObject | undefined {
  if (typeof ref === 'number') return level.objects?.[ref];
  const character = charactersOf(rowsOf(level, ref.layer)[ref.row])[ref.column];
  const entry = own(level.legend, character) ?? own(content.legend, character);
  const object = entry ? legendObject(content, character, entry) : undefined;
  if (!object) return undefined;
  const { x, y, cellWidth, cellHeight } = gridOf(content, level, ref.layer);
  const place = { type: object.type, x: x + ref.column * cellWidth, y: y + ref.row * cellHeight };
  return { ...place, ...object, ...place };
}

/** Adds objects. One whose `id` is taken gets another. */
export function addObjects(content: Content, level: Level, added: readonly PlacedObject[]): Changed {
  const objects = [...(level.objects ?? [])];
  const ids = [...objects, ...Object.values(legendOf(content, level))].flatMap((entry) =>
    typeof entry === 'object' && 'id' in entry && entry.id ? entry.id : [],
  );
  const refs = added.map((object) => {
    const id = object.id && freeName(object.id, ids);
    if (id) ids.push(id);
    return objects.push(setIn(object, ['id'], id)) - 1;
  });
  return { level: added.length > 0 ? setIn(level, ['objects'], objects) : level, refs };
}

export function removeObjects(content: Content, level: Level, refs: readonly Ref[]): Level {
  const cells = refs.filter((ref) => typeof ref !== 'number');
  let rest = level;
  for (const layer of new Set(cells.map((cell) => cell.layer))) {
    const runs = cells.flatMap((cell) => (cell.layer === layer ? rectangle(cell, cell) : []));
    rest = paint(content, rest, layer, runs, [['']]);
  }
  if (cells.length === refs.length) return rest;
  const removed = new Set(refs);
  return { ...rest, objects: level.objects?.filter((_, index) => !removed.has(index)) };
}

/** Changes objects. One that a character placed leaves its cell for the list, where it can differ from its kind. */
export function changeObjects(
  content: Content,
  level: Level,
  refs: readonly Ref[],
  change: (object: PlacedObject) => PlacedObject,
): Changed {
  const objects = [...(level.objects ?? [])];
  const lifted: Ref[] = [];
  let isChanged = false;
  const moved = refs.map((ref) => {
    const before = objectAt(content, level, ref);
    const after = before && change(before);
    if (!after || after === before) return ref;
    isChanged = true;
    if (typeof ref !== 'number') lifted.push(ref);
    const index = typeof ref === 'number' ? ref : objects.length;
    objects[index] = after;
    return index;
  });
  return { level: isChanged ? { ...removeObjects(content, level, lifted), objects } : level, refs: moved };
}

export const movedTo = (object: PlacedObject, { x, y }: Point): PlacedObject =>
  setIn(setIn(object, ['x'], x), ['y'], y);

export const movedBy = (object: PlacedObject, x: number, y: number): PlacedObject =>
  movedTo(object, { x: object.x + x, y: object.y + y });

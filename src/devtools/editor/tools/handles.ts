import { pathPoints } from '../../../content/path-points.js';
import type { PlacedObject } from '../../../content/scenario.js';
import { own } from '../../../core/json.js';
import { getIn, setIn } from '../../json/tree.js';
import type { Editor } from '../editor.js';
import type { Point } from '../model/level.js';
import { changeObjects, movedTo } from '../model/objects.js';
import type { Item } from '../preview.js';
import type { Drag, Pointer } from './tool.js';

/** How near a press must be to a handle, in pixels of the screen. */
const REACH = 6;

/** A small square on the selected object that can be dragged. */
export interface Handle extends Point {
  readonly cursor: string;
  readonly isRound?: boolean;
  press(pointer: Pointer): Drag | undefined;
}

/** A field that holds a path, and its points, of which the first is the object's own place. */
export interface Route {
  readonly field: readonly [component: string, field: string];
  readonly points: readonly Point[];
}

/** Sets a field of an object; if the type gives that value already, removes the override instead. */
export function overriding(
  { preview }: Editor,
  object: PlacedObject,
  [component, field]: Route['field'],
  value: unknown,
): PlacedObject {
  const inherited = own(preview.typeValues(object.type), component);
  const isPlain = value === (inherited?.[field] ?? preview.components.get(component)?.fields[field].default);
  const changed = setIn(object, [component, field], isPlain ? undefined : value);
  const isEmpty = inherited && Object.keys(changed[component] ?? {}).length === 0;
  return isEmpty && changed !== object ? setIn(changed, [component], undefined) : changed;
}

/** The text fields of an object that name one kind of thing, with their values. */
export function fieldsOf({ preview }: Editor, item: Item, of: string): [field: Route['field'], value: string][] {
  const found: [Route['field'], string][] = [];
  for (const [name, table] of preview.world.entities.tables) {
    if (!table.present[item.entity]) continue;
    for (const { name: key, field, data } of table.columns) {
      if (field.of === of) found.push([[name, key], preview.world.textOf(data[item.entity])]);
    }
  }
  return found;
}

export function routeOf(editor: Editor, item: Item): Route | undefined {
  const [[field, text] = []] = fieldsOf(editor, item, 'path');
  if (!field) return undefined;
  try {
    const numbers = pathPoints(text ?? '');
    const at = (_: unknown, index: number): Point => ({ x: numbers[index * 2], y: numbers[index * 2 + 1] });
    return { field, points: Array.from({ length: numbers.length / 2 }, at) };
  } catch {
    return { field, points: [{ x: 0, y: 0 }] };
  }
}

export const centreOf = ({ box }: Item): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** Drags one point of a path, or a new last one; the right button removes it. Paths snap by their distance. */
export function dragPoint(editor: Editor, item: Item, route: Route, index: number, pointer: Pointer): Drag {
  const { content, level, objectGrid } = editor;
  const centre = centreOf(item);
  const move = (at: Pointer): void => {
    const to = editor.snapped({ x: at.x - centre.x + objectGrid.x, y: at.y - centre.y + objectGrid.y }, at.free);
    const point = pointer.secondary ? [] : [{ x: to.x - objectGrid.x, y: to.y - objectGrid.y }];
    const text = route.points.toSpliced(index, 1, ...point).map(({ x, y }) => `${x},${y}`);
    editor.draft(
      changeObjects(content, level, [item.ref], (object) => overriding(editor, object, route.field, text.join(' '))),
    );
  };
  if (pointer.secondary || index === route.points.length) move(pointer);
  return { move };
}

/** Drags the sides of a box: -1 is left or top, 1 is right or bottom. */
function dragSides(editor: Editor, { box, ref }: Item, across: number, down: number): Drag {
  const { content, level } = editor;
  return {
    move(pointer) {
      const to = editor.snapped(pointer, pointer.free);
      const [right, bottom] = [box.x + box.width, box.y + box.height];
      const x = across < 0 ? Math.min(to.x, right - 1) : box.x;
      const y = down < 0 ? Math.min(to.y, bottom - 1) : box.y;
      const width = across ? Math.max(1, (across > 0 ? to.x : right) - x) : box.width;
      const height = down ? Math.max(1, (down > 0 ? to.y : bottom) - y) : box.height;
      const resized = (object: PlacedObject): PlacedObject => {
        const wide = overriding(editor, movedTo(object, { x, y }), ['box', 'width'], width);
        return overriding(editor, wide, ['box', 'height'], height);
      };
      editor.draft(changeObjects(content, level, [ref], resized));
    },
  };
}

/** The handles of the one selected object. They stand just outside its box, so that a small one can still be moved. */
export function handlesOf(editor: Editor, pixel: number): Handle[] {
  const [item, another] = editor.selected;
  if (!item || another || editor.sheet.isLocked) return [];
  const centre = centreOf(item);
  const route = routeOf(editor, item);
  const handles = (route?.points.slice(1) ?? []).map(
    ({ x, y }, index): Handle => ({
      x: centre.x + x,
      y: centre.y + y,
      cursor: 'move',
      isRound: true,
      press: (pointer) => dragPoint(editor, item, route as Route, index + 1, pointer),
    }),
  );
  for (const across of editor.preview.has(item, 'box') ? [-1, 0, 1] : []) {
    for (const down of across ? [-1, 0, 1] : [-1, 1]) {
      handles.push({
        x: centre.x + across * (item.box.width / 2 + 3 * pixel),
        y: centre.y + down * (item.box.height / 2 + 3 * pixel),
        cursor: `${['n', '', 's'][down + 1]}${['w', '', 'e'][across + 1]}-resize`,
        press: () => dragSides(editor, item, across, down),
      });
    }
  }
  return handles;
}

export function handleAt(editor: Editor, { x, y, pixel }: Pointer): Handle | undefined {
  return handlesOf(editor, pixel).find((at) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= REACH * pixel);
}

/** Whether the object itself, and not its type, gives a component or a field. */
export const isOverridden = (object: PlacedObject, ...path: string[]): boolean => getIn(object, path) !== undefined;

import type { Rect } from '../../../content/scenario.js';
import { setIn } from '../../json/tree.js';
import { COLOURS } from '../../kit/theme.js';
import type { Editor } from '../editor.js';
import type { Point } from '../model/level.js';
import { addObjects, changeObjects, keyOf, movedBy, movedTo, removeObjects } from '../model/objects.js';
import type { Item } from '../preview.js';
import { dragPoint, handleAt, routeOf } from './handles.js';
import { type Drag, type Pointer, repeating, type Tool } from './tool.js';

/** In pixels of the screen: how near a click picks an object, and how far a press must move to be a drag. */
const SLACK = 3;

const itemUnder = ({ preview }: Editor, pointer: Pointer): Item | undefined =>
  preview.itemAt(pointer, SLACK * pointer.pixel);

/** A box snaps by its bottom left corner, so that things of any height stand on the same line. */
function snapBox(editor: Editor, { x, y, height }: Rect, isFree: boolean): Point {
  const foot = editor.snapped({ x, y: y + height }, isFree);
  return { x: foot.x, y: foot.y - height };
}

/** Where an object of a type goes to be under the pointer. */
export function placeFor(editor: Editor, type: string, { x, y, free }: Point & { free?: boolean }): Rect {
  const { box } = editor.preview.typeValues(type);
  const [width, height] = box ? [Number(box.width ?? 16), Number(box.height ?? 16)] : [0, 0];
  return { ...snapBox(editor, { x: x - width / 2, y: y - height / 2, width, height }, Boolean(free)), width, height };
}

/** The type of the level's player, or else the first type that is one. */
export function playerType(editor: Editor): string | undefined {
  const { preview, types } = editor;
  const placed = preview.items.find((item) => preview.has(item, 'player'));
  return placed?.object.type ?? types.find((type) => 'player' in preview.typeValues(type));
}

function dragSelection(editor: Editor, { box }: Item, start: Pointer): Drag {
  const { content } = editor;
  const copies = start.alt && editor.selected.map(({ object }) => object);
  const { level, refs } = copies ? addObjects(content, editor.level, copies) : editor.changing((object) => object);
  let hasLeft = false;
  return {
    move(pointer) {
      let [x, y] = [pointer.x - start.x, pointer.y - start.y];
      hasLeft ||= Math.abs(x) + Math.abs(y) > SLACK * pointer.pixel;
      if (!hasLeft) return;
      const to = snapBox(editor, { ...box, x: box.x + x, y: box.y + y }, pointer.free);
      const isAcross = Math.abs(x) > Math.abs(y);
      x = pointer.shift && !isAcross ? 0 : to.x - box.x;
      y = pointer.shift && isAcross ? 0 : to.y - box.y;
      editor.draft(changeObjects(content, level, refs, (object) => movedBy(object, x, y)));
    },
  };
}

function dragBand(editor: Editor, start: Pointer): Drag {
  const kept = start.shift ? editor.selection : [];
  const keys = new Set(kept.map(keyOf));
  let band: Rect;
  const drag = repeating(start, (pointer) => {
    const [x, y] = [Math.min(start.x, pointer.x), Math.min(start.y, pointer.y)];
    const [width, height] = [Math.abs(pointer.x - start.x), Math.abs(pointer.y - start.y)];
    const caught = editor.preview.items.filter(
      ({ box }) => box.x < x + width && box.x + box.width > x && box.y < y + height && box.y + box.height > y,
    );
    band = { x, y, width, height };
    editor.selection = [...kept, ...caught.map(({ ref }) => ref).filter((ref) => !keys.has(keyOf(ref)))];
  });
  return { ...drag, draw: (pen) => pen.rect(band, COLOURS.cool, 0.12) };
}

export const select: Tool = {
  name: 'Select objects',
  key: 'V',
  kind: 'objects',
  icon: 'M3.5 2.5l9 5.2-4 1.1-2.2 4.2z',
  hint: 'Click or drag round objects · Shift: add, or keep straight · Alt: drag a copy · Ctrl: no snapping',
  press(editor, pointer) {
    const handle = handleAt(editor, pointer);
    if (handle) return handle.press(pointer);
    const item = itemUnder(editor, pointer);
    if (!item) return dragBand(editor, pointer);
    const others = editor.selection.filter((ref) => keyOf(ref) !== keyOf(item.ref));
    const wasSelected = others.length < editor.selection.length;
    const { level } = editor;
    if (!wasSelected) editor.selection = pointer.shift ? [...others, item.ref] : [item.ref];
    return {
      ...dragSelection(editor, item, pointer),
      end() {
        if (wasSelected && editor.level === level) editor.selection = pointer.shift ? others : [item.ref];
      },
    };
  },
  hover(editor, pointer, pen) {
    const item = itemUnder(editor, pointer);
    const handle = handleAt(editor, pointer);
    if (item && !handle) pen.rect(item.box, COLOURS.text);
    // An unseen object has a label already, and so has the player.
    if (item?.picture && !handle && !editor.preview.has(item, 'player')) {
      pen.label(item.object.type, item.box.x + item.box.width / 2, item.box.y, COLOURS.text);
    }
    return handle?.cursor ?? (item ? 'move' : 'default');
  },
};

const typeGhost =
  (typeOf: (editor: Editor) => string | undefined): Tool['hover'] =>
  (editor, pointer, pen): undefined => {
    const type = typeOf(editor);
    if (!type) return;
    const box = placeFor(editor, type, pointer);
    pen.ghost({ type }, box.x, box.y);
    pen.rect(box, COLOURS.text);
  };

export const place: Tool = {
  name: 'Place objects',
  key: 'O',
  kind: 'objects',
  icon: 'M8 2l5.5 3v6L8 14l-5.5-3V5zM2.5 5L8 8l5.5-3M8 8v6',
  hint: 'Click to place the chosen type · Right button: delete · Alt: pick a type · Ctrl: no snapping',
  press(editor, pointer) {
    const { content, level, type } = editor;
    const item = itemUnder(editor, pointer);
    if (item && pointer.alt) editor.type = item.object.type;
    else if (item && pointer.secondary) editor.draft({ level: removeObjects(content, level, [item.ref]), refs: [] });
    if (pointer.alt || pointer.secondary) return undefined;
    if (!type) throw new Error('This game has no object types; add some to its data');
    return repeating(pointer, (at) => {
      const { x, y } = placeFor(editor, type, at);
      editor.draft(addObjects(content, level, [{ type, x, y }]));
    });
  },
  hover: typeGhost(({ type }) => type),
};

export const start: Tool = {
  name: 'Player start',
  key: 'S',
  kind: 'objects',
  icon: 'M4 14V2.5h8.5L10.5 5.5l2 3H4',
  hint: 'Click where the player starts',
  press(editor, pointer) {
    const { content, level, preview } = editor;
    const type = playerType(editor);
    if (!type) throw new Error('No object type has the component "player"; give it to one');
    const player = preview.items.find((item) => preview.has(item, 'player'));
    return repeating(pointer, (at) => {
      const { x, y } = placeFor(editor, type, at);
      if (player) editor.draft(changeObjects(content, level, [player.ref], (object) => movedTo(object, { x, y })));
      else editor.draft(addObjects(content, level, [{ type, x, y }]));
    });
  },
  hover: typeGhost(playerType),
};

export const ground: Tool = {
  name: 'Ground line',
  key: 'L',
  kind: 'objects',
  icon: 'M2 8h12M4.5 10.5L3 13M8.5 10.5L7 13M12.5 10.5L11 13M8 2.5v3',
  hint: 'Click to set the floor without end · Right button: remove it',
  press: (editor, pointer) =>
    repeating(pointer, (at) => {
      editor.draft(setIn(editor.level, ['ground'], pointer.secondary ? undefined : editor.snapped(at, at.free).y));
    }),
  hover(editor, pointer, pen) {
    pen.horizon(editor.snapped(pointer, pointer.free).y, COLOURS.text);
    return 'row-resize';
  },
};

export const path: Tool = {
  name: 'Path',
  key: 'P',
  kind: 'objects',
  icon: 'M2 11h3v3H2zM11 2h3v3h-3zM5 11l2-4.5 2.5 3L12 5',
  hint: 'Click an object, then each point of its path · Drag a point to move it · Right button: remove a point',
  press(editor, pointer) {
    const handle = handleAt(editor, pointer);
    if (handle?.isRound) return handle.press(pointer);
    const under = itemUnder(editor, pointer);
    if (under && (editor.selection.length !== 1 || routeOf(editor, under))) {
      editor.selection = [under.ref];
      return undefined;
    }
    const [item] = editor.selected;
    if (!item || pointer.secondary) return undefined;
    const fields = [...editor.preview.components.values()].flatMap(({ name, fields }) =>
      Object.keys(fields).flatMap((key) => (fields[key].of === 'path' ? [[name, key] as const] : [])),
    );
    if (fields.length === 0) throw new Error('No component of this game has a path; add the system "paths"');
    const route = routeOf(editor, item) ?? { field: fields[0], points: [{ x: 0, y: 0 }] };
    return dragPoint(editor, item, route, route.points.length, pointer);
  },
  hover: (editor, pointer) => (handleAt(editor, pointer)?.isRound ? 'move' : undefined),
};

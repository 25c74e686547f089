import type { PlacedObject } from '../../content/scenario.js';
import type { Editor } from './editor.js';
import type { Point } from './model/level.js';
import { addObjects, movedBy, removeObjects } from './model/objects.js';
import { copyStamp, paint, type Stamp } from './model/tiles.js';
import { select } from './tools/objects.js';
import { brush } from './tools/tiles.js';

/** Copying, pasting and removing whatever is selected: cells or objects. What is copied goes from scenario to scenario. */
export class Clipboard {
  private stamp: Stamp | undefined;
  private objects: readonly PlacedObject[] = [];

  constructor(private readonly editor: Editor) {}

  copy(): void {
    const { editor } = this;
    const { content, level, layer, region, selected } = editor;
    if (region.length + selected.length === 0) throw new Error('Select cells (M) or objects (V) first');
    this.stamp = region.length > 0 ? copyStamp(content, level, layer, region) : undefined;
    this.objects = this.stamp ? [] : selected.map(({ object }) => object);
    editor.notify('Copied. Paste with Ctrl+V.');
  }

  /** Copied cells become the brush; copied objects go to a point, by whole steps of the snapping grid. */
  paste(at: Point): void {
    const { editor, stamp, objects: copied } = this;
    const { content, level } = editor;
    if (stamp) Object.assign(editor, { stamp }).use(brush);
    if (copied.length === 0) return;
    const [from, to] = [editor.snapped(copied[0]), editor.snapped(at)];
    const moved = copied.map((object) => movedBy(object, to.x - from.x, to.y - from.y));
    editor.commit(addObjects(content, level, moved));
    editor.use(select);
  }

  /** Puts a copy of the selected objects just to their right. */
  duplicate(): void {
    const { content, level, selected } = this.editor;
    const left = selected.reduce((least, { box }) => Math.min(least, box.x), Infinity);
    const right = selected.reduce((most, { box }) => Math.max(most, box.x + box.width), -Infinity);
    const copies = selected.map(({ object }) => movedBy(object, right - left, 0));
    this.editor.commit(addObjects(content, level, copies));
  }

  remove(): void {
    const { content, level, layer, region, selection } = this.editor;
    if (region.length > 0) this.editor.commit(paint(content, level, layer, region, [['']]));
    else this.editor.commit({ level: removeObjects(content, level, selection), refs: [] });
  }
}

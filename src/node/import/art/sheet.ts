import { readJson } from '../../files/json.js';
import { limits } from '../../files/limits.js';
import { quote } from '../../files/problem.js';
import { extensionOf } from '../../files/read.js';
import { importAseprite } from '../aseprite/exported.js';
import type { Draft, DraftSprite } from '../draft.js';
import { Entry } from '../entry.js';
import type { SheetDeclaration } from '../request.js';
import { crop, type Picture } from './picture.js';

/** How many frames of `size` fit along `length`. As in Tiled, the margin on the far side may be missing. */
export const framesAlong = (length: number, size: number, margin: number, spacing: number): number =>
  Math.max(0, Math.floor((length - margin + spacing) / (size + spacing)));

function cutFrames(draft: Draft, entry: Entry, picture: Picture): Picture[] {
  const margin = entry.integer('margin', 0, [0, limits.imageSide]);
  const spacing = entry.integer('spacing', 0, [0, limits.imageSide]);
  const [width, height] = [picture.width, picture.height].map((whole, axis) =>
    Array.isArray(entry.get('cell'))
      ? entry.child('cell').integer(axis, undefined, [1, limits.imageSide])
      : entry.integer('cell', Math.max(1, whole - 2 * margin), [1, limits.imageSide]),
  );
  const columns = framesAlong(picture.width, width, margin, spacing);
  const rows = framesAlong(picture.height, height, margin, spacing);
  const cutting = `frames of ${width}×${height} in a picture of ${picture.width}×${picture.height}`;
  if (columns * rows === 0) throw entry.error('cell', `there is no room for ${cutting}; correct "cell" or "margin"`);
  if (columns * rows > limits.frames) {
    throw entry.error(
      'cell',
      `${cutting} pass the limit of ${limits.frames} frames; make "cell" larger, or split the picture`,
    );
  }
  const right = margin + columns * (width + spacing);
  const bottom = margin + rows * (height + spacing);
  const isLeftOver = (pixel: number, i: number): boolean =>
    pixel !== 0 &&
    ((i % picture.width >= right && i % picture.width < picture.width - margin) ||
      (i >= bottom * picture.width && i < (picture.height - margin) * picture.width));
  if ((right < picture.width - margin || bottom < picture.height - margin) && picture.pixels.some(isLeftOver)) {
    draft.warn(entry, 'cell', `${cutting} leave out art at its edge; check "cell", "margin" and "spacing"`);
  }
  return Array.from({ length: columns * rows }, (_, frame) => {
    draft.spendPixels(width, height, () => entry.place());
    const x = margin + (frame % columns) * (width + spacing);
    const y = margin + Math.floor(frame / columns) * (height + spacing);
    return crop(picture, { x, y, width, height });
  });
}

/** Imports a sprite that a data file takes from a PNG or an Aseprite JSON file. */
export function importSheet(draft: Draft, { name, sheet, json, path }: SheetDeclaration): void {
  const entry = new Entry(json, path, sheet);
  const file = draft.reference(entry, 'file');
  let sprite: Omit<DraftSprite, 'at'>;
  if (extensionOf(file) === '.json') {
    const cutting = ['cell', 'margin', 'spacing'].find((key) => entry.has(key));
    if (cutting) throw entry.error(cutting, `an Aseprite file says where its frames are; remove ${quote(cutting)}`);
    sprite = importAseprite(draft, name, new Entry(readJson(file, entry.place('file'))));
  } else {
    sprite = {
      frames: cutFrames(
        draft,
        entry,
        draft.picture(file, () => entry.place('file')),
      ),
    };
  }
  for (const [animation, { frames }] of Object.entries(sheet.animations ?? {})) {
    const index = frames.findIndex((frame) => frame >= sprite.frames.length);
    if (index < 0) continue;
    const message = `${quote(name)} has no frame ${frames[index]}; its frames are 0 to ${sprite.frames.length - 1}`;
    throw entry.child('animations').child(animation).child('frames').error(index, message);
  }
  draft.addSprite(name, {
    frames: sprite.frames,
    offset: sheet.offset ?? sprite.offset,
    animations: (sprite.animations ?? sheet.animations) && { ...sprite.animations, ...sheet.animations },
    at: () => entry.place(),
  });
}

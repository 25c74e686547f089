import { readJson } from '../../files/json.js';
import { limits } from '../../files/limits.js';
import { quote } from '../../files/problem.js';
import { extensionOf } from '../../files/read.js';
import { readExported } from '../aseprite/exported.js';
import { readNative } from '../aseprite/native.js';
import { spriteOf } from '../aseprite/sprite.js';
import type { Draft, DraftSprite } from '../draft.js';
import { Entry } from '../entry.js';
import { isAseprite } from '../kinds.js';
import type { SheetDeclaration } from '../request.js';
import { crop, type Picture } from './picture.js';

/** How many frames of `size` fit along `length`. As in Tiled, the margin on the far side may be missing. */
export const framesAlong = (length: number, size: number, margin: number, spacing: number): number =>
  Math.max(0, Math.floor((length - margin + spacing) / (size + spacing)));

/** Cuts pictures of one size, each in turn. */
export function cutFrames(draft: Draft, entry: Entry, pictures: readonly Picture[]): Picture[] {
  const [picture] = pictures;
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
  if (columns * rows * pictures.length > limits.frames) {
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
  return Array.from({ length: columns * rows * pictures.length }, (_, frame) => {
    draft.spendPixels(width, height, () => entry.place());
    const x = margin + (frame % columns) * (width + spacing);
    const y = margin + (Math.floor(frame / columns) % rows) * (height + spacing);
    return crop(pictures[Math.floor(frame / (columns * rows))], { x, y, width, height });
  });
}

function readSprite(draft: Draft, name: string, entry: Entry): Omit<DraftSprite, 'at'> {
  const file = draft.reference(entry, 'file');
  const at = () => entry.place('file');
  const cutting = ['cell', 'margin', 'spacing'].find((key) => entry.has(key));
  if (extensionOf(file) === '.json') {
    if (cutting) throw entry.error(cutting, `an exported sheet says where its frames are; remove ${quote(cutting)}`);
    return spriteOf(draft, name, readExported(draft, new Entry(readJson(file, at))));
  }
  if (!isAseprite(file)) return { frames: cutFrames(draft, entry, [draft.picture(file, at)]) };
  const drawing = readNative(draft, file, at);
  return cutting ? { frames: cutFrames(draft, entry, drawing.frames) } : spriteOf(draft, name, drawing);
}

/** Imports a sprite that a data file takes from a PNG, an Aseprite file or an exported sheet. */
export function importSheet(draft: Draft, { name, sheet, json, path }: SheetDeclaration): void {
  const entry = new Entry(json, path, sheet);
  const sprite = readSprite(draft, name, entry);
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

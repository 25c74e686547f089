import fs from 'node:fs';
import path from 'node:path';
import { limits } from '../../files/limits.js';
import { resolveReference, stemOf } from '../../files/read.js';
import { blankPicture, boundsOf, crop, flip, moved, type Picture } from '../art/picture.js';
import type { Draft } from '../draft.js';
import type { Entry } from '../entry.js';
import { type BlendMode, blendModes, layOn, overlayOf } from './blend.js';
import { readNames } from './item-names.js';
import { numberItems } from './numbering.js';
import { type Drawing, readRect } from './sprite.js';

const frameKeys = new Set(
  'filename frame rotated trimmed spriteSourceSize sourceSize duration pivot anchor'.split(' '),
);

/** A frame, or one layer of a frame. */
interface Item {
  readonly entry: Entry;
  readonly name: string;
  /** One, or with Sprite Grid one for each cell. */
  readonly pictures: Picture[];
}

/** A picture that is one of several in a frame. */
interface Share {
  readonly picture: Picture;
  readonly mode: BlendMode;
}

/**
 * Aseprite writes the sheet's path as it was given, often absolute or from another folder, so it is also
 * sought beside the JSON.
 */
function readSheet(draft: Draft, root: Entry): Picture {
  const meta = root.optional('meta');
  const written = meta?.text('image', '') || `${stemOf(root.file)}.png`;
  const [asWritten, beside] = [written, path.win32.basename(written)].map((name) => resolveReference(root.file, name));
  const file =
    !path.win32.isAbsolute(written) && fs.existsSync(asWritten)
      ? asWritten
      : ([beside, asWritten].find(fs.existsSync) ?? beside);
  draft.referenced.add(file);
  return draft.picture(file, () => (meta ?? root).place('image'));
}

function readFrame(draft: Draft, entry: Entry, sheet: Picture): Picture {
  draft.checkKeys(entry, frameKeys);
  const { x, y, width, height } = readRect(entry.child('frame'));
  const isRotated = entry.flag('rotated', false);
  const area = isRotated ? { x, y, width: height, height: width } : { x, y, width, height };
  if (x < 0 || y < 0 || x + area.width > sheet.width || y + area.height > sheet.height) {
    throw entry.error(
      'frame',
      `this frame lies outside the sheet of ${sheet.width}×${sheet.height} pixels; export the JSON and the PNG again, together`,
    );
  }
  draft.spendPixels(width, height, () => entry.place());
  const picture = flip(crop(sheet, area), { diagonal: isRotated, vertical: isRotated });
  if (!entry.has('spriteSourceSize')) return picture;
  // Inner padding widens the frame on every side, but not the place that it came from.
  const from = readRect(entry.child('spriteSourceSize'));
  return moved(picture, from.x - ((width - from.width) >> 1), from.y - ((height - from.height) >> 1));
}

/** Sprite Grid gives the size of a cell as that of the source, so all cells but the first lie outside it. */
function isLaterCell(entry: Entry): boolean {
  const [place, size] = [entry.optional('spriteSourceSize'), entry.optional('sourceSize')];
  if (!place || !size || place.get('w') !== size.get('w') || place.get('h') !== size.get('h')) return false;
  return place.integer('x') >= size.integer('w') || place.integer('y') >= size.integer('h');
}

function readItems(draft: Draft, root: Entry): Item[] {
  const list = root.child('frames');
  const keys = Object.keys(list.values);
  if (keys.length === 0) throw root.error('frames', 'there are no frames; export the sheet again');
  if (keys.length > limits.frames)
    throw root.error('frames', `there are more than the limit of ${limits.frames} frames; split the sheet`);
  const sheet = readSheet(draft, root);
  const items: Item[] = [];
  for (const key of keys) {
    const entry = list.child(key);
    const picture = readFrame(draft, entry, sheet);
    if (items.length > 0 && isLaterCell(entry)) {
      const mend = 'for a frame in each cell, declare the PNG with a "cell"';
      draft.warn(entry, undefined, `the cells of an export by Sprite Grid are joined into whole frames; ${mend}`);
      items[items.length - 1].pictures.push(picture);
    } else
      items.push({ entry, name: entry.text('filename', Array.isArray(list.values) ? '' : key), pictures: [picture] });
  }
  return items;
}

/** Each layer's blend mode. Its opacity is already in its pixels. */
function modesOf(draft: Draft, meta: Entry | undefined): Map<string | undefined, BlendMode> {
  return new Map(
    (meta?.list('layers') ?? []).map((layer) => {
      if (layer.list('cels').some((cel) => cel.has('zIndex')))
        draft.warn(layer, 'cels', "a cel's z-index is lost in an export with Split Layers; turn that off");
      return [layer.text('name', ''), blendModes.find((mode) => mode === layer.get('blendMode')) ?? 'normal'];
    }),
  );
}

function joinShares(draft: Draft, shares: readonly Share[], root: Entry): Picture {
  if (shares.length < 2) return shares[0]?.picture ?? blankPicture({ x: 0, y: 0, width: 0, height: 0 });
  const area = boundsOf(
    shares.flatMap(({ picture: { x, y, width, height } }) => [[x, y] as const, [x + width, y + height] as const]),
  );
  draft.spendPixels(area.width, area.height, () => root.place('frames'));
  const canvas = blankPicture(area);
  for (const { picture, mode } of shares) layOn(canvas, overlayOf(picture), mode);
  return canvas;
}

/** Reads a sheet that Aseprite exported, and puts the artist's frames together again. */
export function readExported(draft: Draft, root: Entry): Drawing {
  const meta = root.optional('meta');
  const items = readItems(draft, root);
  const names = readNames(
    items.map(({ name }) => name),
    meta,
  );
  const { frames: numbers, tags } = numberItems(draft, root, names);
  const isSplit = names.some(({ layer }) => layer !== names[0].layer);
  const modes = isSplit ? modesOf(draft, meta) : undefined;

  // Tags may overlap, so that a layer of a frame comes twice.
  const layersByFrame = new Map<number, Map<string | undefined, Item>>();
  items.forEach((item, i) => {
    layersByFrame.set(numbers[i], (layersByFrame.get(numbers[i]) ?? new Map()).set(names[i].layer, item));
  });
  const endOf = (frames: readonly number[]): number => frames.reduce((end, frame) => Math.max(end, frame + 1), 0);
  const tagged = endOf(tags.map((tag) => tag.integer('to', undefined, [0, limits.frames - 1])));
  const hasGaps = layersByFrame.size < endOf(numbers);
  const count = Math.max(endOf(numbers), hasGaps || isSplit ? tagged : 0);
  if (count > limits.frames)
    throw root.error('frames', `these pass the limit of ${limits.frames} frames; split the sheet`);
  if (tagged > count) {
    const tag = tags.find((other) => other.integer('to') >= count) ?? root;
    const mend = 'export All frames, without Ignore Empty';
    throw tag.error('to', `"to" must be from 0 to ${count - 1}, not ${tag.integer('to')}; ${mend}`);
  }
  if (layersByFrame.size < count) {
    const causes = 'Ignore Empty, Split Tags or a choice of Frames';
    draft.warn(root, 'frames', `frames that ${causes} left out are blank, and last as long as the one before`);
  }

  const secondsOf = ({ entry }: Item): number => Math.max(1, entry.number('duration', 100, [0, 1e9])) / 1000;
  const seconds: number[] = [];
  const frames = Array.from({ length: count }, (_, frame) => {
    const layers = [...(layersByFrame.get(frame) ?? [])];
    seconds.push(layers.length > 0 ? secondsOf(layers[0][1]) : (seconds.at(-1) ?? secondsOf(items[0])));
    const shares = layers.flatMap(([layer, { pictures }]) =>
      pictures.map((picture) => ({ picture, mode: modes?.get(layer) ?? 'normal' })),
    );
    return joinShares(draft, shares, root);
  });
  return { frames, seconds, tags, slices: meta?.list('slices') ?? [] };
}

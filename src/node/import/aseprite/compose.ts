import { limits } from '../../files/limits.js';
import { quote, startOf } from '../../files/problem.js';
import { blankPicture, type Picture } from '../art/picture.js';
import type { Draft } from '../draft.js';
import { layOn, type Overlay, overlayOf, times } from './blend.js';
import type { Cel, Layer, Raster, Tileset } from './chunks.js';
import type { AsepriteDocument, DocumentFrame } from './document.js';

/** What is laid on a canvas: a layer's cel, or else all that its group holds. */
interface Part {
  readonly layer: Layer;
  readonly cel?: Cel;
  readonly parts: Part[];
}

/** Gives the 0xAARRGGBB of a pixel in a raster's bytes. */
type PixelReader = (bytes: Buffer, index: number) => number;

/** What shows in a frame, in no order. */
function partsOf({ layers, composesGroups }: AsepriteDocument, { cels }: DocumentFrame): Part[] {
  const top: Part[] = [];
  const groups = new Map<Layer, Part[]>();
  const siblingsOf = ({ group }: Layer): Part[] => {
    if (!group || !composesGroups) return top;
    const parts = groups.get(group) ?? [];
    if (!groups.has(group)) siblingsOf(group).push({ layer: group, parts });
    groups.set(group, parts);
    return parts;
  };
  for (const cel of cels.values()) {
    const layer = layers[cel.layer];
    if (layer.isShown) siblingsOf(layer).push({ layer, cel, parts: [] });
  }
  return top;
}

function backToFront(a: Part, b: Part): number {
  const lift = (a.cel?.zIndex ?? 0) - (b.cel?.zIndex ?? 0);
  return a.layer.index - b.layer.index + lift || lift;
}

function pixelReader(document: AsepriteDocument, palette: readonly number[], layer: Layer): PixelReader {
  if (document.pixelBytes === 4) return (bytes, i) => (bytes[i * 4 + 3] << 24) | (bytes.readUInt32BE(i * 4) >>> 8);
  if (document.pixelBytes === 2) return (bytes, i) => (bytes[i * 2 + 1] << 24) | (bytes[i * 2] * 0x010101);
  const transparent = layer.isBackground ? -1 : document.transparentIndex;
  return (bytes, i) => (bytes[i] === transparent ? 0 : (palette[bytes[i]] ?? 0));
}

function tilesetOf(document: AsepriteDocument, { tileset: id = -1, name }: Layer): Required<Tileset> {
  const tileset = document.tilesets.get(id);
  if (!tileset) throw document.cursor.damaged(`the layer ${quote(name)} has no tileset`);
  const { raster } = tileset;
  if (raster) return { ...tileset, raster };
  throw document.cursor.error(`the tiles of the layer ${quote(name)} are in another file; keep them in this one`);
}

/** The pixels of a cel that holds tiles, given the bytes of its tileset. */
function tilemapOverlay(cel: Required<Cel>, tileset: Required<Tileset>, bytes: Buffer, read: PixelReader): Overlay {
  const [idBits, horizontal, vertical, diagonal] = cel.masks;
  const [width, height] = [tileset.raster.width, tileset.tileHeight];
  const tiles = cel.raster.read();
  const pixelAt = (x: number, y: number): number => {
    const tile = tiles.readInt32LE((Math.floor(y / height) * cel.raster.width + Math.floor(x / width)) * 4);
    const id = (tile & idBits) >>> 0;
    const across = tile & horizontal ? width - 1 - (x % width) : x % width;
    const down = tile & vertical ? height - 1 - (y % height) : y % height;
    const [u, v] = tile & diagonal ? [down, across] : [across, down];
    return id < tileset.count && u < width && v < height ? read(bytes, (id * height + v) * width + u) : 0;
  };
  return { x: cel.x, y: cel.y, width: cel.raster.width * width, height: cel.raster.height * height, pixelAt };
}

/** Refuses frames that would take too long to draw, before any is. A few bytes can ask for any number of linked cels. */
function checkWork(document: AsepriteDocument, frames: readonly Part[][]): void {
  const areaOf = ({ width, height }: Pick<Raster, 'width' | 'height'>): number => width * height;
  const sum = (parts: readonly Part[]): number => parts.reduce((total, part) => total + workOf(part), 0);
  const workOf = ({ cel, parts }: Part): number =>
    (cel ? areaOf(cel.raster) : sum(parts)) + (cel && !cel.masks ? 0 : areaOf(document));
  const tiles = [...document.tilesets.values()].reduce((total, { raster }) => total + (raster ? areaOf(raster) : 0), 0);
  if (tiles + sum(frames.flat()) + frames.length * areaOf(document) <= limits.asepritePixels) return;
  throw document.cursor.error(
    `its frames and their layers pass the limit of ${limits.asepritePixels} pixels in all; split the file, or flatten it`,
  );
}

/** The first `count` frames of a file, as Aseprite shows them. */
export function composeFrames(draft: Draft, document: AsepriteDocument, count = Infinity): Picture[] {
  const { width, height, cursor } = document;
  const plans = document.frames.slice(0, count).map((frame) => partsOf(document, frame));
  draft.spendPixels(width, height, () => startOf(cursor.file), plans.length);
  checkWork(document, plans);
  const tileBytes = new Map<Raster, Buffer>();

  const overlayFor = (layer: Layer, cel: Cel, palette: readonly number[]): Overlay => {
    const read = pixelReader(document, palette, layer);
    const { raster, masks } = cel;
    if (!masks) {
      const bytes = raster.read();
      const pixelAt = (x: number, y: number): number => read(bytes, y * raster.width + x);
      return { x: cel.x, y: cel.y, width: raster.width, height: raster.height, pixelAt };
    }
    const tileset = tilesetOf(document, layer);
    const bytes = tileBytes.get(tileset.raster) ?? tileset.raster.read();
    tileBytes.set(tileset.raster, bytes);
    return tilemapOverlay({ ...cel, masks }, tileset, bytes, read);
  };
  const draw = (all: Part[], palette: readonly number[]): Picture => {
    const canvas = blankPicture({ x: 0, y: 0, width, height });
    for (const { layer, cel, parts } of all.sort(backToFront)) {
      const overlay = cel ? overlayFor(layer, cel, palette) : overlayOf(draw(parts, palette));
      layOn(canvas, overlay, layer.mode, times(layer.opacity, cel?.opacity ?? 255));
    }
    return canvas;
  };
  return plans.map((parts, frame) => draw(parts, document.frames[frame].palette));
}

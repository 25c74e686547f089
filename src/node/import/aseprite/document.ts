import { limits } from '../../files/limits.js';
import { startOf } from '../../files/problem.js';
import { readBytes, type WantedAt } from '../../files/read.js';
import { Entry } from '../entry.js';
import {
  type Cel,
  type Layer,
  readCel,
  readLayer,
  readOldPalette,
  readPalette,
  readSlice,
  readTags,
  readTileset,
  type Tileset,
} from './chunks.js';
import { Cursor } from './cursor.js';

const FILE_MAGIC = 0xa5e0;
const FRAME_MAGIC = 0xf1fa;
const HEADER_BYTES = 128;
const CHUNKS = {
  oldPalette: 0x0004,
  oldestPalette: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  tags: 0x2018,
  palette: 0x2019,
  slice: 0x2022,
  tileset: 0x2023,
};

export interface DocumentFrame {
  readonly seconds: number;
  /** By layer. */
  readonly cels: ReadonlyMap<number, Cel>;
  /** 0xAARRGGBB. */
  readonly palette: readonly number[];
}

/** A `.aseprite` file, read without inflating anything. */
export class AsepriteDocument {
  readonly cursor: Cursor;
  readonly width: number;
  readonly height: number;
  /** 1 if indexed, 2 if greyscale and 4 if RGBA. */
  readonly pixelBytes: number;
  readonly transparentIndex: number;
  /** Whether a group is drawn apart, and then laid on with its own mode and opacity. */
  readonly composesGroups: boolean;
  readonly layers: Layer[] = [];
  readonly tilesets = new Map<number, Tileset>();
  readonly frames: DocumentFrame[] = [];
  /** The tags and slices, as the `meta` of an exported sheet has them. */
  readonly meta: Entry;
  private readonly exported = { frameTags: [] as object[], slices: [] as object[] };
  private readonly frameCount: number;
  private readonly hasOpacity: boolean;
  private readonly openGroups: Layer[] = [];
  private hasNewPalette = false;
  private chunkCount = 0;

  constructor(file: string, wantedAt?: WantedAt) {
    const bytes = readBytes(file, wantedAt);
    const cursor = new Cursor(file, bytes);
    if (bytes.length >= 6 && bytes.readUInt16LE(4) !== FILE_MAGIC)
      throw cursor.error('this is not an Aseprite file; save it from Aseprite, or give it its own extension');
    if (bytes.length < HEADER_BYTES || bytes.length < cursor.dword())
      throw cursor.error('this Aseprite file ends too soon, as if it was cut short; save it again');
    const header = new Cursor(file, cursor.bytes(HEADER_BYTES - 4).subarray(2));
    this.cursor = cursor;
    this.frameCount = header.word();
    this.width = header.word();
    this.height = header.word();
    this.pixelBytes = header.word() / 8;
    const [flags, usualMilliseconds] = [header.dword(), header.word()];
    header.skip(8);
    this.transparentIndex = header.byte();
    this.hasOpacity = (flags & 1) > 0;
    this.composesGroups = (flags & 2) > 0;
    if (this.frameCount * this.width * this.height === 0 || ![1, 2, 4].includes(this.pixelBytes))
      throw cursor.damaged('its header is wrong');
    while (this.frames.length < this.frameCount) this.frames.push(this.readFrame(cursor.part(), usualMilliseconds));
    this.meta = new Entry({ file, value: this.exported, locate: () => startOf(file) });
  }

  private readFrame(frame: Cursor, usualMilliseconds: number): DocumentFrame {
    if (frame.word() !== FRAME_MAGIC) throw frame.damaged(`frame ${this.frames.length + 1} is no frame`);
    const [oldCount, milliseconds] = [frame.word(), frame.word()];
    frame.skip(2);
    const count = frame.dword() || oldCount;
    this.chunkCount += count;
    if (this.chunkCount > limits.asepriteParts)
      throw frame.error(`it has more than the limit of ${limits.asepriteParts} cels and other parts; split the file`);
    const cels = new Map<number, Cel>();
    let palette = this.frames.at(-1)?.palette ?? [];
    for (let n = 0; n < count; n++) {
      const chunk = frame.part();
      const type = chunk.word();
      if (type === CHUNKS.cel) {
        const cel = readCel(chunk, this.pixelBytes, (number, layer) => this.frames[number]?.cels.get(layer));
        if (cel.layer >= this.layers.length) throw chunk.damaged('a cel is in no layer');
        cels.set(cel.layer, cel);
      } else if (type === CHUNKS.palette) {
        palette = readPalette(chunk, palette);
        this.hasNewPalette = true;
      } else if (type === CHUNKS.oldPalette || type === CHUNKS.oldestPalette) {
        if (!this.hasNewPalette) palette = readOldPalette(chunk, palette, type === CHUNKS.oldPalette ? 255 : 63);
      } else this.readShared(type, chunk);
    }
    return { seconds: Math.max(1, milliseconds || usualMilliseconds) / 1000, cels, palette };
  }

  /** Reads a chunk that belongs to no one frame. Those of other types say nothing of the picture. */
  private readShared(type: number, chunk: Cursor): void {
    if (type === CHUNKS.layer) {
      const layer = readLayer(chunk, this.layers.length, this.openGroups, this.hasOpacity);
      this.layers.push(layer);
      this.openGroups.splice(layer.depth, Infinity, layer);
    } else if (type === CHUNKS.tileset) {
      const tileset = readTileset(chunk, this.pixelBytes);
      this.tilesets.set(tileset.id, tileset);
    } else if (type === CHUNKS.tags) this.exported.frameTags = readTags(chunk, this.frameCount);
    else if (type === CHUNKS.slice) this.exported.slices.push(readSlice(chunk));
  }
}

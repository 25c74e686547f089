import { checkLayerSize } from '../draft.js';
import { type Entry, showValue } from '../entry.js';
import { inflate } from '../inflate.js';

const greatestGid = 0xffffffff;

function wrongCount(holder: Entry, found: number, columns: number, rows: number): Error {
  const message = `this data has ${found} cells, where ${columns}×${rows} needs ${columns * rows}; save the map again from Tiled`;
  return holder.error('data', message);
}

/** Reads numbers between commas or line ends, without making a string of each. */
function fromCsv(holder: Entry, text: string, gids: Uint32Array): number {
  let count = 0;
  let value = -1;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 44;
    if (code >= 48 && code <= 57) value = Math.max(value, 0) * 10 + code - 48;
    else if ((code !== 44 && code > 32) || value > greatestGid) {
      const word = value > greatestGid ? value : /^[^,\s]*/.exec(text.slice(at, at + 20))?.[0];
      throw holder.error(
        'data',
        `cell ${count + 1} of this data is ${showValue(word)}, which is no tile number; save the map again from Tiled`,
      );
    } else if (value >= 0) {
      if (count < gids.length) gids[count] = value;
      count++;
      value = -1;
    }
  }
  return count;
}

function fromList(holder: Entry, list: readonly unknown[], gids: Uint32Array): number {
  for (let i = 0; i < Math.min(list.length, gids.length); i++) {
    const value = list[i];
    // Some exporters write a flipped tile as a signed number.
    if (typeof value !== 'number' || (value >>> 0 !== value && ((value | 0) !== value || value > -0x10000000))) {
      throw holder
        .child('data')
        .error(i, `cell ${i + 1} of this data is ${showValue(value)}, which is no tile number; use 0 for none`);
    }
    gids[i] = value;
  }
  return list.length;
}

function fromBase64(layer: Entry, holder: Entry, gids: Uint32Array): number {
  const text = holder.text('data');
  if (/[^A-Za-z\d+/=\s]/.test(text))
    throw holder.error('data', 'this data is not base64; save the map again from Tiled');
  const compression = layer.choice('compression', ['', 'zlib', 'gzip', 'zstd'], '');
  const stored = Buffer.from(text, 'base64');
  const bytes = compression ? inflate(stored, compression, gids.byteLength) : stored;
  if (typeof bytes === 'string') {
    const fault =
      bytes === 'too long' ? `inflates past its declared size of ${gids.length} cells` : 'is damaged or cut short';
    throw holder.error('data', `this ${compression} data ${fault}; save the map again from Tiled`);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length === gids.byteLength) for (let i = 0; i < gids.length; i++) gids[i] = view.getUint32(i * 4, true);
  return bytes.length / 4;
}

/** The global tile ids of a layer or of one of its chunks, row by row, in any of Tiled's encodings. */
export function readGids(layer: Entry, holder: Entry, columns: number, rows: number): Uint32Array {
  checkLayerSize(columns, rows, () => holder.place());
  const gids = new Uint32Array(columns * rows);
  const data = holder.get('data');
  const isBase64 = layer.choice('encoding', ['', 'csv', 'base64'], '') === 'base64';
  let count: number;
  if (Array.isArray(data)) count = fromList(holder, data, gids);
  else count = isBase64 ? fromBase64(layer, holder, gids) : fromCsv(holder, holder.text('data'), gids);
  if (count !== gids.length) throw wrongCount(holder, count, columns, rows);
  return gids;
}

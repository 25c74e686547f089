import { PNG } from 'pngjs';
import { limits } from '../../files/limits.js';
import { FileError, startOf } from '../../files/problem.js';
import { inflate } from '../inflate.js';
import type { Picture } from './picture.js';

/** What a PNG says of itself, read without inflating anything. */
export interface PngFile {
  readonly width: number;
  readonly height: number;
  readonly isAnimated: boolean;
  decode(): Picture;
}

const signature = '\x89PNG\r\n\x1a\n';
const otherFormats = { '\xff\xd8\xff': 'JPEG', GIF8: 'GIF', BM: 'BMP', RIFF: 'WebP' };
/** Samples in a pixel, by colour type. */
const channels: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** The first column and row of each interlacing pass, and the steps between them. */
const interlacePasses = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** How many bytes the pixel data inflates to: each row is a filter byte and its packed samples. */
function inflatedSize(width: number, height: number, bitsPerPixel: number, isInterlaced: boolean): number {
  let size = 0;
  for (const [x, y, stepX, stepY] of isInterlaced ? interlacePasses : [[0, 0, 1, 1]]) {
    const columns = Math.ceil((width - x) / stepX);
    if (columns > 0) size += Math.ceil((height - y) / stepY) * (1 + Math.ceil((columns * bitsPerPixel) / 8));
  }
  return size;
}

function toPicture(png: Buffer, depth: number): Picture {
  // Art tools show the high byte of a 16-bit sample, where pngjs would round.
  const { width, height, data } = PNG.sync.read(png, { skipRescale: depth === 16 });
  const shift = depth === 16 ? 8 : 0;
  const pixels = new Uint32Array(width * height);
  for (let i = 0, at = 0; i < pixels.length; i++, at += 4) {
    const alpha = data[at + 3] >> shift;
    if (alpha)
      pixels[i] =
        (alpha << 24) | ((data[at] >> shift) << 16) | ((data[at + 1] >> shift) << 8) | (data[at + 2] >> shift);
  }
  return { width, height, pixels, x: 0, y: 0 };
}

/** Checks a PNG's frame and size. Gamma and colour profiles are ignored, as pixel-art tools ignore them. */
export function openPng(file: string, bytes: Buffer): PngFile {
  const fault = (message: string): FileError => new FileError(startOf(file), message);
  const damaged = (detail: string): FileError => fault(`this PNG is damaged (${detail}); export it again`);
  const start = bytes.toString('latin1', 0, 8);
  if (!signature.startsWith(start)) {
    const format = Object.entries(otherFormats).find(([magic]) => start.startsWith(magic))?.[1];
    throw fault(`this is ${format ? `a ${format} image` : 'not a PNG image'}, and only PNG is read; export it as PNG`);
  }
  const cut = fault('this PNG ends too soon, as if it was cut short; export it again');
  if (bytes.length < 33) throw cut;
  const [width, height, depth] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20), bytes[24]];
  const bitsPerPixel = depth * channels[bytes[25]];
  if (bytes.toString('latin1', 12, 16) !== 'IHDR' || !(bitsPerPixel <= 64 && width * height * depth > 0))
    throw damaged('its header is wrong');
  if (Math.max(width, height) > limits.imageSide) {
    throw fault(`this image is ${width}×${height} pixels, and the limit is ${limits.imageSide} a side; split it`);
  }

  const compressed: Buffer[] = [];
  let isAnimated = false;
  let end = 8;
  for (let type = ''; type !== 'IEND'; ) {
    const next = end + 12 + (end + 12 > bytes.length ? 0 : bytes.readUInt32BE(end));
    if (next > bytes.length) throw cut;
    type = bytes.toString('latin1', end + 4, end + 8);
    if (type === 'IHDR' && end > 8) throw damaged('it has two headers');
    if (type === 'IDAT') compressed.push(bytes.subarray(end + 8, next - 4));
    isAnimated ||= type === 'acTL';
    end = next;
  }

  const decode = (): Picture => {
    // pngjs inflates an interlaced image without limit, and takes short data for black.
    const size = inflatedSize(width, height, bitsPerPixel, bytes[28] === 1);
    const inflated = inflate(Buffer.concat(compressed), 'zlib', size);
    if (inflated === 'too long') throw damaged(`it inflates past its declared size of ${width}×${height}`);
    if (inflated === 'damaged' || inflated.length < size) throw damaged('pixels are missing');
    try {
      return toPicture(bytes.subarray(0, end), depth);
    } catch {
      throw damaged('a checksum or a value in it is wrong');
    }
  };
  return { width, height, isAnimated, decode };
}

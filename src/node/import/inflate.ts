import zlib from 'node:zlib';
import { Decompress } from 'fzstd';

/** The ways in which pixels and cells are compressed. */
export type Compression = 'zlib' | 'gzip' | 'zstd';

/** Why data could not be inflated. */
export type InflateFault = 'too long' | 'damaged';

/** The window that every Zstandard decoder must allow (RFC 8878, 3.1.1.1.2). */
const usualWindow = 8 * 1024 * 1024;

/** The memory that a Zstandard frame asks for, and the offset at which it ends. */
function measureFrame(data: Buffer): { readonly window: number; readonly end: number } {
  const flags = data.readUInt8(4);
  const isOneSegment = (flags >> 5) & 1;
  const sizeAt = 6 - isOneSegment + [0, 1, 2, 4][flags & 3];
  const sizeBytes = [isOneSegment, 2, 4, 8][flags >> 6];
  const window = isOneSegment
    ? data.readUIntLE(sizeAt, Math.min(sizeBytes, 6))
    : 2 ** (10 + (data[5] >> 3)) * (1 + (data[5] & 7) / 8);
  let end = sizeAt + sizeBytes;
  for (let block = 0; !(block & 1); ) {
    block = data.readUIntLE(end, 3);
    end += 3 + ((block & 6) === 2 ? 1 : block >> 3);
  }
  return { window, end: end + (flags & 4) };
}

function inflateZstd(data: Buffer, size: number): Uint8Array | InflateFault {
  // fzstd allocates whatever a frame's header asks for, so only one frame, of a fitting size, may reach it.
  const { window, end } = measureFrame(data);
  if (data.readUInt32LE(0) !== 0xfd2fb528 || end !== data.length) return 'damaged';
  if (window > Math.max(size, usualWindow)) return 'too long';
  const output = new Uint8Array(size);
  let length = 0;
  try {
    new Decompress((block) => {
      length += block.length;
      output.set(block, length - block.length);
    }).push(data, true);
  } catch {
    return length > size ? 'too long' : 'damaged';
  }
  return output.subarray(0, length);
}

/** Inflates data that should come to `size` bytes, and stops as soon as there is more. */
export function inflate(data: Buffer, compression: Compression, size: number): Uint8Array | InflateFault {
  try {
    return compression === 'zstd' ? inflateZstd(data, size) : zlib.unzipSync(data, { maxOutputLength: size || 1 });
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? 'too long' : 'damaged';
  }
}

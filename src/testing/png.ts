import { PNG } from 'pngjs';

/** Pixels as red, green, blue and alpha bytes. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** The bytes of a PNG file. */
export function encodePng({ width, height, data }: Picture): Uint8Array {
  return PNG.sync.write({ width, height, data: Buffer.from(data.buffer, data.byteOffset, data.byteLength) } as PNG);
}

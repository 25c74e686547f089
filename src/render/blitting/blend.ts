/** Gives the palette's nearest byte to `over` laid on `under` with an opacity of 0 to 255. */
export type Blend = (over: number, under: number, alpha: number) => number;

/** It keeps its answers: 64 kB for each opacity that the art has, so 16 MB at most. */
export function blender(palette: Uint8Array): Blend {
  /** 0 is "not yet known". */
  const tables: Uint8Array[] = [];
  return (over, under, alpha) => {
    tables[alpha] ??= new Uint8Array(65536);
    tables[alpha][(over << 8) | under] ||= nearest(palette, over, under, alpha);
    return tables[alpha][(over << 8) | under];
  };
}

function nearest(palette: Uint8Array, over: number, under: number, alpha: number): number {
  let best = 0;
  let least = Infinity;
  for (let byte = 1; byte < 256; byte++) {
    // Of equal colours, such as the blacks, the one nearest to neutral keeps the most room for light and shade.
    let distance = Math.abs((byte >> 5) - 4);
    for (let i = 0; i < 3; i++) {
      const error =
        palette[over * 4 + i] * alpha + palette[under * 4 + i] * (255 - alpha) - palette[byte * 4 + i] * 255;
      distance += error * error;
    }
    if (distance < least) {
      least = distance;
      best = byte;
    }
  }
  return best;
}

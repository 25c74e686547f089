import {
  COPY,
  DARKEN,
  DITHER,
  LIGHT,
  OPERATION,
  PAINT,
  RECOLOUR,
  SCREEN,
  SHADOW,
  SUBTRACT,
  VEIL_SHIFT,
} from '../src/render/layout';

/** Draws in columns 16 bytes wide. `operation` is a constant at each call, so each gets a loop with no branch in it. */
function columns(
  operation: i32,
  to: usize,
  toStride: i32,
  from: usize,
  stride: i32,
  width: i32,
  rows: i32,
  effect: i32,
  mask: v128,
): void {
  const down = i8x16.splat(<i8>effect);
  const up = i8x16.splat(<i8>(effect >> 8));
  // A source that is to be recoloured has all its colour bits set, so masking them gives the new colour.
  const colour = i8x16.splat(<i8>(effect & RECOLOUR ? (effect >> 16) & 31 : 31));
  // Constant, but derived from an argument so that they stay in registers: V8 rebuilds a literal at each use.
  const zero = i8x16.splat(<i8>(effect >> 31));
  const levels = i8x16.splat(<i8>((effect >> 31) ^ 224));
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  do {
    const shown = v128.and(mask, i8x16.gt_s(i8x16.splat(<i8>min(width, 16)), lanes));
    const end = to + rows * toStride;
    let target = to;
    let origin = from;
    do {
      const source = v128.and(v128.load(origin), shown);
      const under = v128.load(target);
      const clear = i8x16.eq(source, zero);
      let result: v128;
      if (operation === COPY) result = v128.or(source, v128.and(under, clear));
      else if (operation === PAINT) {
        const level = v128.and(i8x16.add_sat_u(i8x16.sub_sat_u(source, down), up), levels);
        result = v128.or(v128.andnot(v128.or(level, v128.and(source, colour)), clear), v128.and(under, clear));
      } else if (operation === SHADOW)
        result = i8x16.sub(under, i8x16.min_u(v128.and(under, levels), v128.andnot(down, clear)));
      else if (operation === LIGHT)
        result = i8x16.add(under, i8x16.min_u(v128.andnot(levels, under), v128.andnot(up, clear)));
      else if (operation === SUBTRACT) result = i8x16.sub_sat_u(under, i8x16.sub_sat_u(source, down));
      else result = i8x16.sub(under, v128.and(i8x16.min_u(under, source), levels));
      v128.store(target, result);
      target += toStride;
      origin += stride;
    } while (target !== end);
    to += 16;
    from += 16;
    width -= 16;
  } while (width > 0);
}

/**
 * Draws a rectangle. Source bytes past its edge count as transparent, so up to 15 bytes of the
 * destination are read and written back unchanged. So do those of each 16 that `mask` leaves out.
 */
function masked(
  to: usize,
  toStride: i32,
  from: usize,
  stride: i32,
  width: i32,
  rows: i32,
  effect: i32,
  mask: v128,
): void {
  const operation = effect & OPERATION;
  if (operation === COPY) inline.always(columns(COPY, to, toStride, from, stride, width, rows, effect, mask));
  else if (operation === PAINT) inline.always(columns(PAINT, to, toStride, from, stride, width, rows, effect, mask));
  else if (operation === SHADOW) inline.always(columns(SHADOW, to, toStride, from, stride, width, rows, effect, mask));
  else if (operation === LIGHT) inline.always(columns(LIGHT, to, toStride, from, stride, width, rows, effect, mask));
  else if (operation === SUBTRACT)
    inline.always(columns(SUBTRACT, to, toStride, from, stride, width, rows, effect, mask));
  else if (operation === DARKEN) inline.always(columns(DARKEN, to, toStride, from, stride, width, rows, effect, mask));
}

/** The dither repeats every four rows, so each fourth row has the same mask. */
function veiled(to: usize, toStride: i32, from: usize, stride: i32, width: i32, rows: i32, effect: i32): void {
  const top = <u32>(to - SCREEN) / toStride;
  const left = <u32>(to - SCREEN) - top * toStride;
  for (let row = 0; row < min(rows, 4); row++) {
    const dither = v128.load((((top + row) & 3) << 5) + (left & 3), DITHER);
    const mask = i8x16.ge_s(dither, i8x16.splat(<i8>(effect >> VEIL_SHIFT)));
    masked(
      to + row * toStride,
      toStride * 4,
      from + row * stride,
      stride * 4,
      width,
      (rows - row + 3) >> 2,
      effect,
      mask,
    );
  }
}

/** Applies an effect to a rectangle that is not empty. */
export function blit(to: usize, toStride: i32, from: usize, stride: i32, width: i32, rows: i32, effect: i32): void {
  if (effect >> VEIL_SHIFT) veiled(to, toStride, from, stride, width, rows, effect);
  else masked(to, toStride, from, stride, width, rows, effect, i8x16.splat(-1));
}

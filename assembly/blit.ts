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

/** What 16 source bytes make of 16 of the destination. `operation` is a constant at each call. */
function combine(
  operation: i32,
  source: v128,
  under: v128,
  down: v128,
  up: v128,
  colour: v128,
  zero: v128,
  levels: v128,
): v128 {
  const clear = i8x16.eq(source, zero);
  if (operation === COPY) return v128.or(source, v128.and(under, clear));
  if (operation === PAINT) {
    const level = v128.and(i8x16.add_sat_u(i8x16.sub_sat_u(source, down), up), levels);
    return v128.bitselect(under, v128.or(level, v128.and(source, colour)), clear);
  }
  if (operation === SHADOW) return i8x16.sub(under, i8x16.min_u(v128.and(under, levels), v128.andnot(down, clear)));
  if (operation === LIGHT) return i8x16.add(under, i8x16.min_u(v128.andnot(levels, under), v128.andnot(up, clear)));
  if (operation === SUBTRACT) return i8x16.sub_sat_u(under, i8x16.sub_sat_u(source, down));
  return i8x16.sub(under, v128.and(i8x16.min_u(under, source), levels));
}

/** Draws a column 16 bytes wide. Inlined with a constant `operation`, it is a loop with no branch in it. */
function column(
  operation: i32,
  to: usize,
  end: usize,
  toStride: i32,
  from: usize,
  stride: i32,
  effect: i32,
  shown: v128,
): void {
  const down = i8x16.splat(<i8>effect);
  const up = i8x16.splat(<i8>(effect >> 8));
  // A source that is to be recoloured has all its colour bits set, so masking them gives the new colour.
  const colour = i8x16.splat(<i8>(effect & RECOLOUR ? (effect >> 16) & 31 : 31));
  // Constant, but derived from an argument so that they stay in registers: V8 rebuilds a literal at each use.
  const zero = i8x16.splat(<i8>(effect >> 31));
  const levels = i8x16.splat(<i8>((effect >> 31) ^ 224));
  do {
    const source = v128.and(v128.load(from), shown);
    v128.store(to, inline.always(combine(operation, source, v128.load(to), down, up, colour, zero, levels)));
    to += toStride;
    from += stride;
  } while (to < end);
}

/**
 * Draws a rectangle in columns. Source bytes past its edge count as transparent, so up to 15 bytes of the
 * destination are read and written back unchanged.
 */
export function blit(to: usize, toStride: i32, from: usize, stride: i32, width: i32, rows: i32, effect: i32): void {
  const operation = effect & OPERATION;
  const veil = effect >> VEIL_SHIFT;
  // The dither repeats every four rows, so each fourth row of a veiled column has the same mask.
  const passes = veil ? 4 : 1;
  const toStep = toStride * passes;
  const step = stride * passes;
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  do {
    const end = to + rows * toStride;
    const inside = i8x16.gt_s(i8x16.splat(<i8>min(width, 16)), lanes);
    let pass = 0;
    do {
      const at = to + pass * toStride;
      const origin = from + pass * stride;
      let shown = inside;
      if (veil) {
        const place = <u32>(to - SCREEN);
        const dither = v128.load((((place / toStride + pass) & 3) << 5) + ((place % toStride) & 3), DITHER);
        shown = v128.and(inside, i8x16.ge_s(dither, i8x16.splat(<i8>veil)));
      }
      if (operation === COPY) inline.always(column(COPY, at, end, toStep, origin, step, effect, shown));
      else if (operation === PAINT) inline.always(column(PAINT, at, end, toStep, origin, step, effect, shown));
      else if (operation === SHADOW) inline.always(column(SHADOW, at, end, toStep, origin, step, effect, shown));
      else if (operation === LIGHT) inline.always(column(LIGHT, at, end, toStep, origin, step, effect, shown));
      else if (operation === SUBTRACT) inline.always(column(SUBTRACT, at, end, toStep, origin, step, effect, shown));
      else inline.always(column(DARKEN, at, end, toStep, origin, step, effect, shown));
    } while (++pass < min(passes, rows));
    to += 16;
    from += 16;
    width -= 16;
  } while (width > 0);
}

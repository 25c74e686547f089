// The blitter's inner loops, in AssemblyScript. src/render/blitter.ts states what they do, and
// src/render/effect.ts the layout of an effect. After a change, run `node scripts/build-wasm.js`.

const COPY = 0;
const PAINT = 1;
const SHADOW = 2;
const LIGHT = 3;
const SUBTRACT = 4;
const DARKEN = 5;
const RECOLOUR = 1 << 21;

/**
 * Draws a rectangle in columns 16 bytes wide. Source bytes past its edge count as transparent, so up to
 * 15 bytes of the destination are read and written back unchanged. `operation` is a constant at each call,
 * so each gets a loop of its own with no branch in it.
 */
function columns(
  operation: i32,
  to: usize,
  toStride: i32,
  from: usize,
  fromStride: i32,
  width: i32,
  height: i32,
  effect: i32,
): void {
  const down = i8x16.splat(<i8>effect);
  const up = i8x16.splat(<i8>(effect >> 8));
  // A source that is to be recoloured has all its colour bits set, so masking them gives the new colour.
  const colourBits = i8x16.splat(<i8>(effect & RECOLOUR ? (effect >> 16) & 31 : 31));
  // Constant, but derived from an argument so that they stay in registers: V8 rebuilds a literal at each use.
  const zero = i8x16.splat(<i8>(effect >> 31));
  const levelBits = i8x16.splat(<i8>((effect >> 31) ^ 224));
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  do {
    const inside = i8x16.gt_s(i8x16.splat(<i8>min(width, 16)), lanes);
    const shift = v128.and(v128.or(down, up), inside);
    let target = to;
    let origin = from;
    const end = to + height * toStride;
    do {
      const whole = v128.load(origin);
      const source = v128.and(whole, inside);
      const under = v128.load(target);
      let result: v128;
      if (operation === COPY) {
        result = v128.or(source, v128.and(under, i8x16.eq(source, zero)));
      } else if (operation === PAINT) {
        const level = v128.and(i8x16.add_sat_u(i8x16.sub_sat_u(source, down), up), levelBits);
        const painted = v128.or(level, v128.and(source, colourBits));
        result = v128.bitselect(under, painted, i8x16.eq(source, zero));
      } else if (operation === SHADOW) {
        result = i8x16.sub(under, i8x16.min_u(v128.and(under, levelBits), v128.andnot(shift, i8x16.eq(whole, zero))));
      } else if (operation === LIGHT) {
        result = i8x16.add(
          under,
          i8x16.min_u(v128.andnot(levelBits, under), v128.andnot(shift, i8x16.eq(whole, zero))),
        );
      } else if (operation === SUBTRACT) {
        result = i8x16.sub_sat_u(under, i8x16.sub_sat_u(source, down));
      } else {
        result = i8x16.sub(under, v128.and(i8x16.min_u(under, source), levelBits));
      }
      v128.store(target, result);
      target += toStride;
      origin += fromStride;
    } while (target !== end);
    to += 16;
    from += 16;
    width -= 16;
  } while (width > 0);
}

export function blit(to: usize, toStride: i32, from: usize, stride: i32, width: i32, rows: i32, effect: i32): void {
  const kind = effect >> 24;
  if (kind === COPY) inline.always(columns(COPY, to, toStride, from, stride, width, rows, effect));
  else if (kind === PAINT) inline.always(columns(PAINT, to, toStride, from, stride, width, rows, effect));
  else if (kind === SHADOW) inline.always(columns(SHADOW, to, toStride, from, stride, width, rows, effect));
  else if (kind === LIGHT) inline.always(columns(LIGHT, to, toStride, from, stride, width, rows, effect));
  else if (kind === SUBTRACT) inline.always(columns(SUBTRACT, to, toStride, from, stride, width, rows, effect));
  else if (kind === DARKEN) inline.always(columns(DARKEN, to, toStride, from, stride, width, rows, effect));
}

export function copyAll(list: usize, end: usize, screen: usize, screenWidth: i32, screenHeight: i32): usize {
  for (; list < end && load<i32>(list) >= 0; list += 8) {
    const image = load<usize>(list);
    const x = <i32>load<i16>(list, 4);
    const y = <i32>load<i16>(list, 6);
    const stride = <i32>load<u16>(image - 4);
    const left = max(x, 0);
    const top = max(y, 0);
    const width = min(x + stride, screenWidth) - left;
    const rows = min(y + <i32>load<u16>(image - 2), screenHeight) - top;
    const from = image + (top - y) * stride + left - x;
    // Passing `stride` as the effect, which a copy does not read, keeps the vector of zeros from being a literal.
    inline.always(columns(COPY, screen + top * screenWidth + left, screenWidth, from, stride, width, rows, stride));
  }
  return list;
}

export function expand(to: usize, from: usize, count: i32): void {
  for (const end = from + count; from < end; from += 4, to += 16) {
    store<u32>(to, load<u32>((<usize>load<u8>(from)) << 2));
    store<u32>(to, load<u32>((<usize>load<u8>(from, 1)) << 2), 4);
    store<u32>(to, load<u32>((<usize>load<u8>(from, 2)) << 2), 8);
    store<u32>(to, load<u32>((<usize>load<u8>(from, 3)) << 2), 12);
  }
}

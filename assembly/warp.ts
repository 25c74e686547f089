// Scaled and turned images. The arithmetic is that of src/render/plain-warp.ts, operation for operation and in 64
// bits, since anything cheaper would now and then pick another pixel of the image.
import {
  BAND,
  CENTRE_X,
  CENTRE_Y,
  COSINE,
  HEIGHT,
  IMAGE,
  SAMPLES,
  SCALE_X,
  SCALE_Y,
  SCREEN,
  SINE,
  WIDTH,
} from '../src/render/layout';
import { blit } from './blit';

/** For each row of the band, its `dy * sine` and `dy * cosine`. */
const ROWS = SAMPLES + BAND * 16;

function field(warp: usize, index: i32): f64 {
  return load<f64>(warp + index * 8);
}

/** Rounds four floats down to integers. Adding 1.5 × 2⁵² leaves each in its low word. */
function floorAll(a: v128, b: v128, bias: v128): v128 {
  return i32x4.shuffle(f64x2.add(f64x2.floor(a), bias), f64x2.add(f64x2.floor(b), bias), 0, 2, 4, 6);
}

/** Divides two floats by a scale. What that makes huge, or not a number, ends up outside any image. */
function shrink(offsets: v128, scale: v128): v128 {
  return f64x2.pmin(f64x2.splat(1e9), f64x2.pmax(f64x2.splat(-1e9), f64x2.div(offsets, scale)));
}

/** The `dx` of two columns, from `column` on. */
function offsetsOf(warp: usize, column: i32): v128 {
  const columns = f64x2.convert_low_i32x4_s(i32x4.add(i32x4.splat(column), i32x4(0, 1, 0, 0)));
  return f64x2.sub(f64x2.add(columns, f64x2.splat(0.499)), f64x2.splat(field(warp, CENTRE_X)));
}

/** Samples four columns of the screen, from `column` on, a pixel at a time but with the addresses in vectors. */
function gather(warp: usize, to: usize, column: i32, rows: i32): void {
  const scaleX = f64x2.splat(field(warp, SCALE_X));
  const scaleY = f64x2.splat(field(warp, SCALE_Y));
  // Division takes longer than all the rest, and to multiply by 1 or -1 gives the same.
  const isScaled = abs(field(warp, SCALE_X)) !== 1 || abs(field(warp, SCALE_Y)) !== 1;
  const cosine = f64x2.splat(field(warp, COSINE));
  const sine = f64x2.splat(field(warp, SINE));
  const near = offsetsOf(warp, column);
  const far = offsetsOf(warp, column + 2);
  const nearU = f64x2.mul(near, cosine);
  const farU = f64x2.mul(far, cosine);
  const nearV = f64x2.mul(near, sine);
  const farV = f64x2.mul(far, sine);
  const middleU = f64x2.splat(field(warp, WIDTH) / 2);
  const middleV = f64x2.splat(field(warp, HEIGHT) / 2);
  const width = i32x4.splat(<i32>field(warp, WIDTH));
  const height = i32x4.splat(<i32>field(warp, HEIGHT));
  const image = i32x4.splat(<i32>field(warp, IMAGE));
  const bias = f64x2.splat(6755399441055744 + <f64>(rows >> 31));
  for (const end = to + rows * 16; to < end; to += 16) {
    const rowU = v128.load64_splat(to & ~15, ROWS - SAMPLES);
    const rowV = v128.load64_splat(to & ~15, ROWS - SAMPLES + 8);
    let u0 = f64x2.add(nearU, rowU);
    let u1 = f64x2.add(farU, rowU);
    let v0 = f64x2.sub(rowV, nearV);
    let v1 = f64x2.sub(rowV, farV);
    u0 = isScaled ? inline.always(shrink(u0, scaleX)) : f64x2.mul(u0, scaleX);
    u1 = isScaled ? inline.always(shrink(u1, scaleX)) : f64x2.mul(u1, scaleX);
    v0 = isScaled ? inline.always(shrink(v0, scaleY)) : f64x2.mul(v0, scaleY);
    v1 = isScaled ? inline.always(shrink(v1, scaleY)) : f64x2.mul(v1, scaleY);
    const u = inline.always(floorAll(f64x2.add(u0, middleU), f64x2.add(u1, middleU), bias));
    const v = inline.always(floorAll(f64x2.add(v0, middleV), f64x2.add(v1, middleV), bias));
    const outside = v128.or(i32x4.ge_u(u, width), i32x4.ge_u(v, height));
    const from = v128.andnot(i32x4.add(i32x4.add(image, u), i32x4.mul(v, width)), outside);
    store<u8>(to, load<u8>(i32x4.extract_lane(from, 0)));
    store<u8>(to, load<u8>(i32x4.extract_lane(from, 1)), 1);
    store<u8>(to, load<u8>(i32x4.extract_lane(from, 2)), 2);
    store<u8>(to, load<u8>(i32x4.extract_lane(from, 3)), 3);
  }
}

/** The columns of an upright image that four of the screen show, from `column` on; -1 outside it. */
function columnsOf(warp: usize, column: i32): v128 {
  const scale = f64x2.splat(field(warp, SCALE_X) * field(warp, COSINE));
  const middle = f64x2.splat(field(warp, WIDTH) / 2);
  const near = f64x2.add(shrink(offsetsOf(warp, column), scale), middle);
  const far = f64x2.add(shrink(offsetsOf(warp, column + 2), scale), middle);
  const u = floorAll(near, far, f64x2.splat(6755399441055744));
  return v128.or(u, i32x4.ge_u(u, i32x4.splat(<i32>field(warp, WIDTH))));
}

/**
 * Samples 16 columns of an upright image, each row with one shuffle. That cannot be done, and it returns false, if
 * the image is so shrunk that they span more than 16 of its columns.
 */
function stretch(warp: usize, column: i32, rows: i32): bool {
  const a = columnsOf(warp, column);
  const b = columnsOf(warp, column + 4);
  const c = columnsOf(warp, column + 8);
  const d = columnsOf(warp, column + 12);
  let least = i32x4.min_u(i32x4.min_u(a, b), i32x4.min_u(c, d));
  least = i32x4.min_u(least, i32x4.shuffle(least, least, 2, 3, 0, 1));
  least = v128.and(i32x4.min_u(least, i32x4.shuffle(least, least, 1, 0, 3, 2)), i32x4.splat(0x7fffffff));
  const picks = i8x16.narrow_i16x8_s(
    i16x8.narrow_i32x4_s(i32x4.sub(a, least), i32x4.sub(b, least)),
    i16x8.narrow_i32x4_s(i32x4.sub(c, least), i32x4.sub(d, least)),
  );
  if (v128.any_true(i8x16.gt_s(picks, i8x16.splat(15)))) return false;
  const first = i32x4.extract_lane(least, 0);
  const width = <i32>field(warp, WIDTH);
  const image = <i32>field(warp, IMAGE) + min(first, width);
  const height = field(warp, HEIGHT);
  const scale = field(warp, SCALE_Y);
  for (let row = 0; row < rows * 16; row += 16) {
    const v = load<f64>(row, ROWS + 8) / scale + height / 2;
    const from = v >= 0 && v < height ? image + <i32>v * width : 0;
    v128.store(row, i8x16.swizzle(v128.load(from), picks), SAMPLES);
  }
  return true;
}

/** Samples a rectangle of the screen in pieces, and draws each as it would a plain image. */
export function warp(to: usize, toStride: i32, warp: usize, width: i32, height: i32, effect: i32): void {
  const left = <i32>(<u32>(to - SCREEN) % toStride);
  const top = <i32>(<u32>(to - SCREEN) / toStride);
  for (let y = 0; y < height; y += BAND) {
    const rows = min(height - y, BAND);
    for (let row = 0; row < rows; row++) {
      const dy = <f64>(top + y + row) + 0.499 - field(warp, CENTRE_Y);
      store<f64>(row * 16, dy * field(warp, SINE), ROWS);
      store<f64>(row * 16, dy * field(warp, COSINE), ROWS + 8);
    }
    for (let x = 0; x < width; x += 16) {
      const columns = min(width - x, 16);
      if (field(warp, SINE) !== 0 || !stretch(warp, left + x, rows)) {
        for (let i = 0; i < columns; i += 4) gather(warp, SAMPLES + i, left + x + i, rows);
      }
      blit(to + y * toStride + x, toStride, SAMPLES, 16, columns, rows, effect);
    }
  }
}

// Scaled and turned images. The arithmetic is that of src/render/blitting/plain-warp.ts, operation for operation and in 64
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

// The loops have their test at the end: from any other, V8 does not hoist what stays the same.

/** For each row of the band: `dy * sine` and `dy * cosine` of a turned image, or the row's address in an upright one. */
const ROWS = SAMPLES + BAND * 16;
const LINES = ROWS + BAND * 16;

/** 1.5 × 2⁵². Added to a whole float, it leaves that as an integer in the low word. */
const BIAS: f64 = 6755399441055744;

function floorAll(a: v128, b: v128, bias: v128): v128 {
  return i32x4.shuffle(f64x2.add(f64x2.floor(a), bias), f64x2.add(f64x2.floor(b), bias), 0, 2, 4, 6);
}

/** Divides two floats by a scale. What that makes huge, or not a number, ends up outside any image. */
function shrink(offsets: v128, scale: v128): v128 {
  return f64x2.pmin(f64x2.splat(1e9), f64x2.pmax(f64x2.splat(-1e9), f64x2.div(offsets, scale)));
}

/** How far two columns or rows of the screen, from `first` on, are sampled from a centre. */
function offsetsOf(first: i32, centre: f64): v128 {
  const places = f64x2.replace_lane(f64x2.splat(<f64>first), 1, <f64>(first + 1));
  return f64x2.sub(f64x2.add(places, f64x2.splat(0.499)), f64x2.splat(centre));
}

/** Samples four columns of the screen, from `column` on, a pixel at a time but with the addresses in vectors. */
function gather(warp: usize, to: usize, column: i32, rows: i32): void {
  const scaleX = v128.load64_splat(warp, SCALE_X);
  const scaleY = v128.load64_splat(warp, SCALE_Y);
  // Division takes longer than all the rest, and to multiply by 1 or -1 gives the same.
  const isScaled = v128.any_true(f64x2.ne(f64x2.abs(v128.load(warp, SCALE_X)), f64x2.splat(1)));
  const near = inline.always(offsetsOf(column, load<f64>(warp, CENTRE_X)));
  const far = inline.always(offsetsOf(column + 2, load<f64>(warp, CENTRE_X)));
  const nearU = f64x2.mul(near, v128.load64_splat(warp, COSINE));
  const farU = f64x2.mul(far, v128.load64_splat(warp, COSINE));
  const nearV = f64x2.mul(near, v128.load64_splat(warp, SINE));
  const farV = f64x2.mul(far, v128.load64_splat(warp, SINE));
  const image = v128.load32_splat(warp, IMAGE);
  const width = v128.load32_splat(warp, WIDTH);
  const height = v128.load32_splat(warp, HEIGHT);
  const middleU = f64x2.splat(<f64>load<i32>(warp, WIDTH) / 2);
  const middleV = f64x2.splat(<f64>load<i32>(warp, HEIGHT) / 2);
  const bias = f64x2.splat(BIAS + <f64>(rows >> 31));
  let row = 0;
  do {
    const rowU = v128.load64_splat(row, ROWS);
    const rowV = v128.load64_splat(row, ROWS + 8);
    let u0 = f64x2.add(nearU, rowU);
    let u1 = f64x2.add(farU, rowU);
    let v0 = f64x2.sub(rowV, nearV);
    let v1 = f64x2.sub(rowV, farV);
    if (isScaled) {
      u0 = inline.always(shrink(u0, scaleX));
      u1 = inline.always(shrink(u1, scaleX));
      v0 = inline.always(shrink(v0, scaleY));
      v1 = inline.always(shrink(v1, scaleY));
    } else {
      u0 = f64x2.mul(u0, scaleX);
      u1 = f64x2.mul(u1, scaleX);
      v0 = f64x2.mul(v0, scaleY);
      v1 = f64x2.mul(v1, scaleY);
    }
    const u = inline.always(floorAll(f64x2.add(u0, middleU), f64x2.add(u1, middleU), bias));
    const v = inline.always(floorAll(f64x2.add(v0, middleV), f64x2.add(v1, middleV), bias));
    const outside = v128.or(i32x4.ge_u(u, width), i32x4.ge_u(v, height));
    const from = v128.andnot(i32x4.add(i32x4.add(image, u), i32x4.mul(v, width)), outside);
    const first = <u32>load<u8>(i32x4.extract_lane(from, 0)) | ((<u32>load<u8>(i32x4.extract_lane(from, 1))) << 8);
    const second = <u32>load<u8>(i32x4.extract_lane(from, 2)) | ((<u32>load<u8>(i32x4.extract_lane(from, 3))) << 8);
    store<u32>(to + row, first | (second << 16));
    row += 16;
  } while (row < rows * 16);
}

/**
 * Notes at `to`, for `count` columns or rows of the screen from `first` on, which of an upright image's each shows;
 * -1 outside it. It may run over by up to 3.
 */
function project(to: usize, first: i32, count: i32, centre: f64, scale: f64, size: i32): void {
  const middle = f64x2.splat(<f64>size / 2);
  const end = first + count;
  do {
    const near = f64x2.add(inline.always(shrink(inline.always(offsetsOf(first, centre)), f64x2.splat(scale))), middle);
    const far = f64x2.add(
      inline.always(shrink(inline.always(offsetsOf(first + 2, centre)), f64x2.splat(scale))),
      middle,
    );
    const places = inline.always(floorAll(near, far, f64x2.splat(BIAS)));
    v128.store(to, v128.or(places, i32x4.ge_u(places, i32x4.splat(size))));
    to += 16;
    first += 4;
  } while (first < end);
}

/**
 * Samples 16 columns of an upright image, each row with one shuffle. That cannot be done, and it returns false, if
 * the image is so shrunk that they span more than 16 of its columns.
 */
function stretch(warp: usize, column: i32, rows: i32): bool {
  const width = load<i32>(warp, WIDTH);
  project(SAMPLES, column, 16, load<f64>(warp, CENTRE_X), load<f64>(warp, SCALE_X) * load<f64>(warp, COSINE), width);
  const a = v128.load(SAMPLES);
  const b = v128.load(SAMPLES + 16);
  const c = v128.load(SAMPLES + 32);
  const d = v128.load(SAMPLES + 48);
  let least = i32x4.min_u(i32x4.min_u(i32x4.min_u(a, b), i32x4.min_u(c, d)), i32x4.splat(width));
  least = i32x4.min_u(least, i32x4.shuffle(least, least, 2, 3, 0, 1));
  least = i32x4.min_u(least, i32x4.shuffle(least, least, 1, 0, 3, 2));
  const picks = i8x16.narrow_i16x8_s(
    i16x8.narrow_i32x4_s(i32x4.sub(a, least), i32x4.sub(b, least)),
    i16x8.narrow_i32x4_s(i32x4.sub(c, least), i32x4.sub(d, least)),
  );
  if (v128.any_true(i8x16.gt_s(picks, i8x16.splat(15)))) return false;
  const first = load<i32>(warp, IMAGE) + i32x4.extract_lane(least, 0);
  let row = 0;
  do {
    const line = load<i32>(row, LINES);
    const from = (first + line * width) & ~(line >> 31);
    v128.store(row * 4, i8x16.swizzle(v128.load(from), picks), SAMPLES);
    row += 4;
  } while (row < rows * 4);
  return true;
}

/** Fills `ROWS` for the rows of the screen from `top` on. */
function turnRows(warp: usize, top: i32, rows: i32): void {
  const turn = f64x2.replace_lane(v128.load64_splat(warp, SINE), 1, load<f64>(warp, COSINE));
  const centre = load<f64>(warp, CENTRE_Y);
  let row = 0;
  do v128.store(row * 16, f64x2.mul(f64x2.splat(<f64>(top + row) + 0.499 - centre), turn), ROWS);
  while (++row < rows);
}

/** Samples a rectangle of the screen in pieces, and draws each as it would a plain image. */
export function warp(to: usize, toStride: i32, warp: usize, width: i32, height: i32, effect: i32): void {
  const top = <i32>(<u32>(to - SCREEN) / toStride);
  const left = <i32>(to - SCREEN) - top * toStride;
  const isUpright = load<f64>(warp, SINE) === 0;
  for (let y = 0; y < height; y += BAND) {
    const rows = min(height - y, BAND);
    const scaleY = load<f64>(warp, SCALE_Y) * load<f64>(warp, COSINE);
    if (isUpright) project(LINES, top + y, rows, load<f64>(warp, CENTRE_Y), scaleY, load<i32>(warp, HEIGHT));
    for (let x = 0, isTurned = false; x < width; x += 16) {
      const columns = min(width - x, 16);
      if (!isUpright || !stretch(warp, left + x, rows)) {
        if (!isTurned) turnRows(warp, top + y, rows);
        isTurned = true;
        for (let i = 0; i < columns; i += 4) gather(warp, SAMPLES + i, left + x + i, rows);
      }
      blit(to + y * toStride + x, toStride, SAMPLES, 16, columns, rows, effect);
    }
  }
}

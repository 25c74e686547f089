// The inner loops of drawing, in AssemblyScript. src/render/blitting/blitter.ts states what they do.
// After a change, run `node scripts/build-wasm.js`.

import { DEPTH, DIGITS, EFFECT, FROM, ITEM, PALETTE, SIZE, STARTS, STRIDE, TO } from '../src/render/layout';
import { blit } from './blit';
import { warp } from './warp';

export function draw(to: usize, from: i32, stride: i32, size: i32, effect: i32, screenWidth: i32): void {
  if (from < 0) warp(to, screenWidth, ~from, size & 0xffff, size >> 16, effect);
  else inline.always(blit(to, screenWidth, from, stride, size & 0xffff, size >> 16, effect));
}

export function drawAll(item: usize, end: usize, screenWidth: i32): usize {
  for (; item < end && load<i32>(item, SIZE); item += ITEM) {
    const to = load<usize>(item, TO);
    const from = load<i32>(item, FROM);
    inline.always(draw(to, from, load<i32>(item, STRIDE), load<i32>(item, SIZE), load<i32>(item, EFFECT), screenWidth));
  }
  return item;
}

export function sort(first: usize, end: usize, to: usize, shift: i32): i32 {
  const depth = load<i32>(first, DEPTH);
  let varying = 0;
  memory.fill(STARTS, 0, DIGITS * 4);
  for (let item = first; item < end; item += ITEM) {
    const digit = ((load<i32>(item, DEPTH) >> shift) & (DIGITS - 1)) << 2;
    varying |= load<i32>(item, DEPTH) ^ depth;
    store<u32>(digit, load<u32>(digit, STARTS) + ITEM, STARTS);
  }
  for (let digit = 0, last = to + end - first; to < last; digit += 4) {
    const size = load<u32>(digit, STARTS);
    store<usize>(digit, to, STARTS);
    to += size;
  }
  for (let item = first; item < end; item += ITEM) {
    const digit = ((load<i32>(item, DEPTH) >> shift) & (DIGITS - 1)) << 2;
    const place = load<usize>(digit, STARTS);
    store<usize>(digit, place + ITEM, STARTS);
    v128.store(place, v128.load(item));
    store<u64>(place, load<u64>(item, 16), 16);
  }
  return varying;
}

export function expand(to: usize, from: usize, count: i32): void {
  for (const end = from + count; from < end; from += 4, to += 16) {
    store<u32>(to, load<u32>((<usize>load<u8>(from)) << 2, PALETTE));
    store<u32>(to, load<u32>((<usize>load<u8>(from, 1)) << 2, PALETTE), 4);
    store<u32>(to, load<u32>((<usize>load<u8>(from, 2)) << 2, PALETTE), 8);
    store<u32>(to, load<u32>((<usize>load<u8>(from, 3)) << 2, PALETTE), 12);
  }
}

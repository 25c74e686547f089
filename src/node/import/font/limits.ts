import type { Range } from '../entry.js';

/** Pixels along one side of a character. */
export const MAX_SIDE = 256;
/** Pixels in all the characters of one font. All of Unicode's first plane at 16×16 takes half of it. */
export const MAX_PIXELS = 32 * 1024 * 1024;

export const SIDE: Range = [0, MAX_SIDE];
export const OFFSET: Range = [-4 * MAX_SIDE, 4 * MAX_SIDE];
/** A code point, or -1 for a picture that stands for none. */
export const CODE: Range = [-1, 0x10ffff];

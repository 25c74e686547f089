// What the blitters' memory holds, and where. assembly/ compiles this file too, so it has only whole-number constants.

/** 256 colours as RGBA. The 16 bytes before them stay transparent: a sample from outside an image is read at 0. */
export const PALETTE = 16;
/** A 4×4 ordered dither with values from 0 to 15, in rows of 32 bytes along which it repeats. */
export const DITHER = PALETTE + 1024;
/** A depth is two digits of this many bits. */
export const DIGIT_BITS = 13;
export const DIGITS = 1 << DIGIT_BITS;
/** Room for a sort to note where the items with each digit start. */
export const STARTS = DITHER + 128;
/** Room for the samples of a warp, 16 columns by `BAND` rows at a time, and for 32 more bytes about each row. */
export const SAMPLES = STARTS + DIGITS * 4;
export const BAND = 64;
/** The framebuffer. */
export const SCREEN = SAMPLES + BAND * 48;

/*
 * An item of a draw list is a rectangle that is already clipped, as six words at these offsets.
 */

/** The address of its top left corner. Its rows are as far apart as the screen's. */
export const TO = 0;
/** The address of the source's top left corner, or `~address` of a warp. */
export const FROM = 4;
/** From one row of the source to the next. It may be zero or negative. */
export const STRIDE = 8;
/** `width | height << 16`; or 0, for an item that the blitter leaves to its caller. */
export const SIZE = 12;
export const EFFECT = 16;
export const DEPTH = 20;
export const ITEM = 24;

/*
 * A warp is an image that is scaled and then turned about its centre: four words and six 64-bit floats.
 */

/** The image's address and size, and the address of its opacities or 0. */
export const IMAGE = 0;
export const WIDTH = 4;
export const HEIGHT = 8;
export const ALPHA = 12;
/** Its centre on the screen. */
export const CENTRE_X = 16;
export const CENTRE_Y = 24;
export const SCALE_X = 32;
export const SCALE_Y = 40;
export const COSINE = 48;
export const SINE = 56;
export const WARP = 64;

/*
 * An effect is one integer:
 *   bits 0-7 are subtracted from a byte and then bits 8-15 added, both saturating, to give its level;
 *   bits 16-20 are a colour, which replaces the byte's if RECOLOUR is set;
 *   bits 22-24 are the operation;
 *   bits 25-29 are the veil: pixels at which the dither is less than it are left alone.
 */

export const RECOLOUR = 1 << 21;
export const OPERATION = 7 << 22;
/** Opaque source bytes replace the destination's. */
export const COPY = 0;
/** The same, with their level and colour changed. To be recoloured, they must have all their colour bits set. */
export const PAINT = 1 << 22;
/** The destination's level falls under opaque source bytes. */
export const SHADOW = 2 << 22;
/** The destination's level rises under opaque source bytes. */
export const LIGHT = 3 << 22;
/** The source, less bits 0-7, is subtracted from the destination. It takes a light out of a map of darkness. */
export const SUBTRACT = 4 << 22;
/** The source's level is subtracted from the destination's. It lays a map of darkness over the picture. */
export const DARKEN = 5 << 22;
export const VEIL_SHIFT = 25;

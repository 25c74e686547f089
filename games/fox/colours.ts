/** The entries of data/fox/palette.json that code draws with. */
export const INK = 0;
export const CORAL = 7;
export const PALE_GOLD = 9;
export const WHITE = 10;
export const WARM_GREY = 11;
export const GOLD = 16;

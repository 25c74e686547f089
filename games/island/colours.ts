// The entries of data/island/palette.json that the game's own drawing uses.
export const INK = 0;
export const NIGHT = 1;
export const GREY = 4;
export const WHITE = 5;
export const WINE = 22;
export const RED = 23;
export const YELLOW = 26;

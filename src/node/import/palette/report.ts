import type { PaletteFit } from '../request.js';

/** A difference in one channel, out of 255, up to which a colour counts as close. */
export const closeEnough = 24;

export const countOfColours = (count: number): string => `${count} ${count === 1 ? 'colour' : 'colours'}`;

/** One line that says how well the art fits the palette. */
export function describeFit({ colours, exact, close, worst }: PaletteFit): string {
  const art = `imported art has ${countOfColours(colours)}`;
  if (worst === 0) return `${art}, all exact in the palette`;
  const percent = (share: number): string => `${Math.floor(share * 1000) / 10}%`;
  return `${art}; in the palette ${percent(exact)} of its pixels are exact and ${percent(close)} within ${closeEnough}/255 (worst ${worst}/255)`;
}

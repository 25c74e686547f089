import type { Game } from './game.js';

/** The key under which a browser keeps something of a game's. */
export function storageKey(kind: string, { name }: Game): string {
  return ['foxglow', kind, encodeURIComponent(name)].join(':');
}

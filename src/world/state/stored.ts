import type { Game } from '../definition/game.js';

/** The key under which a browser keeps a game's options or profile. */
export function storageKey(kind: 'options' | 'profile', { name }: Game): string {
  return `foxglow-${kind}:${encodeURIComponent(name)}`;
}

import type { Game } from '../world/definition/game.js';
import { storageKey } from '../world/state/stored.js';
import { createWorld, type World, type WorldOptions } from '../world/world.js';

/** A new world with the profile that this browser has stored, or without it if that cannot be opened. */
export function startWorld(game: Game, options: WorldOptions): World {
  let profile: string | null = null;
  try {
    profile = localStorage.getItem(storageKey('profile', game));
    if (profile) return createWorld(game, { profile, ...options });
  } catch (error) {
    if (profile) console.warn(error);
  }
  return createWorld(game, options);
}

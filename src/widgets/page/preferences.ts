import { own } from '../../core/json.js';
import { clamp } from '../../core/math.js';
import type { PlayerOptions } from '../../world/page.js';
import type { PageHost } from '../../world/page-service.js';
import { storageKey } from '../../world/state/stored.js';

/** What a browser keeps of a player's options. */
export interface Preferences {
  readonly options: PlayerOptions;
  /** Only the actions that the player has rebound, so that the others follow the game. */
  bindings: Record<string, readonly string[]>;
  readonly keyNames: Record<string, string>;
}

const isText = (value: unknown): boolean => typeof value === 'string';

/** The stored preferences. Whatever is damaged, or no longer suits the game, is left at its default. */
export function readPreferences({ session, storage }: PageHost): Preferences {
  const { game, page } = session.world;
  const options = { ...page.options };
  let stored: Partial<Preferences> | null = null;
  try {
    stored = JSON.parse(storage().getItem(storageKey('options', game)) ?? '{}');
  } catch {
    // Without storage, options last as long as the page.
  }
  for (const [key, value] of Object.entries(stored?.options ?? {})) {
    if (typeof value !== typeof Reflect.get(options, key)) continue;
    Reflect.set(options, key, typeof value === 'number' ? clamp(value, 0, 1) : value);
  }
  const bindings = Object.entries(stored?.bindings ?? {}).filter(
    ([action, controls]) => own(game.actions, action) && Array.isArray(controls) && controls.every(isText),
  );
  const keyNames = Object.entries(stored?.keyNames ?? {}).filter(([, name]) => isText(name));
  return { options, bindings: Object.fromEntries(bindings), keyNames: Object.fromEntries(keyNames) };
}

/** Gives whether the browser took them. */
export function writePreferences({ session, storage }: PageHost, preferences: Preferences): boolean {
  try {
    storage().setItem(storageKey('options', session.world.game), JSON.stringify(preferences));
    return true;
  } catch {
    return false;
  }
}

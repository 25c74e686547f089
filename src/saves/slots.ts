import { overwriteJson } from '../core/json.js';
import type { KeyStore } from '../world/page-service.js';
import type { World } from '../world/world.js';
import { loadWorld } from './load.js';
import { saveWorld } from './save.js';

/** What plays a world, and is told when its state is replaced. */
interface Player {
  readonly world: World;
  swap(world: World): void;
}

/** Goes on from a save's text, with the present profile in place of the one that it was saved with. */
export function resume(session: Player, text: string): void {
  const { world } = session;
  const profile = world.resources.snapshot().filter(({ resource }) => resource.profile);
  loadWorld(world, text);
  for (const { resource, value } of profile) overwriteJson(world.resource(resource), value);
  // Or else a game that was saved after a quit would stop again at once.
  if (world.outcome === 'quit') Object.assign(world, { outcome: 'running' });
  session.swap(world);
}

/** A game's named saves in a storage. A call that fails throws an error fit to show to the player, and changes nothing. */
export function slotsIn(session: Player, storage: () => KeyStore) {
  const prefix = `foxglow:save:${encodeURIComponent(session.world.game.name)}:`;

  function withStorage<T>(use: (store: KeyStore) => T): T {
    try {
      return use(storage());
    } catch (cause) {
      const problem =
        (cause as Error).name === 'QuotaExceededError'
          ? "The browser's storage is full; delete a save, or export this one as a file"
          : 'The browser does not let this page keep saves; export the game as a file instead';
      throw new Error(problem, { cause });
    }
  }

  function read(slot: string): string {
    const text = withStorage((store) => store.getItem(prefix + slot));
    if (text === null) throw new Error(`There is no save named "${slot}"`);
    return text;
  }

  return {
    read,
    list: (): string[] =>
      withStorage((store) => Array.from({ length: store.length }, (_, index) => store.key(index) ?? ''))
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length))
        .sort(),
    save(slot: string): void {
      const text = saveWorld(session.world);
      withStorage((store) => store.setItem(prefix + slot, text));
    },
    load: (slot: string): void => resume(session, read(slot)),
    remove: (slot: string): void => withStorage((store) => store.removeItem(prefix + slot)),
  };
}

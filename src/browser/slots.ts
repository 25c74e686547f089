import { loadWorld } from '../saves/load.js';
import { saveWorld } from '../saves/save.js';
import { download } from './download.js';
import type { Session } from './session.js';

/** A game's saves in this browser. A call that fails throws an error fit to show to the player, and changes nothing. */
export interface SaveSlots {
  /** The names of the slots that hold a save, in order. */
  list(): string[];
  /** Saves the running game, in place of what the slot held. */
  save(slot: string): void;
  /** Continues from a slot. */
  load(slot: string): void;
  remove(slot: string): void;
  /** Has the browser download the running game as a file. */
  exportFile(): void;
  /** Continues from an exported file, such as one from an `<input type="file">`. */
  importFile(file: Blob): Promise<void>;
}

const MAX_FILE_BYTES = 64 << 20;

/** Named saves for a session, kept in `localStorage` under the game's name unless another storage is given. */
export function saveSlots(session: Session, storage?: Storage): SaveSlots {
  const { name } = session.world.game;
  const prefix = `foxglow:save:${encodeURIComponent(name)}:`;

  function withStorage<T>(use: (store: Storage) => T): T {
    try {
      return use(storage ?? localStorage);
    } catch (cause) {
      const problem =
        (cause as Error).name === 'QuotaExceededError'
          ? "The browser's storage is full; delete a save, or export this one as a file"
          : 'The browser does not let this page keep saves; export the game as a file instead';
      throw new Error(problem, { cause });
    }
  }

  function resume(text: string): void {
    loadWorld(session.world, text);
    session.swap(session.world);
  }

  return {
    list: () =>
      withStorage((store) => Array.from({ length: store.length }, (_, index) => store.key(index) ?? ''))
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length))
        .sort(),
    save(slot) {
      const text = saveWorld(session.world);
      withStorage((store) => store.setItem(prefix + slot, text));
    },
    load(slot) {
      const text = withStorage((store) => store.getItem(prefix + slot));
      if (text === null) throw new Error(`There is no save named "${slot}"`);
      resume(text);
    },
    remove: (slot) => withStorage((store) => store.removeItem(prefix + slot)),
    exportFile: () => download(`${name}.save.json`, saveWorld(session.world)),
    async importFile(file) {
      if (file.size > MAX_FILE_BYTES) throw new Error('This file is over 64 MB, which is too large to be a save');
      resume(await file.text());
    },
  };
}

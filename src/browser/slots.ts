import { saveWorld } from '../saves/save.js';
import { resume, slotsIn } from '../saves/slots.js';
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
  /** Deletes a slot. */
  remove(slot: string): void;
  /** Has the browser download the running game as a file. */
  exportFile(): void;
  /** Continues from an exported file, such as one from an `<input type="file">`. */
  importFile(file: Blob): Promise<void>;
}

const MAX_FILE_BYTES = 64 << 20;

/** Named saves for a session, kept in `localStorage` under the game's name unless another storage is given. */
export function saveSlots(session: Session, storage?: Storage): SaveSlots {
  const { list, save, load, remove } = slotsIn(session, () => storage ?? localStorage);
  /** A lobby is no game to keep, and a load would put a match out of step. */
  const offline =
    <Given extends unknown[]>(action: (...given: Given) => void) =>
    (...given: Given): void => {
      if (session.online) throw new Error('A game cannot be saved or loaded while it is online');
      action(...given);
    };
  return {
    ...{ list, save: offline(save), load: offline(load), remove },
    exportFile: offline(() => download(`${session.world.game.name}.save.json`, saveWorld(session.world))),
    async importFile(file) {
      if (file.size > MAX_FILE_BYTES) throw new Error('This file is over 64 MB, which is too large to be a save');
      offline(resume)(session, await file.text());
    },
  };
}

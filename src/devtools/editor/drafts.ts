import type { Level } from './model/level.js';
import { applyPatch, type Patch, patchBetween } from './model/tree.js';

/** What unsaved work started from. */
export interface Base {
  readonly level: Level;
  /** The file's text and revision; `null` if there is no file, or it could not be read. */
  readonly text: string | null;
  readonly revision: string | null;
}

const STORE = 'drafts';
/** A scenario's records, by the last part of their key. Its patches follow these. */
const OWNER = 0;
const BASE = 1;
/** After this many patches a draft is written anew, so that it stays quick to read. */
const MAX_PATCHES = 2000;

const done = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Keeps one game's unsaved work in IndexedDB: for each scenario, its base and then one small patch for each step. */
export class Drafts {
  private readonly database: Promise<IDBDatabase>;
  /** Tells this page's drafts from another tab's, whose patches must not be mixed with them. */
  private readonly owner = Math.random();
  private readonly kept = new Map<string, { base: Base; level: Level; next: number }>();

  constructor(private readonly game: string) {
    this.database = (async () => {
      const request = indexedDB.open('foxglow-editor', 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      return done(request);
    })();
  }

  /** The scenarios that have a draft. */
  async names(): Promise<string[]> {
    const keys = await done((await this.store()).getAllKeys(IDBKeyRange.bound([this.game], [this.game, []])));
    return [...new Set((keys as string[][]).map(([, name]) => name))];
  }

  async read(name: string): Promise<{ base: Base; level: Level } | undefined> {
    const [, base, ...patches] = (await done((await this.store()).getAll(this.range(name)))) as [0, Base?, ...Patch[]];
    return base && { base, level: patches.reduce(applyPatch, base.level) };
  }

  /** Resolves once the level is safely stored. */
  async keep(name: string, base: Base, level: Level): Promise<void> {
    const store = await this.store('readwrite');
    const owner: unknown = await done(store.get([this.game, name, OWNER]));
    let last = this.kept.get(name);
    if (owner !== this.owner || last?.base !== base || last.next > MAX_PATCHES) {
      store.delete(this.range(name));
      store.put(this.owner, [this.game, name, OWNER]);
      store.put(base, [this.game, name, BASE]);
      last = { base, level: base.level, next: BASE + 1 };
    }
    store.put(patchBetween(last.level, level), [this.game, name, last.next]);
    this.kept.set(name, { base, level, next: last.next + 1 });
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => {
        this.kept.delete(name);
        reject(store.transaction.error);
      };
    });
  }

  /** Removes this page's draft of a scenario, and leaves another tab's. */
  async drop(name: string): Promise<void> {
    const store = await this.store('readwrite');
    if ((await done(store.get([this.game, name, OWNER]))) === this.owner) await done(store.delete(this.range(name)));
  }

  private range(name: string): IDBKeyRange {
    return IDBKeyRange.bound([this.game, name], [this.game, name, Infinity]);
  }

  private async store(mode?: IDBTransactionMode): Promise<IDBObjectStore> {
    return (await this.database).transaction(STORE, mode).objectStore(STORE);
  }
}

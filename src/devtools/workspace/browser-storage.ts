import type { Level } from '../editor/model/level.js';
import { applyPatch, isSame, type Patch } from '../json/tree.js';
import type { Entry, Storage } from './sharing.js';
import type { Draft } from './sheet.js';

const DATABASE = 'foxglow-editor';
const STORE = 'workspace';
const TAB = 'foxglow.tab';

const done = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const idOf = (game: string, { tab, key, order }: Entry): IDBValidKey => [game, tab, key, order];

/** Version 1 of the database kept each draft under `[game, scenario, n]`: its tab, its base, and then patches. */
async function adoptFormerDrafts(drafts: IDBObjectStore, store: IDBObjectStore): Promise<void> {
  for (const [game, name, index] of (await done(drafts.getAllKeys())) as [string, string, number][]) {
    if (index > 0) continue;
    const records = await done(drafts.getAll(IDBKeyRange.bound([game, name, 1], [game, name, Infinity])));
    const [{ level, text, revision }, ...patches] = records as [
      { level: Level } & Record<string, string | null>,
      ...Patch[],
    ];
    const work: Draft = {
      base: { origin: isSame(level, {}) ? 'new' : revision ? 'file' : 'inline', name, text: revision && text },
      name,
      level: patches.reduce(applyPatch, level),
      isDeleted: false,
      ...(!revision && text && { layout: text }),
    };
    const entry = { tab: '', key: JSON.stringify(['scenarios', name]), order: 0, work };
    store.put(entry, idOf(game, entry));
  }
  drafts.clear();
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE, 2);
  request.onupgradeneeded = ({ oldVersion }) => {
    const store = request.result.createObjectStore(STORE);
    if (oldVersion === 1) adoptFormerDrafts(store.transaction.objectStore('drafts'), store);
  };
  return done(request);
}

/** The session's storage may be forbidden or full. The page still asks before it is left with unstored work. */
function inSession<T>(use: (session: typeof sessionStorage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Names this tab, and holds a lock of that name while it is open. A duplicated tab finds its inherited name taken. */
async function claimTab(inherited?: string | null): Promise<string> {
  const name = inherited ?? `${TAB} ${Math.random()}`;
  const isFree = await new Promise((resolve, reject) => {
    const hold = (lock: Lock | null): unknown => {
      resolve(lock);
      return lock && new Promise(() => {});
    };
    navigator.locks.request(name, { ifAvailable: true }, hold).catch(reject);
  });
  if (!isFree) return claimTab();
  inSession((session) => session.setItem(TAB, name));
  return name;
}

let thisTab: Promise<string> | undefined;

/** A game's storage in IndexedDB, until the signal aborts. A page without HTTPS has no locks, and so sees no other tab. */
export function browserStorage(game: string, signal: AbortSignal): Storage {
  const channel = new BroadcastChannel(`${DATABASE} ${game}`);
  let database: Promise<IDBDatabase> | undefined;
  /** By id, so that a large level is read only once. */
  let known = new Map<string, Entry>();
  thisTab ??= claimTab(inSession((session) => session.getItem(TAB))).catch(() => TAB);
  signal.addEventListener('abort', () => channel.close());

  return {
    tab: thisTab,
    watch: (listener) => channel.addEventListener('message', listener),
    handOver(leave) {
      const key = `${TAB} ${game}`;
      const keep = (): unknown => inSession((session) => session.setItem(key, JSON.stringify(leave())));
      addEventListener('pagehide', keep, { signal });
      const left = inSession((session) => session.getItem(key));
      inSession((session) => session.removeItem(key));
      return JSON.parse(left ?? '[]');
    },
    async update(change) {
      const { held = [] } = (await navigator.locks?.query()) ?? {};
      database ??= openDatabase();
      const transaction = (await database).transaction(STORE, 'readwrite');
      const store = transaction.objectStore(STORE);
      const ids = await done(store.getAllKeys(IDBKeyRange.bound([game], [game, []])));
      const before = await Promise.all(ids.map((id) => known.get(String(id)) ?? done<Entry>(store.get(id))));
      const after = change(before, new Set(held.map(({ name = '' }) => name)));
      const [added, removed] = [
        after.filter((one) => !before.includes(one)),
        before.filter((one) => !after.includes(one)),
      ];
      // Should adding throw, nothing has been removed.
      for (const entry of added) store.put(entry, idOf(game, entry));
      for (const entry of removed) store.delete(idOf(game, entry));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      known = new Map(after.map((entry) => [String(idOf(game, entry)), entry]));
      if (added.length + removed.length > 0 && !signal.aborted) channel.postMessage(null);
    },
  };
}

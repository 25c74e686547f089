import { merge } from '../json/merge.js';
import { isSame } from '../json/tree.js';
import type { Work, Workspace } from './workspace.js';

/** One tab's version of one piece of work. It is never changed, only replaced. */
export interface Entry {
  readonly tab: string;
  readonly key: string;
  /** A later entry has a greater one. */
  readonly order: number;
  /** Left out where the tab has discarded what another still holds. */
  readonly work?: Work;
}

/** Changes that are not in the entries yet. `null` stands for work that was saved or discarded. */
export type Unstored = readonly (readonly [key: string, work: Work | null])[];

/** What the tabs of one game have in common. */
export interface Storage {
  /** This tab, which keeps its name through a reload. */
  readonly tab: Promise<string>;
  /** Replaces all entries with what `change` makes of them, in one transaction, and tells the other tabs. */
  update(change: (entries: readonly Entry[], openTabs: ReadonlySet<string>) => readonly Entry[]): Promise<void>;
  /** Calls back when another tab has changed the entries. */
  watch(listener: () => void): void;
  /** A reload does not wait for a transaction. Gives what this tab's last page left, and asks for it when this one goes. */
  handOver(leave: () => Unstored): Unstored;
}

/**
 * Keeps a workspace in the browser's storage, and in step with other tabs. Every tab shows the latest version of each
 * piece of work, and two that change it at once are merged. Only a save takes away the work of another tab that is
 * open: to discard it hides it here alone.
 */
export class Sharing {
  /** Resolves once the stored work has been taken up. */
  readonly ready: Promise<void>;
  /** Why the storage lacks some of the work, if it does. */
  problem: Error | undefined;
  /** Called after each try to store it. */
  onSynced: (() => void) | undefined;
  /** The work as it was when the workspace and the storage last agreed. */
  private agreed = new Map<string, Work>();
  /** Likewise, but only once that transaction is complete. */
  private stored = this.agreed;
  private readonly saved = new Set<string>();
  private running: Promise<void> | undefined;
  private isDue = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly storage: Storage,
  ) {
    workspace.listeners.add(() => this.since(this.agreed).length > 0 && this.sync());
    storage.watch(() => this.sync());
    const left = storage.handOver(() => this.since(this.stored));
    this.ready = this.sync().then(() => {
      for (const [key, work] of left) workspace.receive(key, work ?? undefined);
      workspace.setSources();
    });
  }

  /** Whether leaving the page would lose work. */
  get isUnsafe(): boolean {
    return this.since(this.stored).length > 0;
  }

  /** Notes that these pieces of work are in the files, so that no tab needs them. */
  markSaved(keys: readonly string[]): void {
    for (const key of keys) this.saved.add(key);
  }

  /** Resolves once the workspace and the storage agree, or `problem` says why they cannot. */
  sync(): Promise<void> {
    this.isDue = true;
    this.running ??= this.run();
    return this.running;
  }

  private since(former: ReadonlyMap<string, Work>): Unstored {
    const { work } = this.workspace;
    const keys = [...new Set([...former.keys(), ...work.keys()])];
    return keys.filter((key) => !isSame(former.get(key), work.get(key))).map((key) => [key, work.get(key) ?? null]);
  }

  private async run(): Promise<void> {
    const tab = await this.storage.tab;
    while (this.isDue) {
      this.isDue = false;
      try {
        await this.storage.update((entries, openTabs) => this.exchange(tab, entries, openTabs));
        this.stored = this.agreed;
        this.problem = undefined;
      } catch (error) {
        this.agreed = this.stored;
        this.isDue = false;
        this.problem = error as Error;
      }
      this.onSynced?.();
    }
    this.running = undefined;
  }

  /** Gives the workspace what is new in the entries, and gives the entries with what is new in the workspace. */
  private exchange(tab: string, entries: readonly Entry[], openTabs: ReadonlySet<string>): Entry[] {
    const { workspace } = this;
    const { work } = workspace;
    const agreed = new Map(this.agreed);
    const order = entries.reduce((least, entry) => Math.max(least, entry.order + 1), Date.now());
    let hasNews = false;
    const kept = [...new Set([...entries.map(({ key }) => key), ...work.keys(), ...agreed.keys()])].flatMap((key) => {
      const held = entries.filter((entry) => entry.key === key).sort((a, b) => b.order - a.order);
      const [was, mine] = [agreed.get(key), work.get(key)];
      const latest = held.find((entry) => entry.work)?.work;
      const isChanged = !isSame(was, mine);
      const shown = held.find((entry) => entry.work || entry.tab === tab)?.work;
      const isOvertaken = latest !== undefined && !isSame(was, latest);
      const now = !isChanged ? shown : isOvertaken ? this.merged(was, mine, latest) : mine;
      if (!isSame(now, mine)) {
        if (!workspace.receive(key, now)) return held;
        hasNews = true;
      }
      if (now) agreed.set(key, now);
      else agreed.delete(key);
      if (!isChanged) return latest ? held : [];
      const isSpent = this.saved.has(key) && !isOvertaken;
      const others = held.filter((entry) => !isSpent && entry.tab !== tab && openTabs.has(entry.tab));
      return now || others.some((entry) => entry.work) ? [...others, { tab, key, order, work: now }] : [];
    });
    this.agreed = agreed;
    this.saved.clear();
    if (hasNews) workspace.catchUp();
    return kept;
  }

  /** What two tabs have made of a piece of work since it was `was`. Where they clash, this one's is the later. */
  private merged(was: Work | undefined, mine: Work | undefined, theirs: Work): Work {
    if (!mine || 'path' in mine) return mine ?? theirs;
    const { name, level } = this.workspace.baseFrom(mine);
    return merge(was ?? { base: mine.base, name, level, isDeleted: false }, mine, theirs, true) as Work;
  }
}

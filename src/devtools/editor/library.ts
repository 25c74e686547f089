import { own } from '../../core/json.js';
import { type Game, scenarioData } from '../../world/game.js';
import * as server from '../server-link.js';
import { type Base, Drafts } from './drafts.js';
import { asLevel, holdsCode, isImported } from './model/copies.js';
import { formatFile } from './model/format.js';
import { History } from './model/history.js';
import type { Level } from './model/level.js';
import { parse, rewrite } from './model/rewrite.js';
import { isSame, merge } from './model/tree.js';

/** Where a scenario is written: in a JSON file of the project, in another tool's file, in code, or nowhere yet. */
export type Origin = 'file' | 'imported' | 'inline' | 'new';

const NO_BASE: Base = { level: {}, text: null, revision: null };

const baseOf = (file: server.FileText): Base => ({ ...file, level: parse(file.text) as Level });

function readable(file: server.FileText): Base | undefined {
  try {
    return baseOf(file);
  } catch {
    return undefined;
  }
}

/** A scenario that is open in the editor. */
export class Sheet {
  readonly history: History<Level>;

  constructor(
    public name: string,
    public origin: Origin,
    public base: Base,
  ) {
    this.history = new History(base.level);
  }

  get isDirty(): boolean {
    return !isSame(this.history.settled, this.base.level);
  }

  /** It can be viewed and played, but not changed. */
  get isLocked(): boolean {
    return this.origin === 'imported' || holdsCode(this.base.level);
  }

  /** The work here together with what a changed file holds, if they touch different things. */
  mergedWith(file: server.FileText): Level | undefined {
    const theirs = readable(file);
    return theirs && merge(this.base.level, this.history.settled, theirs.level);
  }

  /** What saving writes. */
  get text(): string {
    const { settled } = this.history;
    return this.base.text === null ? formatFile(settled) : rewrite(this.base.text, settled);
  }
}

/** A game's scenarios: their files, the open ones, and the drafts of those with unsaved work. */
export class Library {
  readonly sheets = new Map<string, Sheet>();
  /** Writes to the drafts that are under way. While there are any, or one has failed, leaving the page loses work. */
  keeping = 0;
  hasFailed = false;
  private sources: readonly server.ScenarioSource[] = [];
  private readonly drafts: Drafts;

  constructor(
    public game: Game,
    private readonly report: (error: Error) => void,
  ) {
    this.drafts = new Drafts(game.name);
  }

  get hasServer(): boolean {
    return server.canSave(this.game);
  }

  get names(): string[] {
    return [...new Set([...Object.keys(this.game.content.scenarios ?? {}), ...this.sheets.keys()])];
  }

  /** The game with every open scenario as it is now. */
  get edited(): Game {
    const open = [...this.sheets.values()].filter((sheet) => !sheet.isLocked);
    const levels = Object.fromEntries(open.map(({ name, history }) => [name, history.settled]));
    const { content } = this.game;
    return { ...this.game, content: { ...content, scenarios: { ...content.scenarios, ...levels } } };
  }

  fileOf(name: string): string | undefined {
    return this.sources.find((source) => source.name === name)?.file;
  }

  /** Opens the scenarios that have drafts, with their unsaved work as one step that can be undone. */
  async recover(): Promise<void> {
    await this.list();
    for (const name of await this.drafts.names().catch(() => [])) {
      const draft = await this.drafts.read(name);
      if (!draft) continue;
      const sheet = new Sheet(name, this.originOf(name), draft.base);
      sheet.history.commit(draft.level);
      this.sheets.set(name, sheet);
      await this.drafts.keep(name, draft.base, draft.level).catch(this.report);
      // Another tab may have saved this very work.
      const saved = sheet.origin === 'file' && (await this.read(name));
      if (saved && isSame(saved.level, draft.level)) this.adopt(sheet, saved);
    }
  }

  async open(name: string): Promise<Sheet> {
    const sheet = this.sheets.get(name) ?? new Sheet(name, this.originOf(name), await this.read(name));
    this.sheets.set(name, sheet);
    return sheet;
  }

  /** Follows a new version of the game. Scenarios without unsaved work take up what their files hold now. */
  async reload(game: Game): Promise<void> {
    this.game = game;
    await this.list();
    for (const sheet of this.sheets.values()) {
      if (sheet.isDirty || !own(game.content.scenarios, sheet.name)) continue;
      const { base } = sheet;
      const read = await this.read(sheet.name);
      const isNews = read.revision === null ? base.revision === null : read.revision !== base.revision;
      if (isNews && !sheet.isDirty && sheet.base === base) this.adopt(sheet, read);
    }
  }

  /** A scenario that has no file until it is saved. A copy starts from its original's text, comments and all. */
  async create(name: string, level: Level, text: string | null = null): Promise<Sheet> {
    await this.checkName(name);
    const sheet = new Sheet(name, 'new', { ...NO_BASE, text });
    Object.assign(sheet, { history: new History(level) });
    this.sheets.set(name, sheet);
    this.keep(sheet);
    return sheet;
  }

  /** Writes the file. If that is no longer the one that the work started from, writes nothing and gives it. */
  async save(sheet: Sheet): Promise<server.WriteResult> {
    const level = sheet.history.settled;
    const { text } = sheet;
    const file = this.fileOf(sheet.name) ?? (await server.scenarioFile(this.game, sheet.name));
    const result = await server.writeFile(this.game, file, text, sheet.base.revision);
    if (!result.saved) return result;
    Object.assign(sheet, { origin: 'file', base: { level, text, revision: result.revision } });
    this.keep(sheet);
    await this.list();
    return result;
  }

  /** Lets the next save replace a file that has changed or gone. Its comments and layout stay, if it can be read. */
  rebase(sheet: Sheet, file: server.FileText | null): void {
    sheet.base = (file && readable(file)) ?? { ...sheet.base, revision: file?.revision ?? null };
    this.keep(sheet);
  }

  /** Takes up a file's content, as a step that can be undone. */
  adopt(sheet: Sheet, file: server.FileText | Base): void {
    sheet.base = 'level' in file ? file : baseOf(file);
    sheet.history.commit(sheet.base.level);
    this.keep(sheet);
  }

  /** Goes back to what is saved. A scenario that never was is removed. */
  async revert(sheet: Sheet): Promise<void> {
    if (sheet.origin !== 'new') return this.adopt(sheet, await this.read(sheet.name));
    this.sheets.delete(sheet.name);
    await this.drafts.drop(sheet.name);
  }

  /** Renames a new scenario, or a saved one and its file. */
  async rename(sheet: Sheet, name: string): Promise<void> {
    const former = sheet.name;
    await this.checkName(name, former);
    if (sheet.origin !== 'new') {
      const from = this.fileOf(former);
      if (!from || sheet.origin !== 'file') throw new Error('Only a JSON file on a dev server can be renamed here');
      if (former === this.game.start) throw new Error(`The game's code starts in "${former}"; change that first`);
      const to = `${from.slice(0, from.lastIndexOf('/') + 1)}${name}.json`;
      const result = await server.renameFile(this.game, from, to, sheet.base.revision ?? '');
      if (!result.saved) throw new Error(`${from} has changed on disk; save or revert first`);
      this.adopt(sheet, await server.readFile(this.game, to));
      await this.list();
    }
    this.sheets.delete(former);
    this.sheets.set(name, Object.assign(sheet, { name }));
    this.keep(sheet);
    await this.drafts.drop(former);
  }

  /** Brings a scenario's draft up to date. */
  keep(sheet: Sheet): void {
    const { name, base, history } = sheet;
    this.keeping++;
    (sheet.isDirty ? this.drafts.keep(name, base, history.settled) : this.drafts.drop(name))
      .catch((error: Error | null) => {
        this.hasFailed = true;
        this.report(new Error(`This browser cannot keep a draft (${error?.name}), so save before you leave the page`));
      })
      .finally(() => this.keeping--);
  }

  private async checkName(name: string, former?: string): Promise<void> {
    const taken = this.names.find((other) => other !== former && other.toLowerCase() === name.toLowerCase());
    if (taken !== undefined) throw new Error(`There is already a scenario "${taken}"; choose another name`);
    if (/^$|^\.|[\\/]|^__proto__$/.test(name)) throw new Error('Give a name without slashes or a leading dot');
    if (this.hasServer) await server.scenarioFile(this.game, name);
  }

  /** While the server is down, the last list stands. */
  private async list(): Promise<void> {
    if (this.hasServer) this.sources = await server.listScenarios(this.game).catch(() => this.sources);
  }

  private originOf(name: string): Origin {
    const source = this.sources.find((known) => known.name === name);
    if (source) return source.editable ? 'file' : 'imported';
    if (!own(this.game.content.scenarios, name)) return 'new';
    return isImported(scenarioData(this.game.content, name)) ? 'imported' : 'inline';
  }

  /** The scenario's file; or, if that cannot be had, the scenario as the running game has it. */
  private async read(name: string): Promise<Base> {
    const { content } = this.game;
    const file = this.originOf(name) === 'file' ? this.fileOf(name) : undefined;
    const base = file && (await server.readFile(this.game, file).then(baseOf).catch(this.report));
    return base || { ...NO_BASE, level: asLevel(content, scenarioData(content, name)) };
  }
}

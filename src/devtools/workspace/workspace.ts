import { own } from '../../core/json.js';
import type { ParamValue } from '../../core/params.js';
import { type Game, scenarioData } from '../../world/definition/game.js';
import { createWorld } from '../../world/world.js';
import { asLevel, isImported } from '../editor/model/copies.js';
import type { Level } from '../editor/model/level.js';
import { parse } from '../json/rewrite.js';
import { applyPatch, getIn, isSame, type Path, setIn } from '../json/tree.js';
import type { Sources } from '../link-protocol.js';
import { linksTo, renamedIds, type Target } from './links.js';
import { Project } from './project.js';
import { type Base, type Draft, Sheet, type Tuned } from './sheet.js';

/** A tuned value that is in no scenario's draft. */
export interface Setting extends Tuned {
  /** The value that the game had, which may be inherited or a default. */
  readonly was: ParamValue;
  /** What the files themselves held at that place. */
  readonly filed: unknown;
}

/** What is stored of one unsaved setting or scenario. */
export type Work = Setting | Draft;

/** File systems allow 255 bytes, and a file that is being written has a longer name. */
const LONGEST_NAME = 190;

const keyOf = (path: Path): string => JSON.stringify(path);

/**
 * All of a game's unsaved changes, from the panel and the editor alike: settings by their place, and scenarios.
 * It is outside any world, and knows neither the page nor the server.
 */
export class Workspace {
  readonly settings = new Map<string, Setting>();
  /** The scenarios that were opened, changed or not. */
  readonly sheets = new Set<Sheet>();
  /** Each is called after any change. */
  readonly listeners = new Set<() => void>();
  project: Project;
  /** The level that the panel last made, so that a slider's whole drag is one step of undo. */
  private lastTuned: Level | undefined;
  /** The scenarios whose work another tab has taken away, until their files next change. */
  private readonly withdrawn = new WeakSet<Sheet>();

  constructor(
    /** The game as its files give it. */
    public game: Game,
    sources?: Sources,
  ) {
    this.project = new Project(sources);
  }

  get unsaved(): Sheet[] {
    return [...this.sheets].filter(({ isDirty }) => isDirty);
  }

  /** The scenarios as they will be named once all is saved. */
  get names(): string[] {
    const sheets = new Map([...this.sheets].map((sheet) => [sheet.base.name, sheet]));
    const filed = this.project.files.flatMap(({ scenario, isBroken }) => (isBroken ? [] : (scenario ?? [])));
    const all = new Set([...Object.keys(this.game.content.scenarios ?? {}), ...filed, ...sheets.keys()]);
    return [...all].filter((name) => !sheets.get(name)?.isDeleted).map((name) => sheets.get(name)?.name ?? name);
  }

  /** The changed values, which a running game can take up. */
  get tuning(): Tuned[] {
    const ofSheets = this.unsaved.flatMap(({ name, tuning, isDeleted }) =>
      isDeleted ? [] : tuning.map(({ path, value }) => ({ path: ['scenarios', name, ...path], value })),
    );
    return [...this.settings.values(), ...ofSheets];
  }

  /** The unsaved work, by a key that is the same in every tab. */
  get work(): Map<string, Work> {
    const drafts = this.unsaved.map(({ base, draft }) => [keyOf(['scenarios', base.name]), draft] as const);
    return new Map<string, Work>([...this.settings, ...drafts]);
  }

  /** A scenario by its present name. */
  open(name: string): Sheet {
    return (
      [...this.sheets].find((sheet) => sheet.name === name) ?? this.add(new Sheet(this.baseOf(name) ?? gone(name)))
    );
  }

  /** A scenario as the files have it; or, if its file cannot be read, as the game last had it. */
  baseOf(name: string): Base | undefined {
    const source = this.project.scenario(name);
    const { content } = this.game;
    const filed = this.filedAs(name);
    if (filed || !own(content.scenarios, name)) return filed;
    const data = scenarioData(content, name);
    const isForeign = source ? source.text === undefined : isImported(data);
    return {
      origin: isForeign ? 'imported' : source ? 'file' : 'inline',
      name,
      text: null,
      level: asLevel(content, data),
    };
  }

  /** A scenario as its file has it now, if it has one that can be read. */
  filedAs(name: string): Base | undefined {
    const source = this.project.scenario(name);
    if (source?.text === undefined || source.isBroken) return undefined;
    return { origin: 'file', name, text: source.text, level: this.project.read(source) as Level };
  }

  /** Sets a value, which the game has as `was` unless it is tuned already. */
  tune(path: Path, value: ParamValue, was: ParamValue): void {
    const sheet = path[0] === 'scenarios' ? this.open(String(path[1])) : undefined;
    if (sheet && sheet.base.origin !== 'inline' && !sheet.isLocked) {
      sheet.history[sheet.level === this.lastTuned ? 'amend' : 'commit'](setIn(sheet.level, path.slice(2), value));
      this.lastTuned = sheet.level;
    } else {
      const setting = { was, filed: this.project.valueAt(path), ...this.settings.get(keyOf(path)), path, value };
      if (value === setting.was) this.settings.delete(keyOf(path));
      else this.settings.set(keyOf(path), setting);
    }
    this.changed();
  }

  /** Takes back one of `tuning`. */
  untune(path: Path): void {
    if (!this.settings.delete(keyOf(path)) && path[0] === 'scenarios') {
      const { history, level, base } = this.open(String(path[1]));
      history.commit(setIn(level, path.slice(2), getIn(base.level, path.slice(2))));
    }
    this.changed();
  }

  /** Makes a step in a scenario, or goes back or forward one. Links follow an object whose id is changed. */
  edit(sheet: Sheet, step: Level | 'undo' | 'redo'): void {
    const before = sheet.level;
    if (typeof step === 'string') sheet.history[step]();
    else sheet.history.commit(step);
    for (const [id, to] of renamedIds(before, sheet.level)) this.relink({ scenario: sheet.name, id }, to, sheet);
    if (sheet.level !== before) this.changed();
  }

  /** A scenario that has no file until it is saved. A copy starts from its original's text, comments and all. */
  create(name: string, level: Level, layout: string | null = null): Sheet {
    this.checkName(name);
    const sheet = this.add(new Sheet({ origin: 'new', name, level: {}, text: null }, level, layout));
    this.changed();
    return sheet;
  }

  /** Renames a scenario. Links to it follow, in the files and in unsaved work. */
  rename(sheet: Sheet, name: string): void {
    this.checkName(name, sheet);
    this.checkNotStart(sheet);
    this.relink({ scenario: sheet.name }, name);
    sheet.name = name;
    if (sheet.base.origin === 'new') sheet.base = { ...sheet.base, name };
    this.changed();
  }

  /** Marks a scenario's file for removal, or takes that back. One that was never saved is gone at once. */
  delete(sheet: Sheet, isDeleted = true): void {
    this.checkNotStart(sheet);
    if (sheet.base.origin === 'new') this.sheets.delete(sheet);
    else sheet.isDeleted = isDeleted;
    this.changed();
  }

  /** Takes a scenario back to what is saved, as a step that can be undone. */
  discard(sheet: Sheet): void {
    if (sheet.name !== sheet.base.name) this.rename(sheet, sheet.base.name);
    this.edit(sheet, sheet.base.origin === 'new' ? sheet.level : sheet.base.level);
    this.drop(sheet);
    this.changed();
  }

  /** Lets the next save replace a scenario's file as it is now, with this level or else with the work as it is. */
  resolve(sheet: Sheet, level?: Level): void {
    const source = this.project.scenario(sheet.base.name);
    const theirs = this.filedAs(sheet.base.name);
    if (level) sheet.isDeleted = false;
    if (theirs) sheet.rebase(theirs, level ?? sheet.level);
    else sheet.base = { ...sheet.base, level: {}, text: source?.text ?? null, origin: source ? 'file' : 'new' };
    this.changed();
  }

  /** Notes that the files hold a setting. If its place was tuned further meanwhile, that is a change from there. */
  markSaved({ path, value, was }: Setting): void {
    const now = this.settings.get(keyOf(path))?.value ?? was;
    if (now === value) this.settings.delete(keyOf(path));
    else this.settings.set(keyOf(path), { path, value: now, was: value, filed: value });
  }

  /** Takes up another tab's or an earlier visit's work, or its absence. Says no while a stroke is under way there. */
  receive(key: string, work: Work | undefined): boolean {
    const sheet = [...this.sheets].find(({ base }) => keyOf(['scenarios', base.name]) === key);
    if (sheet && sheet.history.present !== sheet.level) return false;
    if (work && 'path' in work) this.settings.set(key, work);
    else if (work) {
      const { name, level, isDeleted, layout } = work;
      const base = this.baseFrom(work);
      const taker = sheet ?? this.add(new Sheet(base, base.origin === 'new' ? level : base.level));
      taker.rebase(base, level);
      Object.assign(taker, { name, isDeleted, layout: layout ?? base.text });
    } else if (sheet) {
      this.withdrawn.add(sheet);
      this.drop(sheet);
    } else this.settings.delete(key);
    return true;
  }

  /** What a draft started from. */
  baseFrom({ base }: Draft): Base {
    try {
      const level = base.text === null ? base.origin !== 'new' && this.baseOf(base.name)?.level : parse(base.text);
      return { ...base, level: level || {} };
    } catch {
      // The draft is to overwrite a file that has errors.
      return { ...base, level: {} };
    }
  }

  /** Follows the files. Where one changes a value that is tuned, the file wins. */
  setSources(sources = this.project.sources): void {
    if (sources !== this.project.sources) this.project = new Project(sources);
    for (const [key, { path, filed }] of this.settings) {
      const now = this.project.valueAt(path);
      if (now !== undefined && now !== filed) this.settings.delete(key);
    }
    this.catchUp();
  }

  setGame(game: Game): void {
    this.game = game;
    this.catchUp();
  }

  /** Lets each scenario take up what is saved now, unless that would touch unsaved work. */
  catchUp(): void {
    for (const sheet of this.sheets) this.follow(sheet);
    this.changed();
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }

  private add(sheet: Sheet): Sheet {
    this.sheets.add(sheet);
    return sheet;
  }

  /** Leaves a scenario with no unsaved work. */
  private drop(sheet: Sheet): void {
    Object.assign(sheet, { name: sheet.base.name, isDeleted: false });
    if (sheet.base.origin === 'new') this.sheets.delete(sheet);
    else sheet.history.commit(sheet.base.level);
    this.follow(sheet);
  }

  private follow(sheet: Sheet): void {
    const { base, name, level, isDirty, isDeleted, history } = sheet;
    const source = this.project.scenario(base.name) ?? this.project.scenario(name);
    if (source?.isBroken || source?.text === base.text || history.present !== level) return;
    const saved = source || base.text === null ? this.baseOf(source?.scenario ?? base.name) : undefined;
    if (!saved) {
      if (!isDirty || isDeleted) this.sheets.delete(sheet);
      return;
    }
    // Only a draft of the level waits for its author to be asked. Tuning alone goes on top of the new version.
    const isOnlyTuned = base.origin !== 'new' && !isDeleted && isSame(sheet.untuned, base.level);
    // Work that another tab saves may leave this one before its file arrives, which is no step for undo.
    if (this.withdrawn.delete(sheet) && !isDirty) history.retractTo(saved.level);
    if (saved.name === name && isSame(saved.level, sheet.level)) sheet.rebase(saved, sheet.level);
    else if (isOnlyTuned && saved.name === base.name) {
      const isUntouched = ({ path }: Tuned): boolean => getIn(saved.level, path) === getIn(base.level, path);
      const tuning = sheet.tuning.filter(isUntouched).map(({ path, value }) => [path, value] as const);
      sheet.rebase(saved, applyPatch(saved.level, tuning));
    }
  }

  /** Makes whatever names the target name another, in every step of undo; but in `edited`, in the last step only. */
  private relink(target: Target, to: string, edited?: Sheet): void {
    const world = createWorld(this.game, { scenario: '' });
    for (const { scenario, text, isBroken } of this.project.files) {
      const isOpen = [...this.sheets].some(({ base }) => base.name === scenario);
      if (scenario !== undefined && text !== undefined && !isBroken && !isOpen) this.open(scenario);
    }
    for (const sheet of this.sheets) {
      const relinked = (level: Level): Level =>
        linksTo(target, level, world, sheet.name).reduce((changed, path) => setIn(changed, path, to), level);
      if (sheet === edited) sheet.history.amend(relinked(sheet.level));
      else if (sheet.base.origin === 'file' || sheet.isDirty) sheet.history.map(relinked);
    }
    const filed = [...this.settings.values()].filter(({ path }) => this.project.homeOf(path));
    const content = filed.reduce((tuned, { path, value }) => setIn(tuned, path, value), this.game.content);
    for (const path of linksTo(target, content, world)) {
      if (this.project.homeOf(path)) this.tune(path, to, target.id ?? target.scenario);
    }
  }

  private checkNotStart({ name }: Sheet): void {
    if (name === this.game.start) throw new Error(`The game's code starts in "${name}"; change that first`);
  }

  private checkName(name: string, renamed?: Sheet): void {
    const others = [...this.sheets].filter((sheet) => sheet !== renamed);
    const files = this.project.files.flatMap(({ scenario }) => scenario ?? []);
    const ownNames = [renamed?.name, renamed?.base.name];
    const taken = [...this.names, ...files, ...others.map(({ base }) => base.name)].find(
      (other) => !ownNames.includes(other) && other.toLowerCase() === name.toLowerCase(),
    );
    if (taken !== undefined) {
      const mend = this.names.includes(taken) ? 'choose another name' : 'its name is free once that file is gone';
      throw new Error(`There is already a scenario "${taken}"; ${mend}`);
    }
    if (/^$|^\.|[\\/\p{Cc}]|^__proto__$/u.test(name)) throw new Error('Give a name without slashes or a leading dot');
    if (new Blob([name]).size > LONGEST_NAME) throw new Error('That name is too long for a file; shorten it');
  }
}

function gone(name: string): never {
  throw new Error(`There is no scenario "${name}"`);
}

import type { ParamValue } from '../../core/params.js';
import { holdsCode } from '../editor/model/copies.js';
import type { Level } from '../editor/model/level.js';
import { formatFile } from '../json/format.js';
import { CLASH, merge } from '../json/merge.js';
import { rewrite } from '../json/rewrite.js';
import { applyPatch, getIn, isSame, type Path } from '../json/tree.js';
import { History } from './undo.js';

/** A scenario as it is outside the workspace. */
export interface Base {
  /** Where it is written: in a JSON file of the project, in another tool's file, in code, or nowhere yet. */
  readonly origin: 'file' | 'imported' | 'inline' | 'new';
  readonly name: string;
  readonly level: Level;
  /** Its file's text; `null` if it has none that can be read. */
  readonly text: string | null;
}

/** The unsaved work on a scenario, as it is stored. */
export interface Draft {
  readonly base: Omit<Base, 'level'>;
  readonly name: string;
  readonly level: Level;
  readonly isDeleted: boolean;
  /** Left out if it is the base's text. */
  readonly layout?: string;
}

/** A value, and its place in the content: `['params', 'gravity', 'strength']` or `['types', 'bat', 'walk', 'speed']`. */
export interface Tuned {
  readonly path: Path;
  readonly value: ParamValue;
}

/** A scenario in the workspace, with its undo. Change it through the workspace. */
export class Sheet {
  readonly history: History<Level>;
  name: string;
  isDeleted = false;

  constructor(
    public base: Base,
    level = base.level,
    /**
     * The text that a save changes just enough. It outlasts the saves that are made from it, so that what is deleted,
     * saved and then undone gets its comments back.
     */
    public layout = base.text,
  ) {
    this.history = new History(level);
    this.name = base.name;
  }

  get level(): Level {
    return this.history.settled;
  }

  get isDirty(): boolean {
    const { base } = this;
    return base.origin === 'new' || this.isDeleted || this.name !== base.name || !isSame(this.level, base.level);
  }

  /** It can be viewed and played, but not changed. */
  get isLocked(): boolean {
    return this.base.origin === 'imported' || holdsCode(this.base.level);
  }

  /** What saving writes. */
  get text(): string {
    return this.layout === null ? formatFile(this.level) : rewrite(this.layout, this.level);
  }

  get draft(): Draft {
    const { name, level, isDeleted, layout } = this;
    const { level: _, ...base } = this.base;
    return { base, name, level, isDeleted, ...(layout !== null && layout !== base.text && { layout }) };
  }

  /** The parameters that it sets otherwise than its base, by their places in the level. A running game can take them. */
  get tuning(): Tuned[] {
    return Object.entries(this.level.params ?? {})
      .flatMap(([system, values]) => Object.keys(values).map((param) => ['params', system, param]))
      .map((path) => ({ path, value: getIn(this.level, path) as ParamValue }))
      .filter(({ path, value }) => value !== getIn(this.base.level, path));
  }

  /** The level without its `tuning`. */
  get untuned(): Level {
    return applyPatch(
      this.level,
      this.tuning.map(({ path }) => [path, getIn(this.base.level, path)]),
    );
  }

  /** The work here together with a changed base, if they touch different things. */
  mergedWith({ level }: Base): Level | undefined {
    const merged = merge(this.base.level, this.level, level);
    return merged === CLASH ? undefined : merged;
  }

  /** Goes on from another base, with a level, as a step that can be undone. */
  rebase(base: Base, level: Level): void {
    const isFromLayout = this.layout !== null && rewrite(this.layout, base.level) === base.text;
    if (!isFromLayout) this.layout = base.text ?? this.layout;
    this.base = base;
    if (level !== this.level) this.history.commit(level);
  }
}

import { parse } from '../json/rewrite.js';
import { getIn, type Path } from '../json/tree.js';
import type { Source, Sources } from '../link-protocol.js';

/** One of the game's own files, or the place for one that is not there yet. */
export type OwnFile = Pick<Source, 'file' | 'text'>;

/** Finds things in a game's content files. Without a dev server there are none. */
export class Project {
  private readonly values = new Map<OwnFile, unknown>();

  constructor(readonly sources: Sources | undefined) {}

  get files(): readonly Source[] {
    return this.sources?.files ?? [];
  }

  /** A data file that cannot be read, and so may hold anything. */
  get brokenData(): Source | undefined {
    return this.files.find(({ scenario, isBroken }) => scenario === undefined && isBroken);
  }

  scenario(name: string): Source | undefined {
    return this.files.find(({ scenario }) => scenario === name);
  }

  /** The value of a file that is not broken. */
  read(source: OwnFile): unknown {
    if (!this.values.has(source)) this.values.set(source, parse(source.text ?? '{}'));
    return this.values.get(source);
  }

  /** The data file that a value of the content belongs in. There is none for what is written in code or imported. */
  homeOf(path: Path): OwnFile | undefined {
    const data = this.files.filter(({ scenario, isBroken }) => scenario === undefined && !isBroken);
    const holding = (depth: number): Source | undefined =>
      data.find((source) => getIn(this.read(source), path.slice(0, depth)) !== undefined);
    if (path[0] !== 'params' || !this.sources) return holding(2);
    const file = `${this.sources.data}/params.json`;
    return holding(3) ?? holding(2) ?? data.find((source) => source.file === file) ?? holding(1) ?? { file };
  }

  /** What the data files hold at a place. */
  valueAt(path: Path): unknown {
    const home = this.homeOf(path);
    return home && getIn(this.read(home), path);
  }
}

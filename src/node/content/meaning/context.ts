import type { Content } from '../../../content/content.js';
import { own } from '../../../core/json.js';
import type { SpriteData } from '../../../render/sprite-data.js';
import { BUILT_IN_STATUSES } from '../../../rules/statuses.js';
import type { JsonPath } from '../../files/json.js';
import { quote } from '../../files/problem.js';
import type { Knowledge } from '../knowledge.js';
import { mendFor, type Report } from '../report.js';

const NOUNS = {
  sprites: 'sprite',
  tiles: 'tile',
  types: 'object type',
  automata: 'automaton',
  scripts: 'script',
  tweens: 'tween',
  statuses: 'status',
  particles: 'burst of particles',
  sounds: 'sound',
  scenarios: 'scenario',
} as const;

/** A section whose entries others refer to by name. */
export type Section = keyof typeof NOUNS;

/** What the checks of meaning share. The content may have gaps where its shape was bad. */
export class Context {
  constructor(
    readonly content: Content,
    readonly game: Knowledge | undefined,
    readonly report: Report,
    /** Whether a name may be defined in a file that could not be read. */
    readonly isExcused: (name: string) => boolean,
    /** Whether a value comes from another tool's file. */
    readonly isImported: (path: JsonPath) => boolean,
  ) {}

  has(section: Section, name: string): boolean {
    const isBuiltIn = section === 'statuses' && Object.hasOwn(BUILT_IN_STATUSES, name);
    return isBuiltIn || Object.hasOwn(this.content[section] ?? {}, name);
  }

  /** Reports a name that is in none of these sections. No name, or an empty one, refers to nothing and is fine. */
  refer(path: JsonPath, name: string | undefined, ...sections: Section[]): void {
    if (!name || sections.some((section) => this.has(section, name))) return;
    if (this.report.isFull || this.isExcused(name)) return;
    const names = sections.flatMap((section) => Object.keys(this.content[section] ?? {}));
    const folder = sections[0] === 'scenarios' ? 'add its file to scenarios/' : `add it to "${sections.at(-1)}"`;
    const noun = sections.map((section) => NOUNS[section]).join(' or ');
    const owner = path.length > 2 && path[0] !== 'scenarios' ? `${quote(String(path[1]))} has` : 'there is';
    this.report.error(path, `${owner} no ${noun} ${quote(name)}${mendFor(name, names, folder)}`);
  }

  /** Reports each unknown status in a text of names with spaces between. */
  referToStatuses(path: JsonPath, names: unknown): void {
    if (typeof names === 'string') for (const name of names.split(/[\s,]+/)) this.refer(path, name, 'statuses');
  }

  /** A sprite in its full form, if there is one of a good shape. */
  sprite(name: unknown): SpriteData | undefined {
    const sprite = typeof name === 'string' ? own(this.content.sprites, name) : undefined;
    return sprite && ('frames' in sprite ? sprite : { frames: [sprite] });
  }

  /** Reports a frame number that a sprite lacks. */
  checkFrame(path: JsonPath, sprite: unknown, frame: unknown): void {
    const count = this.sprite(sprite)?.frames.length;
    if (count === undefined || typeof frame !== 'number' || (frame >= 0 && frame < count)) return;
    const choice = count === 1 ? 'its only frame is 0' : `its frames are 0 to ${count - 1}`;
    this.report.error(path, `sprite ${quote(String(sprite))} has no frame ${frame}; ${choice}`);
  }

  /** Why a sprite cannot play an animation, if it cannot. */
  animationProblem(sprite: unknown, animation: unknown): string | undefined {
    const data = this.sprite(sprite);
    if (!data || !animation || typeof animation !== 'string' || this.report.isFull) return undefined;
    if (Object.hasOwn(data.animations ?? {}, animation)) return undefined;
    const mend = mendFor(animation, Object.keys(data.animations ?? {}), 'add it to the sprite\'s "animations"');
    return `sprite ${quote(String(sprite))} has no animation ${quote(animation)}${mend}`;
  }
}

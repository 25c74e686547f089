import { isAdded } from '../../core/added.js';
import { own } from '../../core/json.js';
import { type HashScope, hashOfParts, hashParts } from '../../world/state/hash.js';
import type { World } from '../../world/world.js';
import { contentSections, contentUsed } from '../content-used.js';
import { PART_DIGITS, REPLAY_VERSION, type ReplayData, shortHash } from './replay-format.js';

/** The first checkpoint at which a replay went another way than its recording. */
export interface Mismatch {
  /** The checkpoint's tick. The cause lies after the checkpoint before it. */
  readonly tick: number;
  /** What differs, such as `component position` or `resource score`. */
  readonly parts: readonly string[];
  /** The sections of the content, such as `params`, in which something that the run used has changed since. */
  readonly changedContent: readonly string[];
  /** All of that in a sentence or two. */
  readonly message: string;
}

const MOST_NAMED = 8;

/** The state that a replay's hashes cover. What its game or Foxglow has gained since is none of its business. */
export function scopeOf({ version, known = {} }: ReplayData): HashScope {
  if (version < 2) return (part, _key, declared) => !part.startsWith('clock ') && !(declared && isAdded(declared));
  const keys = new Map(Object.entries(known).map(([part, names]) => [part, new Set(names)]));
  return (part, key) => (key === undefined ? keys.has(part) : keys.get(part)?.has(key) === true);
}

/** How a world differs from one of a replay's checkpoints, if it does. */
export function compare(world: World, replay: ReplayData, checkpoint: number, scope: HashScope): Mismatch | undefined {
  const [tick, hash, digits] = replay.checkpoints[checkpoint];
  const now = hashParts(world, scope);
  if (hashOfParts(now) === hash) return undefined;
  const recorded = new Map(
    replay.parts.map((name, at) => [name, digits.slice(at * PART_DIGITS, (at + 1) * PART_DIGITS)]),
  );
  const parts = [...new Set([...replay.parts, ...Object.keys(now)])].filter(
    (name) => (recorded.get(name) ?? shortHash(undefined)) !== shortHash(now[name]),
  );
  const changed = changedContent(world, replay);
  const since = checkpoint > 0 ? ` (it still matched at tick ${replay.checkpoints[checkpoint - 1][0]})` : '';
  const sentences = [
    `The replay first differs at tick ${tick}${since}, in: ${parts.join(', ') || 'the overall hash'}.`,
    changed.length > 0
      ? `The content has changed since the recording: ${changed.slice(0, MOST_NAMED).join(', ')}.`
      : 'The content that it uses is as it was, so a system or an overridden parameter differs, or a system is not deterministic.',
  ];
  if (replay.version < REPLAY_VERSION) {
    sentences.push('It was recorded with an older Foxglow, and may have met a fault that has been mended since.');
  }
  const sections = [...new Set(changed.map((name) => name.split('.')[0]))];
  return { tick, parts, changedContent: sections, message: sentences.join(' ') };
}

function changedContent(world: World, { version, content, params }: ReplayData): string[] {
  if (version < 2) {
    const now = contentSections(world.game);
    return Object.keys({ ...now, ...content }).filter((section) => now[section] !== content[section]);
  }
  const overridden = Object.entries(params).flatMap(([system, values]) =>
    Object.keys(values).map((name) => `params.${system}.${name}`),
  );
  // What only one of the two runs has used is an effect of their parting, not its cause.
  return Object.entries(contentUsed(world))
    .filter(([name, hash]) => (own(content, name) ?? hash) !== hash && !overridden.includes(name))
    .map(([name]) => name);
}

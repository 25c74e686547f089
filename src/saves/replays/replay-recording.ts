import type { FullInput } from '../../core/input/input.js';
import { copyJson } from '../../core/json.js';
import type { Edit } from '../../world/edit.js';
import { hashOfParts, hashParts } from '../../world/state/hash.js';
import type { Watcher } from '../../world/watcher.js';
import type { Outcome, World } from '../../world/world.js';
import { checksum } from '../checksum.js';
import { contentUsed } from '../content-used.js';
import { describeWorld } from '../save.js';
import { checkSavedValues } from '../saved-values.js';
import {
  type Checkpoint,
  encodeRun,
  REPLAY_VERSION,
  type ReplayData,
  shortHash,
  stringifyReplay,
} from './replay-format.js';

const CHECKPOINT_SECONDS = 5;

/** Records a world as it is played. */
export interface Recorder {
  /** The replay so far, as JSON text. */
  replay(): string;
  /** Stops recording. `replay` then gives the run up to here. */
  stop(): void;
}

interface Moment {
  readonly tick: number;
  readonly outcome: Outcome;
  readonly parts: Readonly<Record<string, string>>;
}

/** A run from one starting state: input, edits and checkpoints, each by tick. */
export class Recording {
  readonly firstTick: number;
  /** The tick after the last one that has input. */
  endTick: number;
  /** In order of tick. */
  edits: [tick: number, edit: Edit][] = [];
  /** Each input holds from its tick until the next one's. */
  readonly #inputs: [tick: number, input: FullInput][] = [];
  #moments: Moment[] = [];
  /** Each part that a hash has covered, with its fields or keys. */
  readonly #known = new Map<string, Set<string>>();
  readonly #header: Pick<ReplayData, 'seed' | 'scenario' | 'params' | 'tuning' | 'start'>;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    const { seed, scenario, tuning, tick } = world;
    const isUntouched = tick === 0 && tuning.length === 0 && world.hash() === world.twin().hash();
    const start = isUntouched ? undefined : describeWorld(world);
    this.#header = { seed, scenario, params: copyJson(world.parameters.overrides), tuning, start };
    this.firstTick = tick;
    this.endTick = tick;
  }

  /** Notes the input of the tick that is about to run. */
  beforeTick(): void {
    this.addInput(this.#world.tick, this.#world.inputs.now);
  }

  addInput(tick: number, input: FullInput): void {
    if (this.#inputs.at(-1)?.[1] !== input) this.#inputs.push([tick, input]);
    this.endTick = tick + 1;
  }

  /** Whether `afterTick` hashes the world at this tick. */
  isCheckpoint(tick: number): boolean {
    return tick % Math.round(CHECKPOINT_SECONDS * this.#world.game.tickRate) === 0;
  }

  afterTick(): void {
    if (this.isCheckpoint(this.#world.tick)) this.#moments.push(this.#momentOf(this.#world));
  }

  /** Notes an edit made after the last tick. Of a slider's many values between two ticks, only the last counts. */
  addEdit(edit: Edit): void {
    const [lastTick, last] = this.edits.at(-1) ?? [];
    if (lastTick === this.endTick && last?.kind === 'param' && edit.kind === 'param' && last.name === edit.name) {
      this.edits.pop();
    }
    this.edits.push([this.endTick, edit]);
  }

  /** The input of a recorded tick. */
  inputAt(tick: number): FullInput {
    let low = 0;
    for (let high = this.#inputs.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.#inputs[middle][0] <= tick) low = middle;
      else high = middle - 1;
    }
    return this.#inputs[low][1];
  }

  /** Forgets what came after a tick. Tuning outlives a rewind, so later tuning moves back to that tick. */
  truncate(tick: number): void {
    this.endTick = tick;
    while ((this.#inputs.at(-1)?.[0] ?? -1) >= tick) this.#inputs.pop();
    this.#moments = this.#moments.filter((moment) => moment.tick <= tick);
    this.edits = this.edits
      .filter(([at, edit]) => at <= tick || edit.kind !== 'field')
      .map(([at, edit]) => [Math.min(at, tick), edit]);
  }

  /** The replay up to the end, where `world` must be, or must have failed to get to. */
  toText(world = this.#world): string {
    const { game } = world;
    if (this.#header.start) checkSavedValues(this.#world, this.#header.start);
    // A tick that threw has no state to check, and playing it back throws again.
    const last = { ...this.#momentOf(world), tick: this.endTick };
    const moments = [...this.#moments.filter(({ tick }) => tick < last.tick), last];
    const parts = [...new Set(moments.flatMap((moment) => Object.keys(moment.parts)))].sort();
    const checkpoints = moments.map(
      (moment): Checkpoint => [
        moment.tick,
        hashOfParts(moment.parts),
        parts.map((name) => shortHash(moment.parts[name])).join(''),
      ],
    );
    const input = this.#inputs.map(([tick, now], index, all) =>
      encodeRun((all[index + 1]?.[0] ?? this.endTick) - tick, now, all[index - 1]?.[1]),
    );
    return stringifyReplay({
      format: 'foxglow-replay',
      version: REPLAY_VERSION,
      game: game.name,
      content: contentUsed(world),
      known: Object.fromEntries(Array.from(this.#known, ([part, keys]) => [part, [...keys]])),
      outcome: last.outcome,
      ...this.#header,
      ...{ input, edits: this.edits, parts, checkpoints },
    });
  }

  #momentOf(world: World): Moment {
    const parts = hashParts(world, (part, key) => {
      const keys = this.#known.get(part) ?? new Set();
      this.#known.set(part, key === undefined ? keys : keys.add(key));
      return true;
    });
    return { tick: world.tick, outcome: world.outcome, parts };
  }
}

/**
 * Records a world's input and parameter changes from now on, with a hash every five seconds. Restoring a snapshot,
 * loading a save, or changing the world between two ticks starts the recording afresh from there.
 */
export function record(world: World): Recorder {
  let recording = new Recording(world);
  let sum = checksum(world);
  let finished: string | undefined;
  const restart = (): void => {
    recording = new Recording(world);
    sum = checksum(world);
  };
  // A tick that threw leaves the world changed, but its replay is to lead to that error.
  const current = (): Recording => {
    if (world.tick === recording.endTick && checksum(world) !== sum) restart();
    return recording;
  };
  // Only a sum on either side of the time between two calls of `step` can show that a store was written in it.
  const watcher: Watcher = {
    beforeSteps: current,
    beforeTick: () => recording.beforeTick(),
    afterTick: () => recording.afterTick(),
    afterSteps() {
      sum = checksum(world);
    },
    edited(edit) {
      recording.addEdit(edit);
      if (edit.kind !== 'param') sum = checksum(world);
    },
    restored: restart,
    rolledBack() {
      if (world.tick < recording.firstTick) return restart();
      recording.truncate(world.tick);
      sum = checksum(world);
    },
  };
  world.watchers.push(watcher);
  const replay = (): string => finished ?? current().toText();
  return {
    replay,
    stop() {
      if (world.watchers.includes(watcher)) world.watchers.splice(world.watchers.indexOf(watcher), 1);
      finished = replay();
    },
  };
}

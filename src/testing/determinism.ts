import type { Input } from '../core/input/input.js';
import { loadWorld } from '../saves/load.js';
import { decodeRun } from '../saves/replays/replay-format.js';
import { saveWorld } from '../saves/save.js';
import type { Game } from '../world/definition/game.js';
import { hashParts } from '../world/state/hash.js';
import { createWorld, type World, type WorldOptions } from '../world/world.js';
import { randomInput } from './random-input.js';
import type { Script } from './script.js';

/** How a game is checked. */
export interface DeterminismOptions extends WorldOptions {
  /** The length of the seeded random input. Default 600. */
  readonly ticks?: number;
  /** Input to play instead. */
  readonly script?: Script;
}

/** How often the state moves to a fresh world. */
const MOVES = 12;
/** A hash costs as much as many ticks. So the worlds are compared on each tick just after a move, and then on every few. */
const CLOSE_TICKS = 12;
const STRIDE = 7;

/** These differ between runs, or in their last bits between engines. */
const FORBIDDEN: readonly [owner: object, label: string, names: string, mend: string][] = [
  [Math, 'Math', 'random', "use world.random('name')"],
  [Math, 'Math', 'sin cos atan2 exp log pow hypot', "it differs between engines, so import Foxglow's own"],
  [Math, 'Math', 'tan asin acos atan sinh cosh tanh cbrt log2 log10 log1p expm1', 'it differs between engines'],
  [Date, 'Date', 'now', 'count world.tick instead'],
  [performance, 'performance', 'now', 'count world.tick instead'],
];

/**
 * Plays a game straight, and beside that again, moving the state to a fresh world now and then by
 * snapshot and by save. Throws an error that names the system which keeps hidden state, reads the
 * clock, uses `Math.random` or engine-dependent `Math`, or changes the world while it draws.
 */
export function checkDeterminism(game: Game, options: DeterminismOptions = {}): void {
  const runs = options.script ?? randomInput(game, options.seed ?? 1, options.ticks ?? 600);
  const inputs = runs.flatMap((run) => Array<Input>(run[0]).fill(decodeRun([...run])));
  const interval = Math.max(1, Math.floor(inputs.length / MOVES));
  guarded(() => {
    const suspicion = compare(game, options, inputs, Infinity, interval);
    if (!suspicion) return;
    // A hash after each system costs dozens of ticks, so only a second run, and only near the fault, takes those.
    const { actor, tick, parts } =
      compare(game, options, inputs.slice(0, suspicion.tick + 1), suspicion.since, interval) ?? suspicion;
    throw new Error(
      `${actor} gave two results from one state on tick ${tick}${parts.length > 0 ? ` (in ${parts.join(', ')})` : ''}. ` +
        'It keeps state outside the world, such as a variable in its setup or module; move that to a component or resource',
    );
  });
}

/** Where two worlds were first seen to differ, and since which tick they may have. */
interface Difference {
  readonly actor: string;
  readonly tick: number;
  readonly since: number;
  readonly parts: readonly string[];
}

/** Plays the two worlds side by side. From the tick `closelyFrom` on, it compares them after each system. */
function compare(
  game: Game,
  options: WorldOptions,
  inputs: readonly Input[],
  closelyFrom: number,
  interval: number,
): Difference | undefined {
  const straight = createWorld(game, options);
  let moved = createWorld(game, options);
  let since = 0;
  for (const [tick, input] of inputs.entries()) {
    if (tick > 0 && tick % interval === 0) {
      checkDrawing(straight);
      moved = createWorld(game, options);
      if ((tick / interval) % 2) moved.restore(straight.snapshot());
      else loadWorld(moved, saveWorld(straight));
    }
    const age = tick % interval;
    const isChecked = age < CLOSE_TICKS || tick % STRIDE === 0 || age === interval - 1 || tick === inputs.length - 1;
    const play =
      tick >= closelyFrom
        ? traceTick
        : (world: World): Trace => {
            world.step(1, input);
            return isChecked ? [['A system', world.hash()]] : [];
          };
    const [expected, actual] = [straight, moved].map((world) => play(world, input));
    const [actor] = expected.find(([, hash], index) => hash !== actual[index]?.[1]) ?? [];
    if (actor) {
      const [theirs, ours] = [straight, moved].map((world) => hashParts(world));
      const parts = Object.keys({ ...theirs, ...ours }).filter((name) => theirs[name] !== ours[name]);
      return { actor, tick, since, parts };
    }
    if (isChecked) since = tick + 1;
  }
  return undefined;
}

type Trace = [actor: string, hash: string][];

/** Steps once, and returns who acted and the hash after each. */
function traceTick(world: World, input: Input): Trace {
  const trace: Trace = [];
  let actor = 'Starting the world';
  // A system's events and spawns show only when it has returned, so each hash is taken as the next one starts.
  world.schedule.around = (name, run) => {
    trace.push([actor, world.hash()]);
    actor = `System "${name}"`;
    run();
  };
  world.step(1, input);
  world.schedule.around = undefined;
  return [...trace, [actor, world.hash()]];
}

function checkDrawing(world: World): void {
  world.schedule.around = (_name, run) => {
    const before = world.hash();
    run();
    if (world.hash() !== before) throw new Error('it changed the world while drawing; do that in a system of its own');
  };
  world.draw();
  world.schedule.around = undefined;
}

/** Runs an action during which the forbidden functions throw. The world's error then names the system. */
function guarded<T>(action: () => T): T {
  const undo = FORBIDDEN.flatMap(([owner, label, names, mend]) =>
    names.split(' ').map((name) => {
      const original = Object.getOwnPropertyDescriptor(owner, name);
      const value = (): never => {
        throw new Error(`it calls ${label}.${name}; ${mend}`);
      };
      Object.defineProperty(owner, name, { value, configurable: true });
      return () => (original ? Object.defineProperty(owner, name, original) : Reflect.deleteProperty(owner, name));
    }),
  );
  try {
    return action();
  } finally {
    for (const restore of undo) restore();
  }
}

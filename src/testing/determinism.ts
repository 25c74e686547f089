import type { Input } from '../core/input.js';
import { loadWorld } from '../saves/load.js';
import { decodeRun } from '../saves/replay-format.js';
import { saveWorld } from '../saves/save.js';
import type { Game } from '../world/game.js';
import { hashParts } from '../world/hash.js';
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

const MOVES = 12;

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
  const fresh = (): World => guarded(() => createWorld(game, options));
  const straight = fresh();
  let moved = fresh();
  const interval = Math.max(1, Math.floor(inputs.length / MOVES));

  inputs.forEach((input, tick) => {
    if (tick > 0 && tick % interval === 0) {
      checkDrawing(straight);
      moved = fresh();
      if ((tick / interval) % 2) moved.restore(straight.snapshot());
      else loadWorld(moved, saveWorld(straight));
    }
    const [expected, actual] = [straight, moved].map((world) => guarded(() => traceTick(world, input)));
    const at = expected.findIndex(([, hash], index) => hash !== actual[index][1]);
    if (at < 0) return;
    const [theirs, ours] = [straight, moved].map((world) => hashParts(world));
    const parts = Object.keys({ ...theirs, ...ours }).filter((name) => theirs[name] !== ours[name]);
    throw new Error(
      `${expected[at][0]} gave two results from one state on tick ${tick}${parts.length > 0 ? ` (in ${parts.join(', ')})` : ''}. ` +
        'It keeps state outside the world, such as a variable in its setup or module; move that to a component or resource',
    );
  });
}

/** Steps once, and returns who acted and the hash after each. */
function traceTick(world: World, input: Input): [actor: string, hash: string][] {
  const trace: [string, string][] = [];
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
  guarded(() => world.draw());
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

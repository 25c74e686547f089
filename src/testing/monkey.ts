import { decodeRun } from '../saves/replays/replay-format.js';
import type { Game } from '../world/definition/game.js';
import { createWorld, type World, type WorldOptions } from '../world/world.js';
import { randomInput } from './random-input.js';
import { describeScene } from './scene-text.js';
import { lengthOf, replayOf, type Script, withLength } from './script.js';
import { shorten } from './shorten.js';

/** How a monkey plays. `seed` decides both the world and the input. */
export interface MonkeyOptions extends WorldOptions {
  /** Default 10,000. */
  readonly ticks?: number;
  /** What must be true after every tick, by name. It fails by giving false, 0 or null, or by throwing as `expect` does. */
  readonly invariants?: Readonly<Record<string, (world: World) => unknown>>;
}

/** What a monkey found. */
export interface MonkeyFailure {
  /** What went wrong, and the scene then. */
  readonly message: string;
  /** The length of the shortened replay. */
  readonly ticks: number;
  /** Leads to the failure. Write it to a file for `foxglow replay`. */
  readonly replay: string;
}

/** The simulation that shortening may spend, as a multiple of the first failing run and as a floor in ticks. */
const SHORTENING_EFFORT = 30;
const SHORTENING_FLOOR = 200_000;

interface Fault {
  /** The same for the same fault at another tick. */
  readonly identity: string;
  readonly message: string;
  readonly runs: Script;
}

/**
 * Plays seeded random input until an invariant breaks, a system throws or a field is NaN, and then
 * shortens the input that led there. Returns nothing if all went well.
 */
export function monkey(game: Game, options: MonkeyOptions = {}): MonkeyFailure | undefined {
  const { ticks = 10_000, seed = 1 } = options;
  const invariants = Object.entries(options.invariants ?? {});
  const world = createWorld(game, options);
  const start = world.snapshot();
  let spent = 0;

  function firstFault(runs: Script): Fault | undefined {
    for (const [index, run] of runs.entries()) {
      const input = decodeRun(run);
      for (let done = 1; done <= run[0]; done++) {
        let identity = '';
        try {
          spent++;
          world.step(1, input);
          checkNumbers(world);
          for (const [name, holds] of invariants) {
            identity = `"${name}" does not hold`;
            const result = holds(world);
            if (!result && result !== undefined) throw new Error(identity);
          }
        } catch (error) {
          const { message } = error as Error;
          return {
            identity: identity || message.replace(/\d+/g, ''),
            message: message.includes(identity) ? message : `${identity}: ${message}`,
            runs: [...runs.slice(0, index), withLength(run, done)],
          };
        }
      }
    }
    return undefined;
  }

  const found = firstFault(randomInput(game, seed, ticks));
  if (!found) return undefined;
  const budget = Math.max(SHORTENING_FLOOR, spent * SHORTENING_EFFORT);
  const reach = (runs: Script): Script | undefined => {
    const fault = firstFault(runs);
    return fault?.identity === found.identity ? fault.runs : undefined;
  };
  let best = found.runs;
  for (best of shorten(world, start, best, reach)) if (spent > budget) break;
  world.restore(start);
  const { message } = firstFault(best) ?? found;
  const replay = replayOf(createWorld(game, options), best);
  return { message: `${message}\n\n${describeScene(world)}`, ticks: lengthOf(best), replay };
}

function checkNumbers(world: World): void {
  for (const { component, columns, end } of world.entities.tables.values()) {
    if (end === 0) continue;
    for (const { name, field, data } of columns) {
      if (field.kind !== 'f64' && field.kind !== 'f32') continue;
      for (let entity = 1; entity < end; entity++) {
        if (Number.isNaN(data[entity])) throw new Error(`${component.name}.${name} of entity ${entity} is NaN`);
      }
    }
  }
}

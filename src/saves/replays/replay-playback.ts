import { checkInput, type Input } from '../../core/input/input.js';
import { checkParams, type ParamSettings } from '../../core/params.js';
import { explained } from '../../core/suggest.js';
import { declaredParams, type Game } from '../../world/definition/game.js';
import { applyEdit } from '../../world/edit.js';
import { createWorld, type World } from '../../world/world.js';
import { loadSaveData } from '../load.js';
import { parseExact } from '../stored-json.js';
import { compare, type Mismatch, scopeOf } from './mismatch.js';
import { checkReplayData, decodeRun } from './replay-format.js';

/** A replay being played back in a world of its own. */
export interface Playback {
  /** To read and draw. Only the playback's own `step` should move it on. */
  readonly world: World;
  /** Set from the first checkpoint that differs. The replay plays on regardless. */
  readonly mismatch: Mismatch | undefined;
  /** Plays some ticks, or all the rest. Returns whether any are left. */
  step(ticks?: number): boolean;
}

/**
 * Opens what a recorder wrote, ready at its first tick. `params` win over those recorded at the
 * start. A file that is cut, foreign or newer throws an error that says so.
 */
export function openReplay(game: Game, text: string, options: { readonly params?: ParamSettings } = {}): Playback {
  return explained('Cannot open the replay', () => playReplayData(game, parseExact(text), options.params));
}

export function playReplayData(game: Game, value: unknown, params: ParamSettings = {}): Playback {
  const replay = checkReplayData(value, game);
  checkParams(declaredParams(game.systems), replay.params);
  const world = createWorld(game, { seed: replay.seed, scenario: replay.scenario, params: replay.params });
  for (const system in params) {
    for (const name in params[system]) world.setParam(`${system}.${name}`, params[system][name]);
  }
  for (const edit of replay.tuning) applyEdit(world, edit);
  if (replay.start) loadSaveData(world, replay.start);

  const endTick = replay.checkpoints[replay.checkpoints.length - 1][0];
  const scope = scopeOf(replay);
  let mismatch: Mismatch | undefined;
  let nextRun = 0;
  let nextEdit = 0;
  let nextCheckpoint = 0;
  let runEnd = world.tick;
  let input: Input = {};

  function applyEdits(): void {
    while (replay.edits[nextEdit]?.[0] === world.tick) applyEdit(world, replay.edits[nextEdit++][1]);
  }

  /** The last checkpoint was taken when the replay was written, so it follows the edits of its tick. */
  function reachTick(): void {
    if (world.tick === endTick) applyEdits();
    for (; replay.checkpoints[nextCheckpoint]?.[0] === world.tick; nextCheckpoint++) {
      mismatch ??= compare(world, replay, nextCheckpoint, scope);
    }
    applyEdits();
  }

  reachTick();
  return {
    world,
    get mismatch() {
      return mismatch;
    },
    step(ticks = Infinity) {
      for (let done = 0; done < ticks && world.tick < endTick; done++) {
        while (world.tick >= runEnd) {
          const run = replay.input[nextRun++];
          runEnd += run[0];
          input = decodeRun(run);
          checkInput(game.actions, input);
        }
        world.step(1, input);
        reachTick();
      }
      return world.tick < endTick;
    },
  };
}

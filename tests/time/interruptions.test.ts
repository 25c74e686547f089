// The released games know nothing of clocks, so nothing that a clock does to them may change how they end.
import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { createWorld, loadWorld, saveWorld } from 'foxglow';
import { loadGame } from 'foxglow/node';
import { afterAll, describe, expect, test } from 'vitest';
import { decodeRun } from '../../src/saves/replays/replay-format.js';
import { randomInput } from '../../src/testing/random-input.js';
import { playableScenarios } from '../../src/world/definition/game.js';
import { extractGames, hasCommit } from '../compatibility/released-games.js';

const RELEASE = 'fde12e6';
const TICKS = 300;

/** Each stops play for some steps, and gives what ends that. */
const STOPS = {
  pause(clock) {
    clock.paused = true;
    return () => Object.assign(clock, { paused: false });
  },
  hold(clock) {
    clock.hold('menu');
    return () => clock.release('menu');
  },
  freeze(clock, steps) {
    clock.freeze(steps);
    return () => {};
  },
  slow(clock) {
    clock.rate = 0.1;
    return () => Object.assign(clock, { rate: 1 });
  },
};

const interruption = fc.record({
  how: fc.constantFrom(...Object.keys(STOPS)),
  steps: fc.integer({ min: 1, max: 9 }),
  reloads: fc.integer({ min: 0, max: 7 }).map((roll) => roll === 0),
});

function ending(world) {
  const { tick, enteredAt, clocks, ...state } = JSON.parse(saveWorld(world));
  return { state, picture: Buffer.from(world.draw().pixels).toString('base64'), ticks: world.clock().tick };
}

describe.skipIf(!hasCommit(RELEASE))('however often it is paused, frozen, saved and loaded', () => {
  let released;
  afterAll(() => rmSync(released.root, { recursive: true }));

  test.each(['fox', 'island', 'snakes', 'breakout', 'shooter', 'sokoban'])('%s ends the same', async (name) => {
    released ??= extractGames(RELEASE);
    const game = await loadGame(released.games[name]);
    const plans = fc.array(fc.tuple(fc.integer({ min: 1, max: TICKS - 1 }), interruption), {
      minLength: 20,
      maxLength: 40,
    });
    const property = fc.property(
      fc.constantFrom(...playableScenarios(game)),
      fc.nat(),
      plans,
      (scenario, seed, plan) => {
        const inputs = randomInput(game, seed, TICKS).flatMap((run) =>
          Array(run[0]).fill(decodeRun(run.filter((item) => item !== 'cancel'))),
        );
        const [straight, world] = [0, 1].map(() => createWorld(game, { scenario, seed }));
        const stops = new Map(plan);
        inputs.forEach((input, tick) => {
          if (stops.has(tick)) {
            const { how, steps, reloads } = stops.get(tick);
            const goOn = STOPS[how](world.clock(), steps);
            world.step(steps, inputs[tick - 1]);
            if (reloads) loadWorld(world, saveWorld(world));
            goOn();
          }
          for (const each of [straight, world]) each.step(1, input);
        });
        expect(world.tick).toBeGreaterThan(TICKS);
        expect(ending(world)).toEqual(ending(straight));
      },
    );
    fc.assert(property, { numRuns: 3, seed: 11, endOnFailure: true });
  });
});

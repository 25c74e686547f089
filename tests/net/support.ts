import { defineGame, defineResource, defineSystem, openReplay, Player, platformer, Sound } from 'foxglow';
import { badLink } from 'foxglow/testing';
import { RandomStream } from '../../src/core/random.js';

export const roughLink = (seed = 1) => badLink({ seed, latency: [50, 83], loss: 0.1, doubling: 0.05 });

/** A hall that is four screens wide, with three players far apart. */
export const hall = defineGame({
  name: 'hall',
  capacity: 128,
  systems: platformer,
  content: {
    legend: {
      '#': { solid: true },
      ...Object.fromEntries([1, 2, 3].map((number) => [number, { type: 'hero', player: { number } }])),
    },
    types: { hero: { player: {}, box: { width: 10, height: 14 }, body: {}, weight: {}, walk: {}, jump: {} } },
    scenarios: {
      hall: [`#${'1'.padStart(12)}${'2'.padStart(26)}${'3'.padStart(26)}${'#'.padStart(15)}`, '#'.repeat(80)],
    },
  },
});

export const placeOf = (world, number) =>
  world.query(Player).entities.find((e) => world.get(e, Player).number === number);

export const Presses = defineResource('presses', { counts: [0, 0, 0, 0] });

/** Counts each player's presses of `fire`, with a sound for each. The first to reach `goal` wins. */
export const counter = (goal = Infinity, ...more) =>
  defineGame({
    name: 'counter',
    systems: [
      defineSystem({
        name: 'count',
        setup(world) {
          const { counts } = world.resource(Presses);
          const sounds = world.events(Sound);
          return () => {
            counts.forEach((_, index) => {
              if (!world.input.of(index + 1).pressed('fire')) return;
              sounds.emit({ name: `shot${index + 1}` });
              if (++counts[index] >= goal) world.end('won');
            });
          };
        },
      }),
      ...more,
    ],
  });

/** Seeded input for each player, which changes about ten times a second. */
export function fidget(seed) {
  const random = new RandomStream('fidget', seed);
  const inputs = [];
  return (player) => {
    if (!inputs[player] || random.chance(0.15)) {
      inputs[player] = {
        held: ['left', 'right', 'jump', 'fire'].filter(() => random.chance(0.4)),
        axes: { x: random.chance(0.2) ? random.range(-1, 1) : 0 },
        pointer: random.chance(0.2) ? { x: random.int(0, 319), y: random.range(0, 180) } : undefined,
      };
    }
    return inputs[player];
  };
}

/** The hash of each peer's replay at the last tick that all have confirmed. Each replay must match its own checkpoints. */
export function replayedHashes(game, peers) {
  const common = Math.min(...peers.map((peer) => peer.confirmed));
  return peers.map((peer) => {
    const playback = openReplay(game, peer.replay());
    playback.step(common);
    const hash = playback.world.hash();
    playback.step();
    if (playback.mismatch) throw new Error(playback.mismatch.message);
    return hash;
  });
}

import { createWorld } from 'foxglow';
import { check, interleave, ratio } from '../measure.js';
import { CAST } from '../work/cast.js';
import { castGame, spawnCast } from '../work/cast-game.js';
import { spawnSwarm, swarmGame } from '../work/swarm-game.js';

/** For each row, what it adds to the `Sprite` of a member of the cast. */
const LOOKS = {
  mixedSprites: () => ({}),
  tintedSprites: ({ colour, brightness }) => ({ colour, brightness }),
  scaledSprites: () => ({ scale: 2 }),
  turnedSprites: ({ angle }) => ({ angle }),
  seeThroughSprites: () => ({ opacity: 0.5 }),
};

/** The time of `world.draw()` for each look, over that for as many sprites of one plain image. */
export function looks() {
  const worlds = [
    ['plain', spawnSwarm(createWorld(swarmGame(CAST)))],
    ...Object.entries(LOOKS).map(([key, lookOf]) => [key, spawnCast(createWorld(castGame()), lookOf)]),
  ];
  const { plain, ...times } = interleave(
    Object.fromEntries(worlds.map(([key, world]) => [key, () => world.draw()])),
    30,
  );

  const pictures = worlds.map(([, world]) => world.draw().pixels);
  pictures.forEach((pixels, index) => {
    const [key] = worlds[index];
    check(pixels.filter((byte) => byte & 31).length > pixels.length * 0.4, `the screen of ${key} is bare`);
    const changed = pixels.filter((byte, at) => byte !== pictures[1][at]).length;
    check(index === 1 || changed > pixels.length / 3, `${key} looks like mixedSprites`);
  });
  return Object.fromEntries(Object.entries(times).map(([key, time]) => [key, ratio(time, plain)]));
}

import {
  Box,
  createWorld,
  defineGame,
  defineSystem,
  Lifetime,
  movement,
  Position,
  Sprite,
  topDown,
  Velocity,
} from 'foxglow';
import { check, figure, interleave, ratio } from '../measure.js';
import { seeded } from '../work/random.js';
import { BALL_ROWS } from '../work/swarm.js';

const COUNT = 50_000;
const CHURN = 200;

/** Moving sprites, each with one of the `extras`. While `churns`, some from all over the list are replaced on each tick. */
function sprites(systems, extras, churns) {
  const random = seeded();
  const spawn = (world) =>
    world.spawn(
      Position({ x: random(0, 4000), y: random(0, 4000) }),
      Velocity({ x: random(-60, 60), y: random(-60, 60) }),
      Sprite({ image: 'ball' }),
      extras[Math.floor(random(0, extras.length))],
    );
  let replaced = 0;
  const replace = defineSystem({
    name: 'replace',
    setup(world) {
      const all = world.query(Sprite);
      return () => {
        if (!churns) return;
        const { entities } = all;
        for (let i = 0; i < CHURN; i++) {
          const victim = entities[Math.floor((random(i, i + 1) * COUNT) / CHURN)];
          world.despawn(victim);
          if (!world.exists(victim) && spawn(world)) replaced++;
        }
      };
    },
  });
  const content = { sprites: { ball: BALL_ROWS } };
  const world = createWorld(
    defineGame({ name: 'churn', systems: [replace, systems], capacity: COUNT + CHURN, content }),
  );
  for (let i = 0; i < COUNT; i++) spawn(world);
  const isWhole = () =>
    world.query(Sprite, Velocity).entities.length === COUNT && replaced === (churns ? world.tick * CHURN : 0);
  return { tick: () => world.step(), isWhole };
}

function compare(systems, extras = [[]]) {
  const sides = [sprites(systems, extras, false), sprites(systems, extras, true)];
  const { quiet, busy } = interleave({ quiet: sides[0].tick, busy: sides[1].tick });
  check(sides[0].isWhole() && sides[1].isWhole(), 'sprites were lost, or not replaced');
  return ratio(busy, quiet, `; ${figure(((busy - quiet) * 1000) / CHURN)} µs each`);
}

export const spawning = () => ({ spawning: compare(topDown) });
export const spawningMixed = () => ({ spawningMixed: compare(topDown, [[], Box(), Lifetime({ seconds: 1000 })]) });
export const spawningBare = () => ({ spawningBare: compare(movement) });

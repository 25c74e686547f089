import { createWorld, defineGame, defineSystem, movement, Position, Sprite, topDown, Velocity } from 'foxglow';
import { check, figure, interleave, ratio } from '../measure.js';
import { seeded } from '../work/random.js';
import { BALL_ROWS } from '../work/swarm.js';

const COUNT = 50_000;
const CHURN = 200;

/** Moving sprites, of which `churn` from all over the list are replaced on each tick. */
function churning(systems, churn) {
  const random = seeded();
  const spawn = (world) =>
    world.spawn(
      Position({ x: random(0, 4000), y: random(0, 4000) }),
      Velocity({ x: random(-60, 60), y: random(-60, 60) }),
      Sprite({ image: 'ball' }),
    );
  let replaced = 0;
  const replace = defineSystem({
    name: 'replace',
    setup(world) {
      const sprites = world.query(Sprite);
      return () => {
        const { entities } = sprites;
        for (let i = 0; i < churn; i++) {
          const victim = entities[Math.floor((random(i, i + 1) * COUNT) / churn)];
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
  const verify = () =>
    check(
      world.query(Sprite, Velocity).entities.length === COUNT && replaced === world.tick * churn,
      'sprites are lost',
    );
  return { tick: () => world.step(), verify };
}

export function spawning() {
  const sides = [churning(topDown, 0), churning(topDown, CHURN), churning(movement, 0), churning(movement, CHURN)];
  const [quiet, busy, bareQuiet, bareBusy] = Object.values(interleave({ ...sides.map(({ tick }) => tick) }));
  for (const { verify } of sides) verify();
  const each = (extra) => `; ${figure((extra * 1000) / CHURN)} µs for each replaced`;
  return {
    spawning: ratio(busy, quiet, each(busy - quiet)),
    spawningBare: ratio(bareBusy, bareQuiet, each(bareBusy - bareQuiet)),
  };
}

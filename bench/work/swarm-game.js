import { defineGame, defineSystem, movement, Position, paletteRender, Sprite, Velocity } from 'foxglow';
import { BALL_ROWS, LEG, PALETTE, SCREEN, swarm } from './swarm.js';

export const turnBack = defineSystem({
  name: 'turnBack',
  setup(world) {
    const { x, y } = world.store(Velocity);
    const moving = world.query(Velocity);
    return () => {
      if (world.tick === 0 || world.tick % LEG !== 0) return;
      for (const e of moving.entities) {
        x[e] = -x[e];
        y[e] = -y[e];
      }
    };
  },
});

export function swarmGame(capacity, screen = SCREEN) {
  const content = { palette: PALETTE, sprites: { ball: BALL_ROWS } };
  return defineGame({ name: 'swarm', systems: [turnBack, movement, paletteRender], capacity, screen, content });
}

/** Fills a world of that game to its capacity. */
export function spawnSwarm(world) {
  for (const { x, y, speedX, speedY } of swarm(world.game.capacity, world.game.screen)) {
    world.spawn(Position({ x, y }), Velocity({ x: speedX, y: speedY }), Sprite({ image: 'ball' }));
  }
  return world;
}

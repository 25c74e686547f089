import {
  Block,
  Body,
  Box,
  blockBounds,
  createWorld,
  defineGame,
  defineSystem,
  gravity,
  Intent,
  movement,
  Path,
  Position,
  paths,
  Walk,
  Weight,
} from 'foxglow';
import { BODY, GRAVITY, MAX_FALL } from './terraces.js';

const roam = ({ width, height }) =>
  defineSystem({
    name: 'roam',
    setup(world) {
      const { x, y } = world.store(Position);
      const { x: way } = world.store(Intent);
      const { blockedX } = world.store(Body);
      const walkers = world.query(Walk);
      return () => {
        const { entities } = walkers;
        for (let i = 0; i < entities.length; i++) {
          const e = entities[i];
          if (blockedX[e] !== 0) way[e] = -blockedX[e];
          if (y[e] > height) y[e] = -BODY.height;
          if (x[e] > width) x[e] = -BODY.width;
          else if (x[e] < -BODY.width) x[e] = width;
        }
      };
    },
  });

/** The systems of a scene of this size. */
export const roaming = (size) => [roam(size), paths, movement, gravity, blockBounds];

/** A world with the scene in it, and a way to read its bodies. `movers` of the blocks go to and fro. */
export function terracesWorld(scene, { movers = 0, spare = 0 } = {}) {
  const { blocks, bodies } = scene;
  const game = defineGame({
    name: 'terraces',
    systems: roaming(scene),
    capacity: blocks.length + bodies.length + spare,
    params: { gravity: { strength: GRAVITY, maxFall: MAX_FALL } },
  });
  const world = createWorld(game);
  blocks.forEach(({ x, y, width, height }, i) => {
    const path = i % (blocks.length / movers) === 0 && movers ? Path({ points: '0,0 32,0' }) : [];
    world.spawn(Position({ x, y }), Box({ width, height }), Block(), path);
  });
  const walkers = bodies.map(({ x, y, speed, way }) =>
    world.spawn(Position({ x, y }), Box(BODY), Body(), Weight(), Walk({ speed }), Intent({ x: way })),
  );
  const read = () => walkers.map((e) => ({ ...world.get(e, Position), grounded: world.get(e, Body).grounded }));
  return { world, read };
}

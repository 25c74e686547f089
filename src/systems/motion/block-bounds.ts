import { Block, Body } from '../../components/bodies/body.js';
import { Box, Position, Velocity } from '../../components/bodies/space.js';
import { without } from '../../core/entities/query.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { setUpBodyMover } from '../../space/body-mover.js';
import { setUpCrates } from '../../space/crates.js';
import { setUpRoutineMoves } from '../../space/routine-moves.js';
import { solidsOf } from '../../space/world-solids.js';
import { defineSystem } from '../../world/definition/system.js';

/**
 * Sweeps each `Body` along this tick's move, x then y, and stops it at the nearest `Block`, solid
 * tile or ground line, or takes it along a slope. Moving blocks go first: they carry their riders,
 * push bodies and report crushing.
 */
export const blockBounds = defineSystem({
  name: 'blockBounds',
  params: {
    cornerCorrection: tunable(4, {
      min: 0,
      max: 16,
      unit: 'px',
      doc: tooltip('How far a jump steps aside to miss a corner'),
    }),
    cornerSlide: tunable(6, {
      min: 0,
      max: 16,
      unit: 'px',
      doc: tooltip('How far a top-down walker slides round a corner'),
    }),
  },
  setup(world, params) {
    const solids = solidsOf(world);
    const mover = setUpBodyMover(world, params);
    const moveCrates = setUpCrates(world, mover);
    const moveBodies = setUpRoutineMoves(world, mover);
    const block = world.store(Block);
    const bodies = world.query(Position, Velocity, Box, Body, without(Block));
    const platforms = world.query(Position, Velocity, Block);

    return () => {
      solids.current();
      moveCrates();
      moveBodies(bodies.entities);
      for (const e of platforms.entities) block.dx[e] = block.dy[e] = block.fall[e] = 0;
    };
  },
});

import { Block, Body } from '../../components/body.js';
import { Box, Position, Velocity } from '../../components/space.js';
import type { Entity } from '../../core/entity.js';
import { tunable } from '../../core/params.js';
import { without } from '../../core/query.js';
import { KIND, MAX, MOVE, OWNER, SOLID, STRIDE, WAITING, X, Y } from '../../physics/rects.js';
import { setUpBodyMover } from '../../space/body-mover.js';
import { setUpRoutineMoves } from '../../space/routine-moves.js';
import { BLOCK_CELL, solidsOf } from '../../space/world-solids.js';
import { defineSystem } from '../../world/system.js';

/**
 * Sweeps each `Body` along this tick's move, x then y, and stops it at the nearest `Block`, solid
 * tile or ground line. Moving blocks go first: they carry their riders, push bodies and report crushing.
 */
export const blockBounds = defineSystem({
  name: 'blockBounds',
  params: {
    cornerCorrection: tunable(4, { min: 0, max: 16, unit: 'px', doc: 'How far a jump steps aside to miss a corner' }),
    cornerSlide: tunable(6, { min: 0, max: 16, unit: 'px', doc: 'How far a top-down walker slides round a corner' }),
  },
  setup(world, params) {
    const solids = solidsOf(world);
    const mover = setUpBodyMover(world, params);
    const moveBodies = setUpRoutineMoves(world, mover);
    const body = world.store(Body);
    const block = world.store(Block);
    const bodies = world.query(Position, Velocity, Box, Body, without(Block));
    const crates = world.query(Position, Velocity, Box, Body, Block);
    const platforms = world.query(Position, Velocity, Block);
    const landed = new Float64Array(4);
    /** Where each crate is in the list of moving blocks, lowest first. */
    const order: number[] = [];

    /** Crates, which are both body and block, move one at a time from the bottom up, so that stacks hold together. */
    function moveCrates(): void {
      const { moving } = solids;
      const { data } = moving;
      let count = 0;
      for (let at = 0; at < moving.end; at += STRIDE) {
        const e: Entity = data[at + OWNER] | 0;
        if (!crates.has(e)) continue;
        for (let i = 0; i < 4; i++) data[at + i] -= i & 1 ? body.dy[e] + body.fall[e] : body.dx[e];
        data[at + MOVE + X] = data[at + MOVE + Y] = 0;
        if (data[at + KIND] === SOLID) data[at + KIND] = WAITING;
        order[count++] = at;
      }
      order.length = count;
      order.sort((a, b) => (data[a + MAX + Y] > data[b + MAX + Y] ? -1 : +(data[a + MAX + Y] < data[b + MAX + Y])));
      moving.build(BLOCK_CELL);
      for (const at of order) {
        const e: Entity = data[at + OWNER] | 0;
        mover.move(e);
        solids.boxOf(e, landed);
        for (let axis = X; axis <= Y; axis++) {
          data[at + MOVE + axis] = landed[axis] - data[at + axis];
          if (Math.abs(data[at + MOVE + axis]) > solids.reach) solids.reach = Math.abs(data[at + MOVE + axis]);
        }
        data.set(landed, at);
        if (data[at + KIND] === WAITING) data[at + KIND] = SOLID;
      }
      moving.build(BLOCK_CELL);
    }

    return () => {
      solids.current();
      if (crates.first) moveCrates();
      moveBodies(bodies.entities);
      for (const e of platforms.entities) block.dx[e] = block.dy[e] = block.fall[e] = 0;
    };
  },
});

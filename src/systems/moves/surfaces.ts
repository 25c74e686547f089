import { Block, Body } from '../../components/bodies/body.js';
import { Fly, Walk } from '../../components/bodies/motion.js';
import type { Entity } from '../../core/entities/entity.js';
import { without } from '../../core/entities/query.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { movesOf } from '../../rules/moves.js';
import { cellFinder } from '../../space/cells.js';
import { motionOf } from '../../space/motion.js';
import { defineSystem } from '../../world/definition/system.js';

/** How far inside or outside the edge of a box a tile is looked for, in pixels. */
const HAIR = 0.01;

/** Makes walkers slip on tiles with `ice`, and carries what stands on tiles with `conveyor`. */
export const surfaces = defineSystem({
  name: 'surfaces',
  before: 'blockBounds',
  params: {
    iceGrip: tunable(120, {
      min: 1,
      max: 2000,
      unit: 'px/s²',
      doc: tooltip('How fast a walker can change its speed on ice'),
    }),
  },
  setup(world, params) {
    const { grounded } = world.store(Body);
    const bodies = world.query(Body, without(Fly));
    const walkers = world.query(Walk);
    const crates = world.query(Block);
    const moves = movesOf(world);
    const motion = motionOf(world);
    const floorAt = cellFinder(world, (tile) => tile.solid || tile.oneWay || tile.boxes || tile.slope);
    const iceAt = cellFinder(world, (tile) => tile.ice);
    // A current is `swimming`'s matter.
    const beltAt = cellFinder(world, (tile) => tile.conveyor && !tile.water);

    function tread(e: Entity, x: number, y: number): void {
      if (walkers.has(e) && iceAt(x, y)) moves.hamper(e, 1, params.iceGrip);
      const belt = beltAt(x, y);
      if (belt) motion.convey(e, belt.tile);
    }

    return () => {
      for (const e of bodies.entities) {
        if (moves.isBusy(e, 'swim')) continue;
        const { x, y, width, height } = motion.start(e);
        const middle = x + width / 2;
        if (grounded[e]) {
          // Its middle decides, unless that is over a drop.
          const floor = y + height + HAIR;
          const edge = floorAt(x + HAIR, floor) ? x + HAIR : x + width - HAIR;
          tread(e, floorAt(middle, floor) ? middle : edge, floor);
        } else if (!moves.falls(e) && (walkers.has(e) || crates.has(e))) tread(e, middle, y + height / 2);
      }
    };
  },
});

import { Body } from '../../components/bodies/body.js';
import { Intent, Jump } from '../../components/bodies/motion.js';
import { WallJump } from '../../components/bodies/moves.js';
import { Velocity } from '../../components/bodies/space.js';
import type { Entity } from '../../core/entities/entity.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { movesOf } from '../../rules/moves.js';
import { motionOf } from '../../space/motion.js';
import { defineSystem } from '../../world/definition/system.js';

/** Slows the fall of what has `WallJump` while it presses against a wall, and lets it jump away from one that is near. */
export const wallJump = defineSystem({
  name: 'wallJump',
  before: 'blockBounds',
  params: {
    reach: tunable(3, { min: 0, max: 16, unit: 'px', doc: tooltip('How far from a wall a jump off it works') }),
    coyoteTime: tunable(0.08, {
      min: 0,
      max: 1,
      unit: 's',
      doc: tooltip('How long after leaving a wall a jump still works'),
    }),
    kickTime: tunable(0.16, { min: 0, max: 1, unit: 's', doc: tooltip('How long it then cannot steer') }),
  },
  setup(world, params) {
    const wall = world.store(WallJump);
    const intent = world.store(Intent);
    const velocity = world.store(Velocity);
    const body = world.store(Body);
    const jump = world.store(Jump);
    const moves = movesOf(world);
    const motion = motionOf(world);

    /** The side of the nearest wall within reach, or 0. Just above a floor, a jump waits for the landing. */
    function wallBeside(e: Entity): number {
      const { left, right, up, down } = motion.limits(e);
      if ((jump.speed[e] < 0 ? up : down) <= params.reach) return 0;
      return body.blockedX[e] || (Math.min(left, right) > params.reach ? 0 : left < right ? -1 : 1);
    }

    /** Carries it away from the wall. Tells whether it does. */
    function kick(e: Entity): boolean {
      if (wall.side[e] !== 0 && moves.jumped(e)) wall.ticks[e] = Math.max(Math.round(params.kickTime / world.dt), 1);
      else if (body.blockedX[e] === -wall.side[e]) wall.ticks[e] = 0;
      if (wall.ticks[e] === 0) return false;
      wall.ticks[e]--;
      intent.facingX[e] = -wall.side[e];
      motion.setX(e, -wall.side[e] * wall.kick[e]);
      return true;
    }

    function run(e: Entity): boolean {
      const isAloft = moves.falls(e) && !body.grounded[e] && !moves.isBusy(e, 'wallSlide');
      if (!isAloft || !moves.isAble(e) || !moves.isGranted(wall.item[e])) {
        wall.side[e] = wall.ticks[e] = 0;
        return false;
      }
      if (kick(e)) return false;
      if (jump.coyote[e] <= 1) wall.side[e] = 0;
      const side = wallBeside(e);
      // `movement` makes the jump, with its buffer and its cut. What is left of a ledge's coyote time comes first.
      if (side !== 0 && wall.kick[e] > 0 && (jump.coyote[e] <= 1 || wall.side[e] !== 0)) {
        wall.side[e] = side;
        moves.allowJump(e, params.coyoteTime);
      }
      const down = jump.speed[e] < 0 ? -1 : 1;
      if (body.blockedX[e] * intent.x[e] <= 0 || velocity.y[e] * down <= 0) return false;
      if (velocity.y[e] * down > wall.slideSpeed[e]) motion.setY(e, wall.slideSpeed[e] * down);
      return true;
    }

    return moves.each(WallJump, run, 'wallSlide');
  },
});

import { Body, Weight } from '../../components/bodies/body.js';
import { Intent } from '../../components/bodies/motion.js';
import { Crouch } from '../../components/bodies/moves.js';
import { Box, Position } from '../../components/bodies/space.js';
import { Sprite } from '../../components/looks/sprite.js';
import type { Entity } from '../../core/entities/entity.js';
import { movesOf } from '../../rules/moves.js';
import { motionOf } from '../../space/motion.js';
import { defineSystem } from '../../world/definition/system.js';

/** An intent beyond this is down. */
const TILT = 0.5;
/** A roof that rounding has put this much too low, in pixels, still lets it stand. */
const HAIR = 1e-7;

/** Lowers the box of what has `Crouch` while it stands and means to go down, and raises it once there is room. */
export const crouch = defineSystem({
  name: 'crouch',
  before: 'blockBounds',
  setup(world) {
    const crouch = world.store(Crouch);
    const intent = world.store(Intent);
    const position = world.store(Position);
    const box = world.store(Box);
    const sprite = world.store(Sprite);
    const { grounded } = world.store(Body);
    const { scale } = world.store(Weight);
    const moves = movesOf(world);
    const motion = motionOf(world);

    /** Its feet stay where they are, and so does its image. */
    function lower(e: Entity, pixels: number): void {
      crouch.lowered[e] += pixels;
      box.height[e] -= pixels;
      if (scale[e] < 0) return;
      position.y[e] += pixels;
      if (sprite.image[e] || sprite.paint[e]) sprite.raised[e] += pixels;
    }

    function run(e: Entity): boolean {
      const isDown = intent.y[e] > TILT && grounded[e] && !moves.isMaking(e, 'climb') && !moves.isMaking(e, 'swim');
      const wants = isDown && moves.isGranted(crouch.item[e]);
      if (crouch.lowered[e] === 0) {
        // Whole pixels, so that the image does not shift.
        if (wants && moves.isAble(e)) lower(e, Math.floor(box.height[e] * (1 - crouch.height[e])));
      } else if (!wants) {
        const { up, down } = motion.limits(e);
        if ((scale[e] < 0 ? down : up) + HAIR >= crouch.lowered[e]) lower(e, -crouch.lowered[e]);
      }
      if (crouch.lowered[e] === 0) return false;
      // Left under a roof with no pace at all, it could never get out.
      moves.hamper(e, crouch.pace[e] || (wants ? 0 : Crouch.fields.pace.default));
      return true;
    }

    return moves.each(Crouch, run, 'crouch');
  },
});

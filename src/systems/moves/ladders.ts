import { Body, Weight } from '../../components/bodies/body.js';
import { Fly, Intent, Jump, Walk } from '../../components/bodies/motion.js';
import { Climb } from '../../components/bodies/moves.js';
import { Velocity } from '../../components/bodies/space.js';
import { Sprite } from '../../components/looks/sprite.js';
import type { Entity } from '../../core/entities/entity.js';
import { without } from '../../core/entities/query.js';
import { clamp } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { movesOf } from '../../rules/moves.js';
import { cellFinder, type TileCell } from '../../space/cells.js';
import { motionOf } from '../../space/motion.js';
import { defineSystem } from '../../world/definition/system.js';

/** How far inside or outside the edge of a box a tile is looked for, in pixels. */
const HAIR = 0.01;
/** An intent beyond this is up or down. */
const TILT = 0.5;

/**
 * Lets what has `Climb` take hold of tiles with `climb` by going up or down, and leave them by a jump, a side or an
 * end. With this system, the top of a ladder is a one-way platform. Seen from above, a ladder is only slow going.
 */
export const ladders = defineSystem({
  name: 'ladders',
  before: 'blockBounds',
  params: {
    reach: tunable(3, { min: 0, max: 16, unit: 'px', doc: tooltip('How far beside a ladder its centre may be') }),
    centring: tunable(120, {
      min: 0,
      max: 600,
      unit: 'px/s',
      doc: tooltip('How fast it is drawn to the middle of a ladder'),
    }),
    regrab: tunable(0.25, {
      min: 0,
      max: 2,
      unit: 's',
      doc: tooltip('How long after jumping off it cannot take hold'),
    }),
    coyoteTime: tunable(0.1, {
      min: 0,
      max: 1,
      unit: 's',
      doc: tooltip('How long after letting go a jump still works'),
    }),
  },
  setup(world, params) {
    const climb = world.store(Climb);
    const intent = world.store(Intent);
    const velocity = world.store(Velocity);
    const body = world.store(Body);
    const walk = world.store(Walk);
    const jump = world.store(Jump);
    const sprite = world.store(Sprite);
    const weightless = [world.query(Body, without(Weight)), world.query(Body, Weight, Fly)];
    const moves = movesOf(world);
    const motion = motionOf(world);
    const rungAt = cellFinder(world, (tile) => tile.climb);
    const pose = world.textId('climb');

    const rungNear = (x: number, y: number): TileCell | undefined =>
      rungAt(x, y) ?? rungAt(x - params.reach, y) ?? rungAt(x + params.reach, y);

    /** A rung that its box overlaps, the lowest first. */
    function rungBehind(e: Entity): TileCell | undefined {
      const { x, y, width, height } = motion.start(e);
      const middle = x + width / 2;
      return rungNear(middle, y + height - HAIR) ?? rungNear(middle, y + height / 2) ?? rungNear(middle, y + HAIR);
    }

    function rungBelow(e: Entity): TileCell | undefined {
      const { x, y, width, height } = motion.start(e);
      const rung = rungNear(x + width / 2, y + height + HAIR);
      return rung?.tile.solid ? undefined : rung;
    }

    /** Whether a solid floor, such as the rim of the hole, keeps it from going down. */
    const isCaught = (e: Entity): boolean => intent.y[e] > TILT && body.grounded[e] === 1 && !body.canDrop[e];

    /** Up and down a ladder it keeps to the middle, so that it fits through the hole. On a wide vine it goes any way. */
    function speedAcross(e: Entity, { x: left, y: top, width: span }: TileCell): number {
      const wanted = clamp(intent.x[e], -1, 1) * climb.speed[e] * intent.pace[e];
      const middle = left + span / 2;
      if (Math.abs(intent.y[e]) <= TILT) return wanted;
      if (!isCaught(e) && (rungAt(middle - span, top) || rungAt(middle + span, top))) return wanted;
      const { x, width } = motion.start(e);
      return clamp((middle - x - width / 2) / world.dt, -params.centring, params.centring);
    }

    /** Tells whether it goes on climbing. */
    function move(e: Entity, rung: TileCell): boolean {
      const top = rung.y;
      const middle = rung.x + rung.width / 2;
      const across = speedAcross(e, rung);
      if (isCaught(e) && Math.abs(across) < HAIR) return false;
      motion.setX(e, across);
      const { y, height } = motion.start(e);
      const speed = clamp(intent.y[e], -1, 1) * climb.speed[e] * intent.pace[e];
      const toTop = (top - y - height) / world.dt;
      const stepsOff = speed <= toTop && toTop < 0 && !rungAt(middle, top - HAIR);
      motion.setY(e, stepsOff ? toTop : speed);
      // Keeping its speed, it would hop.
      if (stepsOff) velocity.y[e] = 0;
      if (speed > 0 && rungBelow(e)) body.dropping[e] = 1;
      jump.airJumpsUsed[e] = jump.rising[e] = 0;
      moves.allowJump(e, params.coyoteTime);
      return true;
    }

    function run(e: Entity): boolean {
      const goesUp = intent.y[e] < -TILT;
      const goesDown = intent.y[e] > TILT;
      // One who let go by jumping downward falls for as long as down is held.
      if (climb.wait[e] > +goesDown) climb.wait[e]--;
      if (!moves.isGranted(climb.item[e]) || moves.isBusy(e, 'climb') || world.has(e, Fly)) return false;
      if (!moves.falls(e)) {
        const { x, y, width, height } = motion.start(e);
        if (!rungAt(x + width / 2, y + height - HAIR)) return false;
        moves.hamper(e, climb.speed[e] < walk.speed[e] ? climb.speed[e] / walk.speed[e] : 1);
        return true;
      }

      const holds = moves.isMaking(e, 'climb') && intent.stagger[e] === 0;
      if (!holds && !((goesUp || goesDown) && climb.wait[e] === 0 && moves.isAble(e))) return false;
      const rung = body.grounded[e] && !goesUp ? goesDown && rungBelow(e) : rungBehind(e);
      if (!rung) return false;
      if (moves.jumped(e)) {
        climb.wait[e] = Math.round(params.regrab / world.dt);
        if (goesDown) motion.setY(e, 0);
        return false;
      }
      return move(e, rung);
    }

    const runClimbers = moves.each(Climb, run, 'climb');
    const climbers = world.query(Climb, Sprite);

    return () => {
      runClimbers();
      for (const e of climbers.entities) {
        sprite.still[e] = +(sprite.playing[e] === pose && !velocity.x[e] && !velocity.y[e]);
      }
      // What does not fall has no use for the top of a ladder.
      for (const { entities } of weightless) {
        for (const e of entities) {
          if (body.dy[e] <= 0) continue;
          const { x, y, width, height } = motion.start(e);
          const feet = y + height + body.dy[e];
          if (rungAt(x + HAIR, feet) || rungAt(x + width / 2, feet) || rungAt(x + width - HAIR, feet))
            body.dropping[e] = 1;
        }
      }
    };
  },
});

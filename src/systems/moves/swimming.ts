import { Body, Weight } from '../../components/bodies/body.js';
import { Fly, Intent, Jump, Walk } from '../../components/bodies/motion.js';
import { Swim } from '../../components/bodies/moves.js';
import { Velocity } from '../../components/bodies/space.js';
import type { Entity } from '../../core/entities/entity.js';
import { without } from '../../core/entities/query.js';
import { clamp } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { announcer } from '../../rules/announcer.js';
import { movesOf } from '../../rules/moves.js';
import { cellFinder, type TileCell } from '../../space/cells.js';
import { motionOf } from '../../space/motion.js';
import { defineSystem } from '../../world/definition/system.js';

/** How far under the surface the centre of a floating swimmer is, in pixels. */
const DRAUGHT = 1;

/**
 * Lets what has `Swim` go any way in tiles with `water`. A jump is a stroke upward, or a leap if its head is out.
 * Other bodies sink slowly. Seen from above, water is only slow going.
 */
export const swimming = defineSystem({
  name: 'swimming',
  before: 'blockBounds',
  params: {
    drag: tunable(400, { min: 1, max: 3000, unit: 'px/s²', doc: tooltip('How fast a swimmer changes its speed') }),
    plunge: tunable(0.4, { min: 0, max: 1, doc: tooltip('The share of its fall that it keeps as it goes in') }),
    buoyancy: tunable(20, {
      min: -200,
      max: 200,
      unit: 'px/s',
      doc: tooltip('How fast an idle swimmer rises; below 0 it sinks'),
    }),
    stroke: tunable(130, { min: 0, max: 600, unit: 'px/s', doc: tooltip('The speed of a jump under water') }),
    sinkSpeed: tunable(40, { min: 0, max: 600, unit: 'px/s', doc: tooltip('Of a body that cannot swim') }),
  },
  setup(world, params) {
    const swim = world.store(Swim);
    const intent = world.store(Intent);
    const velocity = world.store(Velocity);
    const body = world.store(Body);
    const walk = world.store(Walk);
    const jump = world.store(Jump);
    const sinkers = world.query(Body, Weight, without(Swim), without(Fly));
    const moves = movesOf(world);
    const motion = motionOf(world);
    const announce = announcer(world);
    const waterAt = cellFinder(world, (tile) => tile.water);
    const splash = (e: Entity): void => announce(e, swim.sound[e], swim.particles[e]);

    function waterAround(e: Entity): TileCell | undefined {
      const { x, y, width, height } = motion.start(e);
      return waterAt(x + width / 2, y + height / 2);
    }

    function wantedDescent(e: Entity): number {
      if (!moves.isGranted(swim.item[e])) return -swim.speed[e];
      return (moves.isAble(e) && clamp(intent.y[e], -1, 1) * swim.speed[e] * intent.pace[e]) || -params.buoyancy;
    }

    /** Steers a swimmer up and down. `top` is that of the cell that it is in. Tells whether it stays in the water. */
    function float(e: Entity, top: number, isNew: boolean): boolean {
      const { x, y, width, height } = motion.start(e);
      const middleX = x + width / 2;
      const middleY = y + height / 2;
      // Its speed before `gravity` added to it.
      let speed = velocity.y[e] - (2 * body.fall[e]) / world.dt;
      if (moves.jumped(e)) {
        if (!waterAt(middleX, y)) return false;
        speed = -params.stroke;
      } else if (isNew) {
        if (jump.rising[e]) return false;
        speed *= params.plunge;
      }
      const most = params.drag * world.dt;
      speed = clamp(wantedDescent(e), speed - most, speed + most);
      if (speed < 0 && !waterAt(middleX, middleY + speed * world.dt - DRAUGHT)) {
        speed = clamp((top + DRAUGHT - middleY) / world.dt, speed, 0);
      }
      motion.setY(e, speed);
      jump.airJumpsUsed[e] = jump.rising[e] = 0;
      moves.allowJump(e, 0);
      return true;
    }

    function run(e: Entity): boolean {
      const water = !moves.isBusy(e, 'swim') && !world.has(e, Fly) && waterAround(e);
      if (!water) return false;
      const { tile } = water;
      const isNew = !moves.isMaking(e, 'swim');
      const swims = !moves.falls(e) || float(e, water.y, isNew);
      if (swims === isNew) splash(e);
      if (!swims) return false;
      moves.hamper(e, walk.speed[e] > 0 ? swim.speed[e] / walk.speed[e] : 1, params.drag);
      motion.convey(e, tile);
      return true;
    }

    const runSwimmers = moves.each(Swim, run, 'swim');

    return () => {
      runSwimmers();
      for (const e of sinkers.entities) {
        const water = !moves.isBusy(e, 'swim') && waterAround(e);
        if (!water) continue;
        if (velocity.y[e] > params.sinkSpeed) motion.setY(e, params.sinkSpeed);
        motion.convey(e, water.tile);
      }
    };
  },
});

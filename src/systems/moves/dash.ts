import { Body } from '../../components/bodies/body.js';
import { Intent, Jump, Player, Walk } from '../../components/bodies/motion.js';
import { Dash } from '../../components/bodies/moves.js';
import { Velocity } from '../../components/bodies/space.js';
import { Stomped } from '../../components/play/combat.js';
import type { Entity } from '../../core/entities/entity.js';
import { hypot } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { announcer } from '../../rules/announcer.js';
import { movesOf } from '../../rules/moves.js';
import { motionOf } from '../../space/motion.js';
import { isSolid } from '../../space/queries.js';
import { defineSystem } from '../../world/definition/system.js';

/** The tangent of 22.5°, where one of eight directions meets the next. */
const OCTANT = Math.SQRT2 - 1;

/** Darts what has `Dash` in a straight line, free of gravity. A jump out of a dash keeps its speed. */
export const dash = defineSystem({
  name: 'dash',
  before: 'blockBounds',
  actions: { dash: ['KeyC', 'ShiftLeft', 'Pad0:1', 'Pad0:5'], dash2: ['Pad1:1', 'Pad1:5'] },
  params: {
    duration: tunable(0.15, { min: 0, max: 1, unit: 's' }),
    cooldown: tunable(0.15, { min: 0, max: 3, unit: 's', doc: tooltip('From the end of one dash to the next') }),
    directions: tunable('eight', { options: ['eight', 'sideways', 'any'] }),
    buffer: tunable(0.1, {
      min: 0,
      max: 1,
      unit: 's',
      doc: tooltip('How long before it is ready a press still counts'),
    }),
    aimTime: tunable(0.05, { min: 0, max: 1, unit: 's', doc: tooltip('How late a direction still counts') }),
    ledgeCorrection: tunable(4, {
      min: 0,
      max: 16,
      unit: 'px',
      doc: tooltip('How far it steps up to miss the lip of a ledge'),
    }),
    carry: tunable(0.6, { min: 0, max: 1, doc: tooltip('The share of its speed that it keeps at the end') }),
    groundDrag: tunable(1200, { min: 1, max: 5000, unit: 'px/s²', doc: tooltip('How fast it then slows to a walk') }),
    airDrag: tunable(400, { min: 1, max: 5000, unit: 'px/s²' }),
    hitStop: tunable(0, {
      min: 0,
      max: 0.2,
      unit: 's',
      doc: tooltip("How long play freezes as a player's dash begins"),
    }),
  },
  setup(world, params) {
    const dash = world.store(Dash);
    const intent = world.store(Intent);
    const velocity = world.store(Velocity);
    const body = world.store(Body);
    const walk = world.store(Walk);
    const jump = world.store(Jump);
    const player = world.store(Player);
    const stomps = world.events(Stomped);
    const moves = movesOf(world);
    const motion = motionOf(world);
    const announce = announcer(world);
    const probe = { x: 0, y: 0, width: 0, height: 0 };
    const ticksIn = (seconds: number): number => Math.round(seconds / world.dt);
    const isFooted = (e: Entity): boolean => body.grounded[e] === 1 || !moves.falls(e);

    /** Points the dash a way, unless nothing is left of that once the floor and `directions` have had their say. */
    function aim(e: Entity, x: number, y: number): void {
      if (params.directions === 'sideways' || (y > 0 && body.grounded[e])) y = 0;
      if (params.directions === 'eight') {
        const least = Math.max(Math.abs(x), Math.abs(y)) * OCTANT;
        x = Math.abs(x) > least ? Math.sign(x) : 0;
        y = Math.abs(y) > least ? Math.sign(y) : 0;
      }
      const length = hypot(x, y);
      if (length === 0) return;
      dash.x[e] = x / length;
      dash.y[e] = y / length;
    }

    function isReady(e: Entity): boolean {
      const hasOne = isFooted(e) || dash.used[e] < dash.airDashes[e];
      return hasOne && dash.ticks[e] + dash.cooldown[e] === 0 && moves.isAble(e) && moves.isGranted(dash.item[e]);
    }

    function begin(e: Entity): void {
      dash.buffer[e] = 0;
      dash.used[e]++;
      dash.ticks[e] = Math.max(ticksIn(params.duration), 1);
      dash.x[e] = 1;
      dash.y[e] = 0;
      aim(e, intent.facingX[e], intent.facingY[e]);
      if (params.hitStop > 0 && world.has(e, Player)) world.clock().freeze(ticksIn(params.hitStop));
      announce(e, dash.sound[e], dash.particles[e]);
    }

    function end(e: Entity): void {
      dash.ticks[e] = 0;
      dash.cooldown[e] = ticksIn(params.cooldown) + 1;
      dash.coasting[e] = 1;
    }

    function stepOverLip(e: Entity): void {
      const { x, y } = Object.assign(probe, motion.start(e));
      probe.x = x + dash.x[e];
      for (let lift = 1; lift <= params.ledgeCorrection; lift++) {
        probe.y = y - lift;
        if (isSolid(world, probe)) continue;
        motion.shift(e, 0, -lift);
        return;
      }
    }

    function dart(e: Entity): void {
      if (ticksIn(params.duration) - dash.ticks[e] <= ticksIn(params.aimTime)) aim(e, intent.x[e], intent.y[e]);
      const isLevel = moves.falls(e) && dash.y[e] === 0;
      if (dash.x[e] !== 0 && moves.falls(e)) intent.facingX[e] = Math.sign(dash.x[e]);
      motion.setX(e, dash.x[e] * dash.speed[e]);
      motion.setY(e, dash.y[e] * dash.speed[e]);
      if (isLevel && body.blockedX[e] === dash.x[e]) stepOverLip(e);
      jump.rising[e] = 0;
      if (--dash.ticks[e] > 0) return;
      velocity.x[e] *= params.carry;
      velocity.y[e] *= params.carry;
      end(e);
    }

    function coast(e: Entity): void {
      const speed = moves.falls(e) ? Math.abs(velocity.x[e]) : hypot(velocity.x[e], velocity.y[e]);
      const drag = isFooted(e) && !moves.jumped(e) ? params.groundDrag : params.airDrag;
      // The margin is for a diagonal, whose length may round to a hair more than the walking speed.
      if (speed > walk.speed[e] + 1) moves.hamper(e, 1, drag);
      else dash.coasting[e] = 0;
    }

    function run(e: Entity): boolean {
      const asks = dash.wants[e] || (world.has(e, Player) && world.input.of(player.number[e]).pressed('dash'));
      dash.wants[e] = 0;
      dash.buffer[e] = asks ? ticksIn(params.buffer) + 1 : Math.max(dash.buffer[e] - 1, 0);
      if (dash.cooldown[e] > 0) dash.cooldown[e]--;
      const isResting = isFooted(e) || moves.isMaking(e, 'climb') || moves.isMaking(e, 'swim');
      if (isResting && dash.ticks[e] === 0) dash.used[e] = 0;

      if (dash.ticks[e] > 0 && !moves.isAble(e)) end(e);
      else if (dash.ticks[e] > 0 && moves.jumped(e)) {
        if (isResting) dash.used[e] = 0;
        motion.setX(e, dash.x[e] * dash.speed[e]);
        end(e);
      } else if (dash.buffer[e] > 0 && isReady(e)) begin(e);

      const isDashing = dash.ticks[e] > 0;
      if (isDashing) dart(e);
      if (dash.coasting[e]) coast(e);
      return isDashing;
    }

    const runDashers = moves.each(Dash, run, 'dash');

    return () => {
      // A bounce ends a dash and gives it back.
      for (const { entity } of stomps.list) dash.ticks[entity] = dash.used[entity] = 0;
      runDashers();
    };
  },
});

import { Body } from '../../components/bodies/body.js';
import { Intent, Player, Walk } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import { Crate } from '../../components/play/props.js';
import type { Entity } from '../../core/entities/entity.js';
import { without } from '../../core/entities/query.js';
import { clamp } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { movesOf } from '../../rules/moves.js';
import { cellFinder } from '../../space/cells.js';
import { motionOf } from '../../space/motion.js';
import { isSolid } from '../../space/queries.js';
import { defineSystem } from '../../world/definition/system.js';

const X = 0;
const Y = 1;
/** A pusher stays this far behind, in pixels, so that it is not stopped on each tick. Less of an overlap is none. */
const HAIR = 0.01;

/** Lets walkers push each `Crate`, with those that it touches ahead. Seen from above, they go along either axis. */
export const crates = defineSystem({
  name: 'crates',
  before: 'blockBounds',
  params: {
    longestRow: tunable(8, { min: 1, max: 64, step: 1, doc: tooltip('The most crates that one walker moves') }),
    snap: tunable(4, {
      min: 0,
      max: 16,
      unit: 'px',
      doc: tooltip('From above: how far a pushed crate strays to line up with the tiles'),
    }),
  },
  setup(world, params) {
    const crate = world.store(Crate);
    const intent = world.store(Intent);
    const walk = world.store(Walk);
    const body = world.store(Body);
    const position = world.store(Position);
    const box = world.store(Box);
    const all = world.query(Crate);
    const walkers = world.query(Walk, Body, without(Crate));
    const players = world.query(Player);
    const moves = movesOf(world);
    const motion = motionOf(world);
    const slopeAt = cellFinder(world, (tile) => tile.slope);
    const probe = { x: 0, y: 0, width: 0, height: 1 };
    /** The crates that go together, and those that have gone already in this tick. */
    const row: Entity[] = [];
    const moved: Entity[] = [];

    const low = (e: Entity, axis: number): number =>
      axis === X ? position.x[e] - body.dx[e] : position.y[e] - body.dy[e] - body.fall[e];
    const high = (e: Entity, axis: number): number => low(e, axis) + (axis === X ? box.width[e] : box.height[e]);

    function isOnSlope(e: Entity): boolean {
      const floor = high(e, Y) + HAIR;
      return body.grounded[e] === 1 && !!(slopeAt(low(e, X) + HAIR, floor) || slopeAt(high(e, X) - HAIR, floor));
    }

    /** How far ahead of an entity another is; Infinity if it is not in the way. */
    function gapTo(e: Entity, other: Entity, axis: number, sign: number): number {
      const gap = sign > 0 ? low(other, axis) - high(e, axis) : low(e, axis) - high(other, axis);
      const across = 1 - axis;
      const overlap = Math.min(high(e, across), high(other, across)) - Math.max(low(e, across), low(other, across));
      if (gap <= -HAIR) return Infinity;
      if (overlap > HAIR) return gap;
      // A box rests on a slope by its corner, so its neighbour may be wholly above or below it.
      const isNear = axis === X && Math.max(gap, -overlap) < Math.max(box.width[e], box.width[other]) / 2;
      return isNear && (isOnSlope(e) || isOnSlope(other)) ? gap : Infinity;
    }

    function yieldsTo(e: Entity, pusher: Entity): boolean {
      const isAllowed = crate.by[e] === Crate.fields.by.codes.walkers || players.has(pusher);
      return isAllowed && moves.isGranted(crate.item[e]) && !moved.includes(e);
    }

    /** Fills `row` with the crates that a step would move, and tells whether it can be made. */
    function gather(pusher: Entity, axis: number, sign: number, step: number): boolean {
      row.length = 0;
      for (let i = -1; i < row.length; i++) {
        const e = i < 0 ? pusher : row[i];
        for (const other of all.entities) {
          if (gapTo(e, other, axis, sign) > step + 2 * HAIR || row.includes(other)) continue;
          if (!yieldsTo(other, pusher) || row.push(other) > params.longestRow) return false;
        }
        // A crate would crush whoever stands between it and a wall.
        if (i >= 0) for (const other of walkers.entities) if (gapTo(e, other, axis, sign) <= step + HAIR) return false;
      }
      return row.length > 0;
    }

    /** From a crate's corner to the nearest line between tiles. */
    function toGrid(e: Entity, axis: number): number {
      const layer = world.layers.at(-1);
      if (!layer) return 0;
      const size = axis === X ? layer.cellWidth : layer.cellHeight;
      const offset = low(e, axis) - (axis === X ? layer.x : layer.y);
      return Math.round(offset / size) * size - offset;
    }

    /** Cuts a step short over a hole that is no wider than the crate, which it would otherwise skip. */
    function stopOverHole(e: Entity, step: number): number {
      const rest = toGrid(e, X);
      if (rest / step <= HAIR || rest / step >= 1) return step;
      probe.x = low(e, X) + rest;
      // Clear of the crate itself, which gravity has pulled a little way into the floor.
      probe.y = high(e, Y) + 1;
      probe.width = box.width[e];
      return isSolid(world, probe) ? step : rest;
    }

    function isCarried(e: Entity): boolean {
      for (const other of row) if (gapTo(e, other, Y, 1) < HAIR) return true;
      return false;
    }

    function slide(e: Entity, axis: number, step: number): void {
      moved.push(e);
      if (moves.falls(e)) {
        if (!isCarried(e)) motion.shift(e, stopOverHole(e, step), 0);
        return;
      }
      const astray = toGrid(e, 1 - axis);
      const aside = Math.abs(astray) <= params.snap ? clamp(astray, -Math.abs(step), Math.abs(step)) : 0;
      motion.shift(e, axis === X ? step : aside, axis === X ? aside : step);
    }

    function push(e: Entity): boolean {
      if (!moves.isAble(e) || moves.isBusy(e, 'push') || (moves.falls(e) && !body.grounded[e])) return false;
      const axis = moves.falls(e) || Math.abs(intent.x[e]) >= Math.abs(intent.y[e]) ? X : Y;
      const way = clamp((axis === X ? intent.x[e] : intent.y[e]) * intent.pace[e], -1, 1);
      const sign = Math.sign(way);
      if (sign === 0) return false;
      let nearest: Entity = 0;
      let gap = Infinity;
      for (const other of all.entities) {
        if (gapTo(e, other, axis, sign) >= gap) continue;
        gap = gapTo(e, other, axis, sign);
        nearest = other;
      }
      const step = Math.min(crate.speed[nearest], walk.speed[e] * Math.abs(way)) * world.dt;
      if (gap > step + 2 * HAIR) return false;
      if (gather(e, axis, sign, step)) {
        for (const other of row) slide(other, axis, step * sign);
        (axis === X ? motion.setX : motion.setY)(e, ((step + gap - HAIR) * sign) / world.dt);
      }
      return true;
    }

    return () => {
      moved.length = 0;
      for (const e of walkers.entities) moves.setMaking(e, 'push', push(e));
    };
  },
});

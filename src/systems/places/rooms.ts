import { Block, Body, Weight } from '../../components/bodies/body.js';
import { Fly, Jump, Player } from '../../components/bodies/motion.js';
import { Box, Position, Velocity } from '../../components/bodies/space.js';
import { Stance } from '../../components/bodies/stance.js';
import { Projectile } from '../../components/play/combat.js';
import type { Rect } from '../../content/scenario.js';
import type { Entity } from '../../core/entities/entity.js';
import { without } from '../../core/entities/query.js';
import { clamp } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { roomsOf } from '../../rules/places/rooms.js';
import { isSolid, overlapping } from '../../space/queries.js';
import { defineSystem } from '../../world/definition/system.js';
import type { Room } from '../../world/staging/room-layout.js';
import { roomScroll } from './room-scroll.js';

type Axis = 'x' | 'y';

const EXTENT = { x: 'width', y: 'height' } as const;
/** How far past an edge its neighbour is looked for, in pixels. */
const HAIR = 0.5;
/** By how many pixels a jump from below clears the ledge. */
const CLEARANCE = 6;

/**
 * Joins the scenarios that have a `room`: a player whose centre crosses an edge goes on in the room that lies there, as
 * fast as before. An edge with no neighbour is a wall, but for one who falls the top is sky and the bottom a pit.
 * Each room is found as it was left, and a restart leads back to where it was entered.
 */
export const rooms = defineSystem({
  name: 'rooms',
  after: ['switches', 'blockBounds', 'movement', '*'],
  needs: roomScroll,
  params: {
    change: tunable('scroll', {
      options: ['scroll', 'cut', 'transition'],
      doc: tooltip('How the next room appears; "transition" leaves it to the system of that name, or to fade'),
    }),
    walls: tunable(true, { doc: tooltip('Edges stop monsters, and players where no room lies beyond') }),
    ledge: tunable(48, {
      min: 0,
      max: 256,
      unit: 'px',
      doc: tooltip('A jump from the room below reaches a ledge this near'),
    }),
  },
  setup(world, params) {
    const guide = roomsOf(world);
    const position = world.store(Position);
    const velocity = world.store(Velocity);
    const box = world.store(Box);
    const body = world.store(Body);
    const block = world.store(Block);
    const weight = world.store(Weight);
    const jump = world.store(Jump);
    const players = world.query(Player, Position);
    const others = world.query(Body, without(Player), without(Projectile));
    const falling = world.query(Weight, without(Fly));
    const blocks = world.query(Block);
    const sizeOf = (e: Entity, axis: Axis): number => box[EXTENT[axis]][e];

    /** The edge that a box reaches over: -1 for the left or the top, 1 for the opposite one, or 0. */
    function sideOf(e: Entity, axis: Axis, room: Rect): number {
      const start = position[axis][e] - room[axis];
      return start < 0 ? -1 : +(start + sizeOf(e, axis) > room[EXTENT[axis]]);
    }

    /** By how many pixels it does. */
    function overhang(e: Entity, axis: Axis, side: number, room: Rect): number {
      const start = position[axis][e] - room[axis];
      return side < 0 ? -start : start + sizeOf(e, axis) - room[EXTENT[axis]];
    }

    function neighbour(e: Entity, axis: Axis, side: number, room: Rect): Room | undefined {
      const other = axis === 'x' ? 'y' : 'x';
      const past = room[axis] + (side < 0 ? -HAIR : room[EXTENT[axis]] + HAIR);
      const middle = position[other][e] + sizeOf(e, other) / 2;
      const along = clamp(middle, room[other] + HAIR, room[other] + room[EXTENT[other]] - HAIR);
      return axis === 'x' ? guide.at(past, along) : guide.at(along, past);
    }

    function stop(e: Entity, axis: Axis, side: number, room: Rect): void {
      if (!params.walls || (axis === 'y' && falling.has(e))) return;
      position[axis][e] -= side * overhang(e, axis, side, room);
      if (velocity[axis][e] * side > 0) velocity[axis][e] = 0;
      if (world.has(e, Body)) body[axis === 'x' ? 'blockedX' : 'blockedY'][e] = side;
    }

    function movePlayer(e: Entity, axis: Axis, room: Rect): void {
      const side = sideOf(e, axis, room);
      if (!side) return;
      const next = neighbour(e, axis, side, room);
      const out = overhang(e, axis, side, room);
      const size = sizeOf(e, axis);
      if (!next) stop(e, axis, side, room);
      // One who stands against a door that fills the doorway is outside too, and is not leaving.
      else if (out > size || (out > size / 2 && velocity[axis][e] * side > 0)) {
        // However fast the fall, it must not get so deep as to count as a death.
        if (out > size) position[axis][e] -= side * (out - size);
        if (!world.destination && world.outcome === 'running') guide.cross(next, params.change !== 'transition');
      }
    }

    function confine(e: Entity, axis: Axis, room: Rect): void {
      const side = sideOf(e, axis, room);
      // What is wholly outside was put there.
      if (side && overhang(e, axis, side, room) < sizeOf(e, axis)) stop(e, axis, side, room);
    }

    /** The neighbour's objects were not there to stop a player on the way in, so a door at the edge does it now. */
    function backOut(e: Entity, axis: Axis, room: Rect): void {
      const side = sideOf(e, axis, room);
      if (!side) return;
      for (const door of overlapping(world, { ...world.get(e, Position), ...world.get(e, Box) }, blocks)) {
        if (door === e || block.oneWay[door]) continue;
        position[axis][e] = position[axis][door] + (side < 0 ? -sizeOf(e, axis) : sizeOf(door, axis));
        velocity[axis][e] = 0;
      }
    }

    /** The y of the nearest floor beside or above a player who comes up through the bottom of a room. */
    function ledgeBy(e: Entity, bottom: number): number | undefined {
      const isIn = (x: number, y: number): boolean => isSolid(world, { x, y, width: 1, height: 1 });
      for (let step = 0; step * 2 <= params.ledge; step++) {
        const x = position.x[e] + box.width[e] / 2 + (step % 2 ? step + 1 : -step) * 2;
        for (let y = bottom; y >= bottom - params.ledge; y--) if (isIn(x, y) && !isIn(x, y - 1)) return y;
      }
      return undefined;
    }

    function lift(e: Entity, room: Rect): void {
      const pull = Number(world.params.gravity?.strength) * weight.scale[e];
      const move = world.uses(Stance) && world.has(e, Stance) && world.get(e, Stance).move;
      if (!(falling.has(e) && pull > 0 && velocity.y[e] < 0) || move === 'climb' || move === 'swim') return;
      const ledge = sideOf(e, 'y', room) > 0 ? ledgeBy(e, room.y + room.height) : undefined;
      if (ledge === undefined) return;
      const rise = position.y[e] + box.height[e] - ledge + CLEARANCE;
      velocity.y[e] = Math.min(velocity.y[e], -Math.sqrt(2 * pull * rise));
      jump.rising[e] = 0;
    }

    world.onEnter(() => {
      const room = guide.current()?.inside;
      if (!room) return;
      for (const e of players.entities) {
        backOut(e, 'x', room);
        backOut(e, 'y', room);
        lift(e, room);
      }
    });

    return () => {
      const room = guide.current()?.inside;
      if (!room) return;
      for (const e of players.entities) {
        movePlayer(e, 'x', room);
        movePlayer(e, 'y', room);
      }
      for (const e of others.entities) {
        confine(e, 'x', room);
        confine(e, 'y', room);
      }
    };
  },
});

import { Player } from '../../components/bodies/motion.js';
import { Position } from '../../components/bodies/space.js';
import { Rooms } from '../../components/play/rooms.js';
import type { Entity } from '../../core/entities/entity.js';
import { clamp, hypot } from '../../core/math.js';
import { defineResource } from '../../core/resource.js';
import { perWorld } from '../../world/per-world.js';
import { type Room, roomsIn } from '../../world/staging/room-layout.js';
import type { World } from '../../world/world.js';
import { centresOf } from '../centres.js';
import { Fading, fadeTo } from '../fading.js';
import { borrowPlayer } from './borrow-player.js';
import { journeyOf } from './journey.js';
import { remember } from './memory.js';
import { originOf, surrounder } from './surroundings.js';
import { holderOf, type Packed, pack, travellersIn, unpack } from './travellers.js';

/** The travellers as they came into this room, for a restart. It follows from the play, so the hash leaves it out. */
const Entrance = defineResource('foxglow/entrance', { travellers: [] as Packed[] }, { cosmetic: true });

/** A world's rooms, and the way from one to the next. */
export interface RoomGuide {
  /** Every scenario that has a `room`. */
  readonly all: readonly Room[];
  /** The current scenario, if it is a room. */
  current(): Room | undefined;
  /** The room at a point, which is measured as the current room measures its own. */
  at(x: number, y: number): Room | undefined;
  /**
   * Goes to a room at the end of the tick, with the players where they are in the world. Those who are not yet in it
   * join the one who is nearest. With `cut` no transition or fade comes between.
   */
  cross(room: Room, cut: boolean): void;
}

function setUpRooms(world: World): RoomGuide {
  const all = roomsIn(world.content);
  const byName = new Map(all.map((room) => [room.name, room]));
  const state = world.resource(Rooms);
  const entrance = world.resource(Entrance);
  const position = world.store(Position);
  const centre = centresOf(world);
  const journey = journeyOf(world);
  const current = (): Room | undefined => byName.get(world.scenario);
  /** Lasts only from leaving to entering. */
  let isCut = false;

  function shift(travellers: readonly Entity[], from: Room, to: Room): void {
    const { x, y, width, height } = to.inside;
    const [originX, originY] = originOf(from, to);
    const placed = travellers.filter((e) => world.has(e, Position));
    for (const e of placed) world.set(e, Position, { x: position.x[e] + originX, y: position.y[e] + originY });
    const away = (e: Entity): number =>
      hypot(centre.x(e) - clamp(centre.x(e), x, x + width), centre.y(e) - clamp(centre.y(e), y, y + height));
    const [leader] = placed.filter((e) => world.has(e, Player)).sort((a, b) => away(a) - away(b));
    for (const e of placed) {
      if (leader && away(e) > away(leader) && !holderOf(world, e)) standAt(e, leader);
    }
  }

  function standAt(e: Entity, leader: Entity): void {
    const feetOf = (one: Entity): number => 2 * centre.y(one) - position.y[one];
    centre.place(e, centre.x(leader), centre.y(e) + feetOf(leader) - feetOf(e));
  }

  world.stageFitters.unshift(surrounder(world, all));
  journey.isRoom = (name) => byName.has(name);
  journey.crosses = (travellers) => {
    const [from, to] = [current(), byName.get(state.crossing)];
    if (!from || !to || to.name !== world.destination) return false;
    shift(travellers, from, to);
    isCut = world.travel?.cut === true;
    return true;
  };
  journey.wayBack ??= {
    start: () => (entrance.travellers.length > 0 ? false : undefined),
    bring: () => unpack(world, entrance.travellers),
  };
  world.onEnter(() => {
    state.crossing = '';
    if (isCut && world.uses(Fading)) fadeTo(world, 0, 0);
    isCut = false;
    const room = current();
    if (!room) return;
    const start = world.game.start ?? Object.keys(world.content.scenarios ?? {})[0];
    if (world.tick === 0 && room.name !== start && !world.query(Player).first) borrowPlayer(world, all, room);
    if (!state.seen.includes(world.scenario)) state.seen.push(world.scenario);
    // Checkpoints have a way back of their own.
    if (journey.remembersAll) return;
    const travellers = travellersIn(world);
    entrance.travellers = pack(world, travellers);
    // What the player holds from the start must not be placed again at a restart.
    remember(world, travellers);
  });

  return {
    all,
    current,
    at(x, y) {
      const here = current();
      if (!here) return undefined;
      const across = x + here.x - here.inside.x;
      const down = y + here.y - here.inside.y;
      for (const room of all) {
        const isIn = across >= room.x && across < room.x + room.width && down >= room.y && down < room.y + room.height;
        if (isIn && room.world === here.world) return room;
      }
      return undefined;
    },
    cross({ name }, cut) {
      state.crossing = name;
      world.goto(name, { cut });
    },
  };
}

/** Makes the scenarios that have a `room` remember, and gives the way among them. Fetch it in `setup`. */
export const roomsOf: (world: World) => RoomGuide = /* @__PURE__ */ perWorld(setUpRooms);

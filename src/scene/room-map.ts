import { Player } from '../components/bodies/motion.js';
import { Box, Position } from '../components/bodies/space.js';
import { Checkpoint, LastCheckpoint, Rooms } from '../components/play/rooms.js';
import type { Rect } from '../content/scenario.js';
import { clamp } from '../core/math.js';
import type { Frame } from '../render/frame.js';
import { placedWith, stageAsLeft } from '../rules/places/memory.js';
import { roomsOf } from '../rules/places/rooms.js';
import { enclosing, isGround, type Room } from '../world/staging/room-layout.js';
import type { Stage } from '../world/staging/stage.js';
import type { World } from '../world/world.js';

/** How a map looks. Colours are the palette's. */
export interface RoomMapStyle {
  /** The pixels of the world that a pixel of the map stands for, at the least. The map shrinks until all rooms fit. */
  readonly scale: number;
  /** Solid tiles. */
  readonly wall: number;
  /** Open space in other rooms. */
  readonly room: number;
  /** Open space in the current room. */
  readonly current: number;
  /** Tiles with `water`. */
  readonly water: number;
  /** The players' marks. */
  readonly player: number;
  /** The last checkpoint is filled with it, and the others outlined. */
  readonly checkpoint: number;
}

/** Draws the current world's rooms that have been seen, in small, with the players and checkpoints, within an area. */
export function drawRoomMap(frame: Frame, world: World, area: Rect, style: RoomMapStyle): void {
  const guide = roomsOf(world);
  const { seen } = world.resource(Rooms);
  const here = guide.current();
  const name = (here ?? guide.all.find((room) => room.name === seen.at(-1)))?.world;
  const rooms = guide.all.filter((room) => room.world === name && seen.includes(room.name));
  if (rooms.length === 0) return;
  const whole = enclosing(rooms);
  const scale = Math.max(style.scale, Math.ceil(Math.max(whole.width / area.width, whole.height / area.height)));
  const left = Math.floor(area.x + (area.width - whole.width / scale) / 2);
  const top = Math.floor(area.y + (area.height - whole.height / scale) / 2);
  const onMap = (room: Room, x: number, y: number): [x: number, y: number] => [
    left + Math.floor((room.x - whole.x + clamp(x - room.inside.x, 0, room.width)) / scale),
    top + Math.floor((room.y - whole.y + clamp(y - room.inside.y, 0, room.height)) / scale),
  ];

  function drawRoom(room: Room, { layers }: Stage): void {
    const { x, y, width, height } = room.inside;
    const [startX, startY] = onMap(room, x, y);
    const [endX, endY] = onMap(room, x + width, y + height);
    const solid = layers.filter(({ data }) => isGround(data));
    /** The outermost pixels show the outermost cells, where the doorways are, however small the map. */
    const sampled = (at: number, start: number, end: number, side: number): number =>
      0.5 + ((at - start) / Math.max(1, end - start - 1)) * (side - 1);
    frame.rect(startX, startY, endX - startX, endY - startY, room === here ? style.current : style.room);
    for (let row = startY; row < endY; row++) {
      const down = y + sampled(row, startY, endY, height);
      for (let column = startX; column < endX; column++) {
        const across = x + sampled(column, startX, endX, width);
        for (const layer of solid) {
          const tile = layer.get(layer.columnAt(across), layer.rowAt(down));
          if (tile?.solid || tile?.oneWay || tile?.slope || tile?.boxes) frame.rect(column, row, 1, 1, style.wall);
          else if (tile?.water) frame.rect(column, row, 1, 1, style.water);
        }
      }
    }
  }

  function drawCheckpoints(room: Room, stage: Stage): void {
    const last = world.resource(LastCheckpoint);
    for (const [object, id] of stage.ids) {
      if (!placedWith(world, stage, object, Checkpoint)) continue;
      const size = { width: 16, height: 16, ...placedWith(world, stage, object, Box) };
      const [x, y] = onMap(room, object.x + size.width / 2, object.y + size.height / 2);
      frame.circle(x, y, 2, { colour: style.checkpoint, hollow: last.scenario !== room.name || last.id !== id });
    }
  }

  const stages = rooms.map((room) => stageAsLeft(world, room.name));
  for (const [index, room] of rooms.entries()) drawRoom(room, stages[index]);
  if (world.uses(LastCheckpoint)) for (const [index, room] of rooms.entries()) drawCheckpoints(room, stages[index]);
  if (!here) return;
  const position = world.store(Position);
  const box = world.store(Box);
  for (const e of world.query(Player).entities) {
    const [x, y] = onMap(here, position.x[e] + box.width[e] / 2, position.y[e] + box.height[e] / 2);
    frame.circle(x, y, 2, 0);
    frame.rect(x - 1, y - 1, 3, 3, style.player);
  }
}

import { RoomMemories } from '../../components/play/rooms.js';
import type { Rect } from '../../content/scenario.js';
import { own } from '../../core/json.js';
import { clamp } from '../../core/math.js';
import { type Room, roomsOverlap } from '../../world/staging/room-layout.js';
import { hasParallax, type Stage } from '../../world/staging/stage.js';
import { TileLayer } from '../../world/staging/tile-layer.js';
import type { World } from '../../world/world.js';
import { stageAsLeft } from './memory.js';

/** How far into its neighbours a room's floors, walls, ladders and water go on, in pixels. */
const MARGIN = 128;

/**
 * Gives the function that fits a room's stage to its world: it gets `bounds`, and the neighbours' nearest tiles, which
 * hold up and stop one who is half way across an edge.
 */
export function surrounder(world: World, rooms: readonly Room[]): (stage: Stage) => Stage {
  const memories = world.resource(RoomMemories);
  const known = new WeakMap<Stage, { near: readonly Room[]; dug: string; stage: Stage }>();
  const dugIn = (near: readonly Room[]): string =>
    JSON.stringify(near.map(({ name }) => own(memories.of, name)?.tiles ?? {}));
  return (stage) => {
    const last = known.get(stage);
    if (last && last.dug === dugIn(last.near)) return last.stage;
    const room = rooms.find(({ name }) => name === stage.name);
    if (!room) return stage;
    const { x, y, width, height, inside } = room;
    const reach = { ...room, x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
    const near = rooms.filter((other) => other !== room && roomsOverlap(reach, other));
    const beyond = near.flatMap((other) => {
      const left = Math.max(other.x, reach.x);
      const top = Math.max(other.y, reach.y);
      const part = {
        x: left - other.x + other.inside.x,
        y: top - other.y + other.inside.y,
        width: Math.min(other.x + other.width, reach.x + reach.width) - left,
        height: Math.min(other.y + other.height, reach.y + reach.height) - top,
      };
      const [shiftX, shiftY] = originOf(other, room);
      return stageAsLeft(world, other.name)
        .layers.filter(({ data }) => !hasParallax(data))
        .map((layer) => cropped(layer, part, shiftX, shiftY))
        .filter(({ cells }) => cells.some(Boolean));
    });
    // Caches know a stage by its list of layers.
    const fitted = { ...stage, data: { ...stage.data, bounds: inside }, layers: [...stage.layers], beyond };
    known.set(stage, { near, dug: dugIn(near), stage: fitted });
    return fitted;
  };
}

/** Where a room's point 0, 0 lies, as another room measures it. */
export function originOf(room: Room, from: Room): [x: number, y: number] {
  return [room.x - room.inside.x - from.x + from.inside.x, room.y - room.inside.y - from.y + from.inside.y];
}

/** A copy of the cells whose centres are in a part of a layer, moved by some pixels. */
function cropped(layer: TileLayer, part: Rect, shiftX: number, shiftY: number): TileLayer {
  const { cellWidth, cellHeight, tiles } = layer;
  const columnAt = (x: number): number => clamp(layer.columnAt(x + cellWidth / 2), 0, layer.columns);
  const rowAt = (y: number): number => clamp(layer.rowAt(y + cellHeight / 2), 0, layer.rows);
  const [left, top] = [columnAt(part.x), rowAt(part.y)];
  const columns = columnAt(part.x + part.width) - left;
  const cells = new Uint16Array(columns * (rowAt(part.y + part.height) - top)).map(
    (_, at) => layer.cells[(top + Math.floor(at / columns)) * layer.columns + left + (at % columns)],
  );
  const offset = [layer.x + left * cellWidth + shiftX, layer.y + top * cellHeight + shiftY] as const;
  return new TileLayer({ ...layer.data, offset }, { tiles, numberOf: () => 0 }, cells, columns, [
    cellWidth,
    cellHeight,
  ]);
}

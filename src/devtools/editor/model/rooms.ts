import type { Content } from '../../../content/content.js';
import { enclosing, type Room, roomsIn } from '../../../world/staging/room-layout.js';
import { setIn } from '../../json/tree.js';
import { gridOf, type Level, type Point } from './level.js';

/** The rooms among these levels, which go by name. */
export function roomsAmong(content: Content, levels: readonly (readonly [name: string, level: Level])[]): Room[] {
  const isPlaced = ({ room }: Level): boolean => Number.isFinite(room?.x) && Number.isFinite(room?.y);
  return roomsIn({ ...content, scenarios: Object.fromEntries(levels.filter(([, level]) => isPlaced(level))) });
}

/** A level whose room is moved by some pixels. Its edges snap to those of `others` within `reach`, or else it moves by whole cells. */
export function withRoomMoved(
  content: Content,
  level: Level,
  by: Point,
  others: readonly Room[],
  reach: number,
): Level {
  const [room] = roomsAmong(content, [['moved', level]]);
  const { cellWidth, cellHeight } = gridOf(content, level, -1);
  const along = (moved: Level, axis: 'x' | 'y', extent: 'width' | 'height', cell: number): Level => {
    const edges = others.flatMap((other) => [other[axis] - room[extent], other[axis] + other[extent]]);
    const shifts = edges.map((edge) => edge - room[axis]).filter((shift) => Math.abs(shift - by[axis]) < reach);
    const [nearest] = shifts.sort((a, b) => Math.abs(a - by[axis]) - Math.abs(b - by[axis]));
    return setIn(moved, ['room', axis], (level.room?.[axis] ?? 0) + (nearest ?? Math.round(by[axis] / cell) * cell));
  };
  return along(along(level, 'x', 'width', cellWidth), 'y', 'height', cellHeight);
}

/** A level made a room of a world, to the right of the rooms that are there. */
export function asRoom(content: Content, level: Level, world: string, others: readonly Room[]): Level {
  const [{ inside }] = roomsAmong(content, [['new', { ...level, room: { x: 0, y: 0 } }]]);
  const { x, y, width } = others.length > 0 ? enclosing(others) : { ...inside, width: 0 };
  return setIn(level, ['room'], { x: x + width - inside.x, y: y - inside.y, ...(world && { world }) });
}

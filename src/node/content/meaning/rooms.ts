import { roomsIn, roomsOverlap } from '../../../world/staging/room-layout.js';
import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import type { Context } from './context.js';

/** Checks that each room has a size and a place of its own. A game without the system may mean anything by the key. */
export function checkRooms({ content, game, report }: Context): void {
  if (!game?.resources['foxglow/rooms']) return;
  const rooms = roomsIn({ ...content, scenarios: Object.fromEntries(entriesOf(content.scenarios)) });
  rooms.forEach((room, index) => {
    const path = ['scenarios', room.name, 'room'];
    if (room.width === 0) report.error(path, `the room ${quote(room.name)} has no size; give it tiles or "bounds"`);
    const other = rooms.slice(0, index).find((earlier) => roomsOverlap(earlier, room));
    if (!other) return;
    const covers = `x ${other.x} to ${other.x + other.width} and y ${other.y} to ${other.y + other.height}`;
    const mend = 'move one of them, or give it another "world"';
    report.error(path, `the room ${quote(room.name)} overlaps ${quote(other.name)}, which covers ${covers}; ${mend}`);
  });
}

export {
  Checkpoint,
  CheckpointReached,
  LastCheckpoint,
  Remembered,
  Returns,
  RoomMemories,
  type RoomMemory,
  Rooms,
} from '../components/play/rooms.js';
export type { RoomData } from '../content/scenario.js';
export { checkpointer } from '../rules/places/checkpointer.js';
export { type RoomGuide, roomsOf } from '../rules/places/rooms.js';
export { lastRoomRenderer } from '../scene/last-room.js';
export { drawRoomMap, type RoomMapStyle } from '../scene/room-map.js';
export { checkpoints } from '../systems/places/checkpoints.js';
export { roomMap } from '../systems/places/room-map.js';
export { roomScroll } from '../systems/places/room-scroll.js';
export { rooms } from '../systems/places/rooms.js';
export type { Room } from '../world/staging/room-layout.js';

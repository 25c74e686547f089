export { type PlayOptions, play, type Session, type SessionEvents } from './session.js';
export { type SaveSlots, saveSlots } from './slots.js';

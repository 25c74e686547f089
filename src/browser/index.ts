export { type PlayOptions, play, type Session } from './session.js';
export { type SaveSlots, saveSlots } from './slots.js';

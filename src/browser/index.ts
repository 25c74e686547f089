export type { Servers } from './online/broker.js';
export { hostMatch, joinMatch, offerOnline } from './online/index.js';
export type { Online, OnlineOptions } from './online/online.js';
export { type PlayOptions, play, type Session, type SessionEvents } from './session.js';
export { type SaveSlots, saveSlots } from './slots.js';

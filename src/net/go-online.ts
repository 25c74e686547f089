import { defineEvent } from '../core/time/event.js';

/** Asks a page that has called `offerOnline` to open the lobby. Emit it from a menu's item. */
export const GoOnline = defineEvent('goOnline', {}, { cosmetic: true });

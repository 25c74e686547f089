import { f64, i32 } from '../../core/entities/field.js';
import { defineEvent } from '../../core/time/event.js';

/** The selected widget was moved, and its value is the page's. */
export const OptionAdjusted = defineEvent('optionAdjusted', { steps: i32(), share: f64() }, { cosmetic: true });

/** Asks the page to bind every action to the game's own controls again. */
export const ResetControls = defineEvent('resetControls', {}, { cosmetic: true });

import { defineComponent } from '../../core/entities/component.js';
import { f32, i32, text, u8 } from '../../core/entities/field.js';
import { tooltip } from '../../core/tooltip.js';
import { Intent } from '../bodies/motion.js';
import { Position } from '../bodies/space.js';

/** Spawns shots while its intent is to fire. A sword is a weapon whose shot is `held` and has a short `Lifetime`. */
export const Weapon = defineComponent(
  'weapon',
  {
    /** The object that it fires. */
    shot: text('', { of: 'types' }),
    /** Of each shot. */
    speed: f32(160, { min: 0, max: 600, unit: 'px/s' }),
    /** From one firing to the next. */
    reload: f32(0.4, { min: 0, max: 3, unit: 's' }),
    count: u8(1, { min: 1, max: 64, doc: tooltip('Shots at a time') }),
    spread: f32(15, { min: 0, max: 180, unit: '°', doc: tooltip('Between neighbouring shots') }),
    reach: f32(8, { min: 0, max: 48, unit: 'px', doc: tooltip('From its centre to that of a new shot') }),
    /** Played at each firing. */
    sound: text('', { of: 'sounds', cosmetic: true }),
    /** The direction to fire in, of any length. With both at 0 it fires the way that it faces. */
    aimX: f32(0, { min: -1, max: 1 }),
    aimY: f32(0, { min: -1, max: 1 }),
    /** Ticks until it can fire again. */
    reloading: i32(0, { runtime: true }),
  },
  { needs: [Position, Intent] },
);

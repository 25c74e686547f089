import { added } from '../../core/added.js';
import { defineComponent } from '../../core/entities/component.js';
import { bool, f32, f64, i8, i32, text, u8 } from '../../core/entities/field.js';
import { tooltip } from '../../core/tooltip.js';
import { Body, Weight } from './body.js';
import { Intent, Jump, Walk } from './motion.js';
import { Position, Velocity } from './space.js';
import { Stance } from './stance.js';

const runtime = { runtime: true };
const item = text('', { doc: tooltip('It has the move only while the inventory holds this item') });
const sound = text('', { of: 'sounds', cosmetic: true });
const particles = text('', { of: 'particles', cosmetic: true });

/** Can dart the way that its intent points. The system `dash` gives it to each player. */
export const Dash = added(
  defineComponent(
    'dash',
    {
      item,
      /** While the dash lasts. */
      speed: f32(240, { min: 0, max: 800, unit: 'px/s' }),
      airDashes: u8(1, {
        min: 0,
        max: 3,
        doc: tooltip('How many it has until it next lands, bounces, climbs or swims'),
      }),
      /** Played as a dash begins. */
      sound,
      /** Shown as a dash begins. */
      particles,
      /** Asks for one dash, as the action does for a player. `dash` clears it. */
      wants: bool(false, runtime),
      /** Ticks left in which an early request still counts. */
      buffer: i32(0, runtime),
      /** Ticks left of this dash. */
      ticks: i32(0, runtime),
      /** Ticks until the next can begin. */
      cooldown: i32(0, runtime),
      /** How many of its `airDashes` it has spent. */
      used: u8(0, runtime),
      /** The direction, of length 1. */
      x: f64(0, runtime),
      y: f64(0, runtime),
      /** Whether it is still faster than it walks, after a dash. */
      coasting: bool(false, runtime),
    },
    { needs: [Position, Velocity, Intent, Stance] },
  ),
);

/** Climbs tiles with `climb` when its intent is up or down. The system `ladders` gives it to each player. */
export const Climb = added(
  defineComponent(
    'climb',
    {
      item,
      /** Up, down and across. */
      speed: f32(60, { min: 0, max: 300, unit: 'px/s' }),
      /** Ticks until it can take hold again, after jumping off. */
      wait: i32(0, runtime),
    },
    { needs: [Walk, Body, Stance] },
  ),
);

/** Swims in tiles with `water`. The system `swimming` gives it to each player. */
export const Swim = added(
  defineComponent(
    'swim',
    {
      item: text('', { doc: tooltip('Until the inventory holds this item, it floats and cannot dive') }),
      /** In the water, in any direction. */
      speed: f32(60, { min: 0, max: 300, unit: 'px/s' }),
      /** The splash as it falls in or leaps out. */
      sound,
      /** Shown with the splash. */
      particles,
    },
    { needs: [Walk, Body, Stance] },
  ),
);

/** Slides down a wall that it presses against, and jumps off one. The system `wallJump` gives it to each player. */
export const WallJump = added(
  defineComponent(
    'wallJump',
    {
      item,
      /** The fastest that it falls along a wall. */
      slideSpeed: f32(40, { min: 0, max: 300, unit: 'px/s' }),
      kick: f32(130, { min: 0, max: 400, unit: 'px/s', doc: tooltip('Away from the wall; 0 leaves only the slide') }),
      /** Where the wall is that a jump would leave, or has just left: -1 for left, 1 for right, or 0. */
      side: i8(0, runtime),
      /** Ticks for which the kick still overrules its intent. */
      ticks: i32(0, runtime),
    },
    { needs: [Walk, Jump, Weight, Stance] },
  ),
);

/** Has more jumps in the air than its `Jump` says. The system `airJump` gives it to each player. */
export const AirJump = added(
  defineComponent(
    'airJump',
    {
      item,
      /** How many more it has. */
      count: u8(1, { min: 0, max: 3 }),
      /** Played at each jump in the air. */
      sound,
      /** Shown at each jump in the air. */
      particles,
      /** How many of `Jump.airJumps` come from here. */
      granted: u8(0, runtime),
      /** `Jump.airJumpsUsed` on the last tick. */
      used: u8(0, runtime),
    },
    { needs: [Jump] },
  ),
);

/** Makes its box lower while it stands and its intent is down. The system `crouch` gives it to each player. */
export const Crouch = added(
  defineComponent(
    'crouch',
    {
      item,
      height: f32(0.5, { min: 0.1, max: 1, doc: tooltip('The share of its height that it keeps') }),
      pace: f32(0.5, { min: 0, max: 1, doc: tooltip('The share of its speed at which it crawls') }),
      /** By how many pixels its box is lower now. */
      lowered: f64(0, runtime),
    },
    { needs: [Walk, Body, Weight, Stance] },
  ),
);

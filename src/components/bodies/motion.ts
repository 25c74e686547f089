import { defineComponent } from '../../core/entities/component.js';
import { bool, choice, entity, f32, f64, i32, text, u8 } from '../../core/entities/field.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Body } from './body.js';
import { Contact } from './contact.js';
import { Position, Velocity } from './space.js';

const runtime = { runtime: true };

/** What an entity means to do. `input` writes it for players and `automaton` for monsters; `movement` carries it out. */
export const Intent = defineComponent('intent', {
  /** The direction to go in, each from -1 to 1. A shorter one is slower. */
  x: f32(0, runtime),
  y: f32(0, runtime),
  /** Asks for one jump. `movement` clears it. */
  jump: bool(false, runtime),
  /** Cuts a rising jump short. */
  stopJump: bool(false, runtime),
  /** Asks to drop through a one-way platform, in place of any jump. `movement` clears it. */
  drop: bool(false, runtime),
  /** Wants to attack. */
  fire: bool(false, runtime),
  /** Multiplies walking and flying speed. At 0 it cannot jump or turn either. */
  pace: f32(1, runtime),
  /** Seconds for which `movement` still leaves its velocity alone, as after a knock. */
  stagger: f32(0, runtime),
  /** The way that it last meant to go, of length 1. */
  facingX: f32(1, { min: -1, max: 1 }),
  facingY: f32(0, { min: -1, max: 1 }),
});

/** Is steered by a player's input. */
export const Player = defineComponent(
  'player',
  { number: u8(1, { min: 1, max: 4, doc: tooltip('Whose input steers it') }) },
  { needs: [Intent, Contact] },
);

const acceleration = f32(0, {
  min: 0,
  max: 3000,
  unit: 'px/s²',
  doc: tooltip('0 reaches full speed, and stops, at once'),
});

/** Goes where its intent points: left and right if it has `Weight`, and in any direction, as seen from above, if not. */
export const Walk = defineComponent(
  'walk',
  {
    /** At full intent. */
    speed: f32(80, { min: 0, max: 400, unit: 'px/s' }),
    acceleration,
  },
  { needs: [Position, Velocity, Intent] },
);

/** Goes in any direction that its intent points. While it has this, it neither walks nor falls. */
export const Fly = defineComponent(
  'fly',
  {
    /** At full intent, in any direction. */
    speed: f32(80, { min: 0, max: 400, unit: 'px/s' }),
    acceleration,
  },
  { needs: [Position, Velocity, Intent] },
);

/** Jumps when its intent asks. */
export const Jump = defineComponent(
  'jump',
  {
    speed: f32(300, { min: 0, max: 800, unit: 'px/s', doc: tooltip('Upward; make it negative where gravity is') }),
    airJumps: u8(0, { min: 0, max: 3, doc: tooltip('1 gives a double jump') }),
    /** Ticks left in which it can jump as if on the ground. */
    coyote: i32(0, runtime),
    /** Ticks left in which an early press still counts. */
    buffer: i32(0, runtime),
    /** How many of its `airJumps` it has spent. */
    airJumpsUsed: u8(0, runtime),
    /** Whether it is on the way up in a jump that can still be cut short. */
    rising: bool(false, runtime),
  },
  { needs: [Body, Intent] },
);

/** An entity began a jump. */
export const Jumped = defineEvent('jumped', {
  /** Who jumped. */
  entity: entity(),
});

/** Follows a line of points, as a moving platform does. */
export const Path = defineComponent(
  'path',
  {
    points: text('', { of: 'path', doc: tooltip('Pixels from where it is placed, as in "0,0 64,0 64,-32"') }),
    /** Along the line. */
    speed: f32(40, { min: 0, max: 300, unit: 'px/s' }),
    pause: f32(0, { min: 0, max: 5, unit: 's', doc: tooltip('The wait at each point') }),
    /** What it does at the last point. */
    repeat: choice(['backAndForth', 'loop', 'once']),
    /** How many points it has reached in this round. */
    leg: i32(0, runtime),
    /** Seconds left to wait. */
    wait: f64(0, runtime),
    /** Where it is, measured as the points are. */
    offsetX: f64(0, runtime),
    offsetY: f64(0, runtime),
  },
  { needs: [Position, Velocity] },
);

import { defineComponent } from '../../core/entities/component.js';
import { bool, entity, f32, f64, i8 } from '../../core/entities/field.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Box, Position, Velocity } from './space.js';

const runtime = { runtime: true };

/** This tick's move, already added to the position, until `blockBounds` has dealt with it. */
const displacement = {
  /** What `movement` added. */
  dx: f64(0, runtime),
  dy: f64(0, runtime),
  /** What `gravity` added. It is kept apart so that the two systems can run in either order. */
  fall: f64(0, runtime),
};

/** Is stopped by blocks, solid tiles and the ground line. */
export const Body = defineComponent(
  'body',
  {
    bounce: f32(0, { min: 0, max: 1, doc: tooltip('The share of its speed with which it rebounds') }),
    /** Whether it stands on something: was stopped in the direction in which it falls. */
    grounded: bool(false, runtime),
    /** Whether all that it stands on is one-way. */
    canDrop: bool(false, runtime),
    /** The side on which it was stopped in the last move: -1 for left, 1 for right, or 0. */
    blockedX: i8(0, runtime),
    /** Likewise: -1 for above, 1 for below, or 0. */
    blockedY: i8(0, runtime),
    ...displacement,
    /** Whether one-way platforms let it through on this tick. */
    dropping: bool(false, runtime),
  },
  { needs: [Position, Velocity, Box] },
);

/** Stops bodies. With a `Velocity` it is a moving platform, which carries and pushes them. */
export const Block = defineComponent(
  'block',
  {
    oneWay: bool(false, { doc: tooltip('Stops only what falls on it from above') }),
    ...displacement,
  },
  { needs: [Position, Box] },
);

/** Falls. */
export const Weight = defineComponent(
  'weight',
  { scale: f32(1, { min: -2, max: 4, doc: tooltip('Multiplies gravity') }) },
  { needs: [Position, Velocity] },
);

/**
 * A body ran into something, or landed. It is not repeated while the body keeps pressing that way.
 */
export const Bumped = defineEvent('bumped', {
  /** The body. */
  entity: entity(),
  /** What it ran into; 0 for a tile or the ground line. */
  block: entity(),
  /** Points out of the obstacle: a landing has 0, -1. */
  normalX: i8(),
  normalY: i8(),
  /** How fast it was going against the obstacle, in px/s. */
  speed: f64(),
});

/** A moving block squeezed a body against something. The body stays out of the wall, and the block goes through it. */
export const Crushed = defineEvent('crushed', {
  /** The body. */
  entity: entity(),
  /** The block that moved. */
  block: entity(),
});

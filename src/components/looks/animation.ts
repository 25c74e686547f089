import { added } from '../../core/added.js';
import { defineComponent } from '../../core/entities/component.js';
import { entity, f64, text } from '../../core/entities/field.js';
import { defineEvent } from '../../core/time/event.js';
import { Box, Position } from '../bodies/space.js';

const runtime = { runtime: true };

/**
 * The place of an animation that decides play, which unlike the `Sprite`'s is in the hash. `animationEvents` gives
 * it to an entity for as long as such an animation plays.
 */
export const Playhead = /* @__PURE__ */ added(
  defineComponent('playhead', {
    /** The name of the one that plays. */
    animation: text('', runtime),
    /** Seconds since it began. */
    time: f64(0, runtime),
    /** The entity that stands for the frame's hit box, or 0. */
    hitBox: entity(runtime),
  }),
);

/** Stands for the hit box of the frame that its owner shows. */
export const HitBox = /* @__PURE__ */ added(
  defineComponent(
    'hitBox',
    {
      /** The entity whose animation has the hit box. */
      owner: entity(runtime),
    },
    { needs: [Position, Box] },
  ),
);

/** An entity began to show a frame that has this `name` in its animation's `events`. */
export const FrameReached = /* @__PURE__ */ added(
  defineEvent('frameReached', {
    /** Whose animation it is. */
    entity: entity(),
    /** The animation's name. */
    animation: text(),
    /** What the animation's `events` call the frame. */
    name: text(),
  }),
);

/** An entity's animation has shown its last frame in full. One that loops ends on each round. */
export const AnimationEnded = /* @__PURE__ */ added(
  defineEvent('animationEnded', {
    /** Whose animation it is. */
    entity: entity(),
    /** The animation's name. */
    animation: text(),
  }),
);

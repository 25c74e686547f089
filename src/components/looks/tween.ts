import { added } from '../../core/added.js';
import { defineComponent } from '../../core/entities/component.js';
import { entity, text } from '../../core/entities/field.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';

/** Plays some of the content's tweens, from when it appears. A change of `play` stops those and starts the new ones. */
export const Tween = added(
  defineComponent('tween', {
    play: text('', { of: 'tweens', doc: tooltip('Names, with spaces between') }),
    /** What `play` was when they were started. */
    playing: text('', { runtime: true }),
  }),
);

/** A tween played to its end. */
export const TweenEnded = added(
  defineEvent('tweenEnded', {
    /** What it changed; 0 if only resources. */
    entity: entity(),
    /** The tween's `name`. */
    name: text(),
  }),
);

import type { TweenData, TweenValues } from '../content/tween.js';
import { added } from '../core/added.js';
import { defineComponent } from '../core/component.js';
import { defineEvent } from '../core/event.js';
import { entity, text } from '../core/field.js';
import { defineResource } from '../core/resource.js';

/** Plays some of the content's tweens, from when it appears. A change of `play` stops those and starts the new ones. */
export const Tween = added(
  defineComponent('tween', {
    play: text('', { of: 'tweens', doc: 'Names, with spaces between' }),
    /** What `play` was when they were started. */
    playing: text('', { runtime: true }),
  }),
);

/** A tween played to its end. `entity` is 0 for one that changes only resources. */
export const TweenEnded = added(defineEvent('tweenEnded', { entity: entity(), name: text() }));

/** A tween under way. */
export interface LiveTween {
  readonly name: string;
  /** The handle of its entity, or 0. */
  readonly owner: number;
  /** One of the content's is held by name, so that it follows an edit. */
  readonly source: string | TweenData<TweenValues>;
  ticks: number;
  /** For each move that has begun, what its fields were before. */
  readonly origins: TweenValues[];
}

/** Oldest first. It is persistent because an entity may be. */
export const LiveTweens = added(defineResource('liveTweens', { list: [] as LiveTween[] }, { persistent: true }));

import type { Parts } from '../core/entities/component.js';

/** A family of easings. */
export type EasingCurve =
  'quad' | 'cubic' | 'quart' | 'quint' | 'sine' | 'expo' | 'circ' | 'back' | 'elastic' | 'bounce';

/** How a tween's speed changes: `quadIn` starts slowly, `quadOut` ends slowly, and `quadInOut` does both. */
export type Easing = 'linear' | `${EasingCurve}${'In' | 'Out' | 'InOut'}`;

/** Numbers by field, under the name of a component or else of a resource: `{ sprite: { opacity: 0 } }`. */
export type TweenValues = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** Some fields that change together. In code, values may also be parts, as in `to: Position({ x: 64 })`. */
export interface TweenMove<Values = TweenValues | Parts> {
  /** Where they end. */
  readonly to?: Values;
  /** How far they go, in place of `to`. */
  readonly by?: Values;
  /** Where they begin. Default: where they are then. With nothing else, they go from here back to that. */
  readonly from?: Values;
  /** Default: that of the tween whose sequence it is in, or 0.5. */
  readonly seconds?: number;
  /** Default: likewise, or `linear`. */
  readonly ease?: Easing;
  /** Seconds before it begins. */
  readonly delay?: number;
}

/** One move, or a `sequence` of them. */
export interface TweenData<Values = TweenValues | Parts> extends TweenMove<Values> {
  /** Moves, one after the other. */
  readonly sequence?: readonly TweenMove<Values>[];
  /** How many more times it plays. Its own `delay` is not repeated. */
  readonly repeat?: number | 'forever';
  /** Each time, it plays forward and then backward. */
  readonly yoyo?: boolean;
  /** What `TweenEnded` and `stop` call it. Default: its name in the content, if it has one. */
  readonly name?: string;
}

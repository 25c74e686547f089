import type { Fields, Values } from '../entities/field.js';

/** A kind of message between systems. */
export interface EventType<F extends Fields = Fields> {
  /** What scripts and saves call it. It is unique in a game. */
  readonly name: string;
  /** What each event carries, by name. */
  readonly fields: F;
  /** Whether the hash leaves it out. */
  readonly cosmetic: boolean;
}

/** One world's events of one type. */
export interface Events<F extends Fields> {
  /**
   * The events that the running system has not seen yet, oldest first; between steps, those of the
   * last step. The objects are reused: copy one to keep it.
   */
  readonly list: readonly Readonly<Values<F>>[];
  /** Sends an event, with defaults for the fields left out. A hot loop may pass nothing and fill in the result. */
  emit(values?: Partial<Values<F>>): Values<F>;
  /** Drops them all, also for the systems that have yet to see them. */
  clear(): void;
}

/**
 * Declares an event. Every running system sees each one exactly once: later systems in this tick,
 * the emitter and earlier ones in the next. A `cosmetic` event, such as a sound, is left out of the
 * hash and outlives a change of scenario.
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineEvent<F extends Fields = Record<never, never>>(
  name: string,
  fields: F = {} as F,
  { cosmetic = false }: { readonly cosmetic?: boolean } = {},
): EventType<F> {
  return { name, fields, cosmetic };
}

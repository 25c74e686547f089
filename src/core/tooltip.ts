import { DEVELOPING } from './developing.js';

/**
 * A field's or a parameter's `doc`, which only the dev tools show, so that a build for players leaves it out.
 *
 * @example
 * const reach = tunable(28, { unit: 'px', doc: tooltip('How far it pulls') });
 */
/* @__NO_SIDE_EFFECTS__ */
export function tooltip(text: string): string | undefined {
  if (DEVELOPING) return text;
}

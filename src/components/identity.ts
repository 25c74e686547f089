import { defineComponent, defineReserved } from '../core/entities/component.js';
import { text } from '../core/entities/field.js';
import { defineEvent } from '../core/time/event.js';

/** The object type that an entity was spawned from. */
export const Kind = defineComponent('kind', {
  /** What `world.typeOf` gives. */
  name: text('', { of: 'types', runtime: true }),
});

/** Keeps an entity when the scenario changes. It takes the place of the first object of its type there. */
export const Persistent = defineComponent('persistent');

/** A scenario began. Every system sees it on that scenario's first tick. */
export const Entered = defineEvent('entered', {
  /** Its name. */
  scenario: text(),
});

/**
 * Which of the scenario's objects an entity is, for `world.find` and `world.idOf`. No game can have a component of this
 * name, and as it follows from the content, the hash leaves it out.
 */
export const Id = defineReserved('id', { name: text('', { runtime: true }) }, { cosmetic: true });

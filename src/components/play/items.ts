import { added } from '../../core/added.js';
import { defineComponent } from '../../core/entities/component.js';
import { bool, entity, f32, f64, i32, text } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Contact } from '../bodies/contact.js';

/** Is taken by a player who touches it. */
export const Pickup = defineComponent(
  'pickup',
  {
    /** Added to the `Score`. */
    score: i32(1, { min: 0, max: 1000 }),
    item: text('', { doc: tooltip('The name under which the inventory counts it') }),
    energy: f32(0, { min: 0, max: 10, doc: tooltip('Heals this much') }),
    /** Given to whoever takes it. */
    status: text('', { of: 'statuses' }),
    once: bool(false, { doc: tooltip('Stays gone when the scenario is entered again') }),
    /** Played as it is taken. */
    sound: text('', { of: 'sounds', cosmetic: true }),
    /** Shown as it is taken. */
    particles: text('', { of: 'particles', cosmetic: true }),
  },
  { needs: [Contact] },
);

/** Vanishes for good when a player with the item touches it or runs into it. With a `Block` it is a door. */
export const Lock = defineComponent(
  'lock',
  {
    /** The inventory's item that opens it. */
    item: text('key'),
    consumes: bool(true, { doc: tooltip('Uses the item up') }),
    /** Played as it opens. */
    sound: text('', { of: 'sounds', cosmetic: true }),
    /** Shown as it opens. */
    particles: text('', { of: 'particles', cosmetic: true }),
  },
  { needs: [Contact] },
);

/** The points so far. */
export const Score = defineResource(
  'score',
  {
    /** The points now. */
    value: 0,
    /** The points as the scenario began, to which a retry goes back. */
    banked: 0,
  },
  { persistent: true },
);

/** How many of each item the players hold, and which objects are gone for good. */
export const Inventory = defineResource(
  'inventory',
  {
    /** The count of each item, by its name. */
    items: {} as Record<string, number>,
    /** Each as `scenario/type/x,y`, by where it was taken. */
    gone: [] as string[],
  },
  { persistent: true },
);

/** A player took a pickup. */
export const Collected = defineEvent('collected', {
  /** The player. */
  entity: entity(),
  /** The pickup's object type. */
  type: text(),
  /** The pickup's `item`; empty if it has none. */
  item: text(),
  /** Where the pickup's centre was, in pixels. */
  x: f64(),
  y: f64(),
});

/** A player opened a lock. */
export const Unlocked = defineEvent('unlocked', {
  /** The player. */
  entity: entity(),
  /** The lock's object type. */
  type: text(),
  /** Where the lock's centre was, in pixels. */
  x: f64(),
  y: f64(),
});

/**
 * The items of this try whose pickups a restart would bring back, each with its pickup's id and whether a lock has
 * taken it. The hash leaves it out, since it follows from the play, and its name is one that no game has.
 */
export const Borrowed = defineResource(
  'foxglow/borrowed',
  { items: [] as { item: string; id: string; spent: boolean }[] },
  { cosmetic: true },
);

/** What must not come back, and has no place by which `Inventory.gone` could know it. */
export const Forfeited = added(
  defineResource(
    'foxglow/forfeited',
    {
      /** Placed objects, each as `scenario/id`. */
      objects: [] as string[],
      /** Items that a monster dropped and a lock took in an earlier try, each as `scenario/item`. */
      drops: [] as string[],
    },
    { persistent: true },
  ),
);

import { added } from '../../core/added.js';
import { defineComponent } from '../../core/entities/component.js';
import { bool, choice, entity, text } from '../../core/entities/field.js';
import type { JsonObject } from '../../core/json.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Contact } from '../bodies/contact.js';

/** Is back in its place though it was killed or taken, which a room would otherwise remember. */
export const Returns = /* @__PURE__ */ added(
  defineComponent('returns', {
    when: choice(['entering', 'dying'], {
      doc: tooltip('Each time that its room is entered, or only after the player dies'),
    }),
  }),
);

/** Is found as it was left when its room is entered again. So is one that was spawned in play, from a type. */
export const Remembered = /* @__PURE__ */ added(
  defineComponent('remembered', {
    components: text('position', { doc: tooltip('Those whose values are kept, with spaces between') }),
  }),
);

/** A player who touches it comes back to it after a death. The last one plays its animation `on`, if it has one. */
export const Checkpoint = /* @__PURE__ */ added(
  defineComponent(
    'checkpoint',
    {
      heals: bool(true, { doc: tooltip('Fills the energy of whoever touches it') }),
      slot: text('', { doc: tooltip('Saves the game to the slot of this name') }),
      /** Played as it becomes the last checkpoint, or saves. */
      sound: text('', { of: 'sounds', cosmetic: true }),
      /** Shown with the sound. */
      particles: text('', { of: 'particles', cosmetic: true }),
    },
    { needs: [Contact] },
  ),
);

/** A player came to a checkpoint, be it a new one or the last. */
export const CheckpointReached = /* @__PURE__ */ added(
  defineEvent('checkpointReached', {
    /** The player. */
    entity: entity(),
    /** The entity with the `Checkpoint`. */
    checkpoint: entity(),
  }),
);

/** Where a death leads. */
export const LastCheckpoint = /* @__PURE__ */ added(
  defineResource(
    'foxglow/checkpoint',
    {
      /** Its name; empty until one is noted. */
      scenario: '',
      /** The checkpoint's `id`; empty for the scenario's start. */
      id: '',
    },
    { persistent: true },
  ),
);

/** The rooms that have been entered. */
export const Rooms = /* @__PURE__ */ added(
  defineResource(
    'foxglow/rooms',
    {
      /** Their names, oldest first. */
      seen: [] as string[],
      /** The room into which a player is crossing over an edge; empty for none. */
      crossing: '',
    },
    { persistent: true },
  ),
);

/** How a scenario differed from the content when it was left. Objects go by what `world.idOf` gives. */
export interface RoomMemory {
  /** What was killed, opened, taken or carried off. */
  gone: string[];
  /** Likewise, of what `Returns` after a death. */
  away: string[];
  /** The components of what is `Remembered`, and of switches. `null` is one that was removed. */
  kept: Record<string, Record<string, JsonObject | null>>;
  /** What was spawned in play and stays: pickups, and what is `Remembered`. */
  dropped: { type: string; components: Record<string, JsonObject | null> }[];
  /** The cells that changed, by layer. */
  tiles: Record<string, [column: number, row: number, tile: string][]>;
}

/** What each scenario remembers, by name. That of the current one is written as it is left. */
export const RoomMemories = /* @__PURE__ */ added(
  defineResource(
    'foxglow/memories',
    {
      /** By the scenario's name. */
      of: {} as Record<string, RoomMemory>,
    },
    { persistent: true },
  ),
);

import { defineComponent } from '../../core/entities/component.js';
import { f32, text, u8 } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';

const SOUND_FIELDS = {
  /** One of the content's sounds. */
  name: text('', { of: 'sounds' }),
  /** Multiplies the sound's own volume. */
  volume: f32(1),
  /** Multiplies its speed: 2 is an octave up. */
  pitch: f32(1),
};

/** Asks for one of the content's sounds. */
export const Sound = defineEvent('sound', SOUND_FIELDS, { cosmetic: true });

/** Asks for a sound from a place in the world, in pixels. It is heard from that side, and fades beyond the screen. */
export const SoundAt = defineEvent(
  'soundAt',
  {
    ...SOUND_FIELDS,
    /** Where in the world, in pixels. */
    x: f32(0),
    y: f32(0),
  },
  { cosmetic: true },
);

/** Cuts off what `Sound` and `SoundAt` started. */
export const StopSound = defineEvent(
  'stopSound',
  {
    /** The sound to stop; empty for all. */
    name: SOUND_FIELDS.name,
    /** Seconds in which it dies away. */
    fade: f32(0),
  },
  { cosmetic: true },
);

/**
 * A sound that loops while the entity has this, from its `Position` if it has one. `volume` and `pitch` may change
 * meanwhile. It is state, so the right loops play after a load or a rewind.
 */
export const SoundLoop = defineComponent('soundLoop', SOUND_FIELDS, { cosmetic: true });

/**
 * Asks the `music` system to loop this sound in place of the present music, cross-fading over `fade` seconds. No name
 * stops the music. It lasts until a scenario with `music` of its own begins.
 */
export const Music = defineEvent(
  'music',
  {
    /** The sound to loop; empty stops the music. */
    name: SOUND_FIELDS.name,
    /** Seconds of cross-fade. */
    fade: f32(0),
  },
  { cosmetic: true },
);

/** The music that should be heard. The `music` system keeps it, and the page follows it. */
export const Soundtrack = defineResource(
  'soundtrack',
  {
    /** A sound's name, nothing for silence, or `null` for the scenario's own music. */
    name: null as string | null,
    /** How long the change to it takes, in seconds. */
    fade: 0,
  },
  { cosmetic: true, persistent: true },
);

/** Shakes a player's gamepad. */
export const Rumble = defineEvent(
  'rumble',
  {
    /** From 1; 0 for all. */
    player: u8(1),
    /** How long it lasts. */
    seconds: f32(0.2),
    /** The heavy motor, from 0 to 1. */
    strong: f32(1),
    /** The light motor, from 0 to 1. */
    weak: f32(1),
  },
  { cosmetic: true },
);

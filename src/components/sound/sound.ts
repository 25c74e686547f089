import { defineComponent } from '../../core/entities/component.js';
import { f32, text, u8 } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';

const SOUND_FIELDS = { name: text('', { of: 'sounds' }), volume: f32(1), pitch: f32(1) };

/** Asks for one of the content's sounds. `volume` multiplies its own, and `pitch` its speed. */
export const Sound = defineEvent('sound', SOUND_FIELDS, { cosmetic: true });

/** Asks for a sound from a place in the world, in pixels. It is heard from that side, and fades beyond the screen. */
export const SoundAt = defineEvent('soundAt', { ...SOUND_FIELDS, x: f32(0), y: f32(0) }, { cosmetic: true });

/** Cuts off what `Sound` and `SoundAt` started under this name, or with no name all of it, over `fade` seconds. */
export const StopSound = defineEvent('stopSound', { name: SOUND_FIELDS.name, fade: f32(0) }, { cosmetic: true });

/**
 * A sound that loops while the entity has this, from its `Position` if it has one. `volume` and `pitch` may change
 * meanwhile. It is state, so the right loops play after a load or a rewind.
 */
export const SoundLoop = defineComponent('soundLoop', SOUND_FIELDS, { cosmetic: true });

/**
 * Asks the `music` system to loop this sound in place of the present music, cross-fading over `fade` seconds. No name
 * stops the music. It lasts until a scenario with `music` of its own begins.
 */
export const Music = defineEvent('music', { name: SOUND_FIELDS.name, fade: f32(0) }, { cosmetic: true });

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

/** Shakes the gamepad of a player, or with `player: 0` of all. `strong` and `weak` are its two motors, from 0 to 1. */
export const Rumble = defineEvent(
  'rumble',
  { player: u8(1), seconds: f32(0.2), strong: f32(1), weak: f32(1) },
  { cosmetic: true },
);

import { defineComponent } from '../../core/entities/component.js';
import { bool, entity, f32, f64, i32, text, u8 } from '../../core/entities/field.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Contact } from '../bodies/contact.js';
import { Position, Velocity } from '../bodies/space.js';
import { Statuses } from './statuses.js';

const runtime = { runtime: true };

/** Can be hurt, and dies when its `value` reaches 0. */
export const Energy = defineComponent(
  'energy',
  {
    /** What it has left. */
    value: f64(1, { min: 0, max: 20 }),
    max: f64(0, { min: 0, max: 20, doc: tooltip('The limit of healing; 0 takes the starting value') }),
    armour: f32(0, { min: 0, max: 10, doc: tooltip('Taken off the strength of each hit') }),
    recovery: f32(0.5, { min: 0, max: 3, unit: 's', doc: tooltip('How long it is invulnerable after a hit') }),
    sound: text('', { of: 'sounds', cosmetic: true, doc: tooltip('On a hit that it survives') }),
    /** Ticks of invulnerability left. */
    recovering: i32(0, runtime),
  },
  { needs: [Contact, Statuses] },
);

/** Harm passes only between teams. Without this, a player is in the team `player`, and all else in `monster`. */
export const Team = defineComponent('team', { name: text('monster', { doc: tooltip('Any word') }) });

/** Hurts whoever of another team touches it. */
export const Harm = defineComponent(
  'harm',
  {
    strength: f32(1, { min: 0, max: 10, doc: tooltip('The energy that a hit takes') }),
    /** How fast a hit throws its victim back. */
    knockback: f32(120, { min: 0, max: 400, unit: 'px/s' }),
    status: text('', { of: 'statuses', doc: tooltip('Inflicted by a hit') }),
  },
  { needs: [Contact] },
);

/** Whoever of another team falls on it bounces off unharmed, and hurts it if it has `Energy`. */
export const Stompable = defineComponent(
  'stompable',
  {
    damage: f32(1, { min: 0, max: 10, doc: tooltip('The energy that it loses') }),
    /** How fast the stomper goes up again. */
    bounce: f32(240, { min: 0, max: 800, unit: 'px/s' }),
    /** Played at each stomp. */
    sound: text('', { of: 'sounds', cosmetic: true }),
  },
  { needs: [Contact] },
);

/** What an entity leaves when it dies, or a projectile when it is spent. */
export const Remains = defineComponent('remains', {
  /** Played as it goes. */
  sound: text('', { of: 'sounds', cosmetic: true }),
  /** Shown at its centre. */
  particles: text('', { of: 'particles', cosmetic: true }),
  /** An object that is spawned at its centre. */
  drop: text('', { of: 'types' }),
  chance: f32(1, { min: 0, max: 1, doc: tooltip('Of the drop') }),
  /** Added to the `Score`. */
  score: i32(0, { min: 0, max: 1000 }),
});

/** Is spent by its first hit and, if it has a `Body`, by a wall. A weapon gives it to each shot. */
export const Projectile = defineComponent(
  'projectile',
  {
    pierces: bool(false, { doc: tooltip('Goes on after a hit') }),
    held: bool(false, { doc: tooltip('Moves with its owner, as a sword does') }),
    turns: bool(false, {
      cosmetic: true,
      doc: tooltip('Turns its sprite, drawn facing right, the way that it is fired'),
    }),
    /** Who fired it. */
    owner: entity(runtime),
    /** Where a held one is, from its owner's position. */
    offsetX: f32(0, runtime),
    offsetY: f32(0, runtime),
  },
  { needs: [Position, Velocity] },
);

/** An entity lost energy to a hit. */
export const Hurt = defineEvent('hurt', {
  /** The victim. */
  entity: entity(),
  /** What hit it; 0 if that is gone. */
  source: entity(),
  /** The hit's strength, less its `armour`. */
  amount: f64(),
});

/** `entity` fell on `other`, which is stompable, and bounced. */
export const Stomped = defineEvent('stomped', {
  /** Who fell on it. */
  entity: entity(),
  /** What was stomped. */
  other: entity(),
});

/** An entity ran out of energy and was despawned. */
export const Died = defineEvent('died', {
  /** The object type that it was spawned from. */
  type: text(),
  /** Where its centre was, in pixels. */
  x: f64(),
  y: f64(),
  /** Its `Player` number; 0 if it was none. */
  player: u8(),
});

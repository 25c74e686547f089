import { added } from '../../core/added.js';
import { defineComponent } from '../../core/entities/component.js';
import { bool, choice, entity, f32, f64, i32, text } from '../../core/entities/field.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Block, Body } from '../bodies/body.js';
import { Box, Position } from '../bodies/space.js';

const runtime = { runtime: true };
const sound = text('', { of: 'sounds', cosmetic: true });

/** Follows another entity, goes with it to other scenarios, and is despawned with it. Remove this to let go. */
export const Attached = added(
  defineComponent(
    'attached',
    {
      to: entity({ doc: tooltip('Its holder, which may be attached in its turn') }),
      x: f64(0, {
        min: -64,
        max: 64,
        unit: 'px',
        doc: tooltip("From the holder's centre to its own, as the holder faces right"),
      }),
      y: f64(0, { min: -64, max: 64, unit: 'px' }),
      angle: f64(0, {
        min: -180,
        max: 180,
        unit: '°',
        doc: tooltip('Turns it clockwise, with all that is attached to it'),
      }),
      turns: choice(['fully', 'sideways', 'never'], { doc: tooltip('With its holder; "sideways" only mirrors it') }),
    },
    { needs: [Position] },
  ),
);

/** Is pushed by whoever walks into it. Give it `Weight` in a game seen from the side. */
export const Crate = added(
  defineComponent(
    'crate',
    {
      /** While it is pushed. */
      speed: f32(40, { min: 0, max: 200, unit: 'px/s' }),
      /** Who can push it. */
      by: choice(['walkers', 'players']),
      item: text('', { doc: tooltip('It moves only while the inventory holds this item') }),
    },
    { needs: [Body, Block] },
  ),
);

/** Is on while a walker or a crate is in its box or on top of it, and opens each `Gate` with the same `signal`. */
export const Switch = added(
  defineComponent(
    'switch',
    {
      signal: text('', { doc: tooltip('Any word') }),
      /** What can press it. */
      by: choice(['anything', 'crates', 'players']),
      mode: choice(['hold', 'once', 'toggle'], { doc: tooltip('"once" stays on, and "toggle" changes at each press') }),
      delay: f32(0, { min: 0, max: 10, unit: 's', doc: tooltip('How long it stays pressed after it is left') }),
      /** Its state, which a scenario may set for the start. */
      on: bool(),
      /** Played as it goes on or off. */
      sound,
      /** Ticks for which it still counts as pressed. */
      pressed: i32(0, runtime),
    },
    { needs: [Position, Box] },
  ),
);

/** A door that switches open. It does not close on a body. Open, it plays the animation `open`, or else is hidden. */
export const Gate = added(
  defineComponent(
    'gate',
    {
      signal: text('', { doc: tooltip('That of its switches') }),
      needs: choice(['all', 'any'], { doc: tooltip('How many of its switches must be on') }),
      inverted: bool(false, { doc: tooltip('The switches close it, as for a bridge') }),
      /** Played as it opens or closes. */
      sound,
      /** Whether it lets bodies through now. */
      open: bool(false, runtime),
      /** What the `Block` that it lacks while open had. */
      oneWay: bool(false, runtime),
    },
    { needs: [Block] },
  ),
);

/** A switch went on or off. */
export const Switched = added(
  defineEvent('switched', {
    /** The switch. */
    entity: entity(),
    /** The switch's `signal`. */
    signal: text(),
    /** Its new state. */
    on: bool(),
  }),
);

import { defineComponent } from '../../core/entities/component.js';
import { bool, f32, f64, i8, i32, text } from '../../core/entities/field.js';
import { tooltip } from '../../core/tooltip.js';
import { Position } from '../bodies/space.js';

/** How an entity is drawn: as an image at its position, by a painter, or else as its box filled with a colour. */
export const Sprite = defineComponent(
  'sprite',
  {
    /** The sprite to draw. Without one, `colour` fills the box. */
    image: text('', { of: 'sprites' }),
    frame: i32(0, { min: 0, max: 32, doc: tooltip('Shown while no animation plays') }),
    animation: text('', { doc: tooltip('Left empty, it follows what the entity does: idle, run, jump…') }),
    colour: i8(-1, { min: -1, max: 31, doc: tooltip('Fills the box, or recolours the image; -1 is none') }),
    /** Shifts its colours: -4 is black, 0 normal, 3 a glare. */
    brightness: i8(0, { min: -4, max: 3 }),
    flipX: bool(false, { doc: tooltip('For an entity with an intent, it follows the way that it faces') }),
    flipY: bool(),
    layer: i8(0, { min: -8, max: 8, doc: tooltip('Higher is in front; scenery is at 0') }),
    scale: f32(1, { min: 0, max: 8, doc: tooltip('About the centre of the box') }),
    scaleX: f32(1, { min: 0, max: 4, doc: tooltip('Multiplies the scale across, for squash and stretch') }),
    scaleY: f32(1, { min: 0, max: 4, doc: tooltip('Multiplies the scale from top to bottom') }),
    opacity: f32(1, { min: 0, max: 1, doc: tooltip('The share of its pixels that are drawn, in a dither') }),
    angle: f32(0, { min: -180, max: 180, unit: '°', doc: tooltip('Clockwise about the centre of the box') }),
    tiled: bool(false, { doc: tooltip('Repeats the image to fill the box') }),
    /** Is not drawn, and otherwise plays on. */
    hidden: bool(),
    paint: text('', { doc: tooltip('The name of a painter that draws it') }),
    /** By how many pixels the image is drawn higher, to stay on the floor while a crouch lowers the top of its box. */
    raised: i32(0, { runtime: true }),
    /** The animation that its automaton's state or its move asks for. */
    pose: text('', { runtime: true }),
    /** Keeps the animation at its frame, as for a climber who has stopped. */
    still: bool(false, { runtime: true }),
    /** The animation that shows. */
    playing: text('', { runtime: true }),
    /** Seconds since that animation began. Set it to 0 to play it again. */
    time: f64(0, { runtime: true }),
  },
  { cosmetic: true, needs: [Position] },
);

/** Is drawn above its position, and casts a shadow there. Its box stays on the ground. */
export const Elevation = defineComponent(
  'elevation',
  {
    /** From its position up to where it is drawn. */
    height: f32(8, { min: 0, max: 64, unit: 'px' }),
  },
  { cosmetic: true, needs: [Position] },
);

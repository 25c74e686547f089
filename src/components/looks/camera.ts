import { defineComponent } from '../../core/entities/component.js';
import { defineResource } from '../../core/resource.js';
import { Position } from '../bodies/space.js';

/** What the screen shows. The `camera` system moves it; a game without that system can set `x` and `y` itself. */
export const Camera = defineResource(
  'camera',
  {
    /** The top left corner of the view before any zoom, in pixels. The `camera` system goes on from where it is put. */
    x: 0,
    y: 0,
    /** How far the view trembles, in pixels. Set it for a jolt: the `camera` system lets it die down. */
    shake: 0,
    /** Magnifies the middle of the view this many times. It is rounded to a whole number, and is at least 1. */
    zoom: 1,
    /** Set it to make the view jump to what it follows, as after a teleport. The `camera` system clears it. */
    cut: false,
    /** What `panTo` and `panBack` began. While it is `away`, the view centres on `x`, `y` and follows nobody. */
    pan: { away: false, x: 0, y: 0, fromX: 0, fromY: 0, ticks: 0, ticksLeft: 0 },
    /** Where the `camera` system's smoothing has got to. `x` and `y` stay within a pixel of it. */
    smoothX: 0,
    smoothY: 0,
    /** The zoom for which the `camera` system last placed the view. At another it cuts, to keep the player in sight. */
    framedZoom: 1,
  },
  { cosmetic: true },
);

/** While any entities have this, the camera follows them in place of the players. */
export const Focus = defineComponent('focus', {}, { cosmetic: true, needs: [Position] });

import { added } from '../../core/added.js';
import { defineComponent } from '../../core/entities/component.js';
import { entity, f64, i32, text, u8 } from '../../core/entities/field.js';
import { tooltip } from '../../core/tooltip.js';
import { Intent } from '../bodies/motion.js';
import { Position } from '../bodies/space.js';

const runtime = { runtime: true };

/** Is steered by one of the content's automata. */
export const Mind = defineComponent(
  'mind',
  {
    /** The one that steers it. With none, it is left to other systems. */
    automaton: text('', { of: 'automata' }),
    /** Makes its target the nearest entity with `Energy` in this team, in place of the nearest player. */
    targetTeam: text('', { doc: tooltip('The team whose nearest member is its target; empty for the players') }),
    /** The current state. Empty until the first tick. */
    state: text('', runtime),
    /** Ticks spent in that state. */
    ticks: i32(0, runtime),
    /** The nearest player or member of `targetTeam`, or 0. */
    target: entity(runtime),
    /** An action's memory, such as a waypoint. It is 0, 0 when a state begins. */
    goalX: f64(0, runtime),
    goalY: f64(0, runtime),
    /** How often it has had to turn back to a waypoint since it last saw its way clear. After a few it takes care. */
    skids: added(u8(0, runtime)),
    /** Where its position was on its first tick. */
    homeX: f64(0, runtime),
    homeY: f64(0, runtime),
  },
  { needs: [Position, Intent] },
);

import { defineComponent } from '../../core/entities/component.js';
import { entity, text } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Position } from '../bodies/space.js';

/**
 * A line of a menu. Its position is the top centre of its text, in screen pixels.
 * @deprecated Use the `items` of `defineMenu`.
 */
export const MenuItem = defineComponent(
  'menuItem',
  {
    /** Its text. */
    label: text(),
    to: text('', { of: 'scenarios', doc: tooltip('Where choosing it leads') }),
  },
  { needs: [Position] },
);

/**
 * Which of the scenario's menu items is selected, from 0, and where the pointer last was.
 * @deprecated Use `menusOf(world).view()`.
 */
export const Menu = defineResource('menu', {
  /** The item's place among the scenario's, from 0. */
  selected: 0,
  /** In screen pixels. */
  pointerX: 0,
  pointerY: 0,
});

/**
 * A menu item was chosen. If it leads to a scenario, only the systems after `menu` see this.
 * @deprecated Use `defineMenu`, whose items send `Picked`.
 */
export const Chosen = defineEvent('chosen', {
  /** The entity with the `MenuItem`. */
  entity: entity(),
  /** Its `label`. */
  label: text(),
});

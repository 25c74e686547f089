import { DEVELOPING } from '../core/developing.js';
import { checkAction } from '../core/input/input.js';
import type { Actions } from '../world/definition/actions.js';
import { scenarioData } from '../world/definition/game.js';
import { defineSystem, type TickSystem } from '../world/definition/system.js';
import type { MenuData } from './menu-data.js';
import { menusOf } from './menus.js';

/** What `defineMenu` takes: a menu, its name, and what opens it besides another menu's item or `menusOf(world).open`. */
export interface MenuDefinition extends MenuData {
  /** Also the name of its system. */
  readonly name: string;
  /** It is open all through this scenario, as on a title screen: it neither pauses nor cancels unless it says so. */
  readonly scenario?: string;
  /** A press of this action opens it, and another closes it. */
  readonly action?: string;
  /** New actions, with their default controls. */
  readonly actions?: Actions;
}

/**
 * Declares a menu, as a system to add with `pauseMenu` or `widgets`. It takes the place of a standard menu of its name
 * that is added before it.
 *
 * @example
 * const title = defineMenu({ name: 'title', scenario: 'title', items: [{ label: 'Play', to: 'meadow' }] });
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineMenu({ name, scenario, action, actions, ...menu }: MenuDefinition): TickSystem {
  return defineSystem({
    name,
    actions,
    clock: 'ui',
    before: '*',
    setup(world) {
      if (DEVELOPING && action) checkAction(world.game.actions, action);
      if (DEVELOPING && scenario && world.content.scenarios) scenarioData(world.content, scenario);
      const menus = menusOf(world);
      const input = world.input.any;
      menus.define(name, scenario ? { pauses: false, cancels: false, ...menu } : menu);
      world.onEnter(() => world.scenario === scenario && menus.open(name));
      return () => {
        if (!action || !input.pressed(action)) return;
        if (menus.view()?.name === name) menus.close(name);
        else if (!menus.isOpen() && !world.scenarioData.menu && world.outcome === 'running') menus.open(name);
        else return;
        input.consume(action);
      };
    },
  });
}

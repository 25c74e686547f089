import type { Input } from '../../core/input/input.js';
import { defineResource } from '../../core/resource.js';
import { widgets } from '../../systems/ui/widgets.js';
import type { MenuData } from '../../widgets/menu-data.js';
import { menusOf } from '../../widgets/menus.js';
import { addSystems } from '../../world/definition/compose.js';
import { defineGame } from '../../world/definition/game.js';
import { defineDrawing, defineSystem } from '../../world/definition/system.js';
import { createWorld, type World } from '../../world/world.js';

/** The code that the player is typing. */
export const Typed = defineResource('typed', { code: '' });

/** A menu of the lobby, with what its `cancel` does. */
export interface Screen extends MenuData {
  back(world: World): void;
}

/** A world that shows one menu over a still of another world, in that game's colours, font, sounds and language. */
export function lobbyOver(behind: World, screen: Screen, pointer: Input['pointer']): World {
  const { game, content, params } = behind;
  const { palette, sprites, fonts, sounds } = content;
  // Its own menu would show through, and a still of a fade may be all black.
  const hidden = behind.drawings.filter(({ name, enabled }) => ['widgetRender', 'fade'].includes(name) && enabled);
  const backdrop = defineDrawing({
    name: 'backdrop',
    draw(frame) {
      for (const drawing of hidden) drawing.enabled = false;
      behind.draw(frame);
      for (const drawing of hidden) drawing.enabled = true;
    },
  });
  const lobby = defineSystem({
    name: 'lobby',
    clock: 'ui',
    needs: widgets,
    setup(world) {
      const menus = menusOf(world);
      world.resource(Typed);
      menus.define('lobby', screen);
      return () => (world.tick === 0 ? menus.open('lobby') : menus.isOpen() || screen.back(world));
    },
  });
  const world = createWorld(
    defineGame({
      ...{ name: game.name, screen: game.screen, tickRate: game.tickRate, actions: game.actions, capacity: 1 },
      systems: addSystems([backdrop], lobby),
      content: { palette, sprites, fonts, sounds, scenarios: { lobby: { music: behind.scenarioData.music } } },
      params: params.widgets && { widgets: params.widgets, widgetRender: params.widgetRender },
    }),
  );
  world.page.translate = behind.page.translate;
  // The menu opens knowing where the pointer rests, and so does not take that for a move.
  world.step(1, { pointer });
  return world;
}

import content from 'virtual:foxglow/content';
import { addSystems, defineGame, topDown } from 'foxglow';
import { menus } from './menus.js';
import { wading } from './wading.js';

export default defineGame({
  name: 'GAME_NAME',
  // A plain list, run in order on each tick: the standard systems, with this game's own among them.
  systems: addSystems(topDown, wading, menus),
  start: 'title',
  content,
});

import content from 'virtual:foxglow/content';
import { addSystems, defineGame, platformer } from 'foxglow';
import { magnet } from './magnet.js';
import { menus } from './menus.js';

export default defineGame({
  name: 'GAME_NAME',
  // A plain list, run in order on each tick: the standard systems, with this game's own among them.
  systems: addSystems(platformer, magnet, menus),
  start: 'title',
  content,
});

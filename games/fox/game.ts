// A platformer: the standard systems, plus the few that are particular to the fox.
import content from 'virtual:foxglow/content/fox';
import {
  addSystems,
  banner,
  checkpoints,
  defineGame,
  harm,
  hud,
  platformer,
  replaceSystem,
  runIf,
  transition,
  tweens,
} from 'foxglow';
import { migrateScreens, surroundings } from '../common/surroundings.js';
import { menus } from './menus.js';
import { celebration } from './systems/celebration.js';
import { clouds } from './systems/clouds.js';
import { foxHud } from './systems/fox-hud.js';
import { halos } from './systems/halos.js';
import { impacts } from './systems/impacts.js';
import { motes } from './systems/motes.js';
import { verdict } from './systems/verdict.js';
import { wicks } from './systems/wicks.js';

const harmUntilDecided = runIf((world) => world.outcome === 'running', harm);

let systems = replaceSystem(platformer, harm, harmUntilDecided);
systems = replaceSystem(systems, hud, [halos, motes, foxHud]);
systems = replaceSystem(systems, banner, verdict);
systems = addSystems(systems, celebration, clouds, wicks, impacts, checkpoints, tweens, surroundings, menus);

export default defineGame({
  name: 'fox',
  systems: [systems, transition],
  content,
  start: 'title',
  capacity: 512,
  actions: { fire: [] },
  saves: {
    version: 2,
    migrate(save) {
      migrateScreens(save, ['title', 'ending']);
      delete save.resources.foothold;
    },
  },
});

// A platformer: the standard systems, plus the few that are particular to the fox.
import content from 'virtual:foxglow/content/fox';
import { banner, camera, defineGame, fade, harm, hud, input, platformer, replaceSystem, runIf } from 'foxglow';
import { celebration } from './systems/celebration.js';
import { checkpoints } from './systems/checkpoints.js';
import { clouds } from './systems/clouds.js';
import { foxHud } from './systems/fox-hud.js';
import { halos } from './systems/halos.js';
import { impacts } from './systems/impacts.js';
import { motes } from './systems/motes.js';
import { screens } from './systems/screens.js';
import { wicks } from './systems/wicks.js';

const harmUntilDecided = runIf((world) => world.outcome === 'running', harm);

let systems = replaceSystem(platformer, input, [input, celebration]);
systems = replaceSystem(systems, harm, [harmUntilDecided, checkpoints, clouds, wicks]);
systems = replaceSystem(systems, camera, [impacts, camera]);
systems = replaceSystem(systems, hud, [halos, motes, foxHud]);
systems = replaceSystem(systems, banner, [screens, fade]);

export default defineGame({
  name: 'fox',
  systems,
  content,
  start: 'title',
  capacity: 512,
  // The levels run from left to right, so the solver has little use for leaps to the left.
  solver: { moves: [[], ['left'], ['right'], ['jump'], ['right', 'jump']] },
});

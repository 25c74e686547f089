import content from 'virtual:foxglow/content';
import {
  animation,
  banner,
  blockBounds,
  camera,
  contact,
  death,
  defineGame,
  effect,
  flow,
  gravity,
  harm,
  hud,
  input,
  movement,
  outcome,
  paletteRender,
  particles,
  patrols,
  pickups,
  stomp,
} from 'foxglow';
import { magnet } from './magnet.js';

export default defineGame({
  name: 'GAME_NAME',
  // Each tick runs these in order, and a build holds only these. The preset `platformer` has all the standard ones.
  systems: [
    input,
    movement,
    gravity,
    blockBounds,
    patrols,
    magnet,
    contact,
    stomp,
    harm,
    pickups,
    effect,
    death,
    animation,
    particles,
    camera,
    outcome,
    flow,
    paletteRender,
    hud,
    banner,
  ],
  // Escape would quit, and there is no menu to quit to.
  actions: { cancel: [] },
  content,
});

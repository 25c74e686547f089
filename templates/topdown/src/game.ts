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
  harm,
  hud,
  input,
  movement,
  outcome,
  paletteRender,
  particles,
  patrols,
  pickups,
} from 'foxglow';
import { wading } from './wading.js';

export default defineGame({
  name: 'GAME_NAME',
  // Each tick runs these in order, and a build holds only these. The preset `topDown` has all the standard ones.
  systems: [
    input,
    movement,
    blockBounds,
    patrols,
    contact,
    harm,
    pickups,
    effect,
    wading,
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

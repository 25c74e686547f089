import content from 'virtual:foxglow/content';
import {
  animation,
  automaton,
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
    automaton,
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
  content,
});

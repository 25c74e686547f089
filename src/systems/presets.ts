import type { System } from '../world/definition/system.js';
import { death } from './combat/death.js';
import { effect } from './combat/effect.js';
import { harm } from './combat/harm.js';
import { stomp } from './combat/stomp.js';
import { weapons } from './combat/weapons.js';
import { locks } from './items/locks.js';
import { pickups } from './items/pickups.js';
import { animation } from './looks/animation.js';
import { camera } from './looks/camera.js';
import { noises } from './looks/noises.js';
import { paletteRender } from './looks/palette-render.js';
import { particles } from './looks/particles.js';
import { automaton } from './monsters/automaton.js';
import { patrols } from './monsters/patrols.js';
import { blockBounds } from './motion/block-bounds.js';
import { contact } from './motion/contact.js';
import { gravity } from './motion/gravity.js';
import { input } from './motion/input.js';
import { movement } from './motion/movement.js';
import { paths } from './motion/paths.js';
import { flow } from './progress/flow.js';
import { links } from './progress/links.js';
import { outcome } from './progress/outcome.js';
import { timers } from './progress/timers.js';
import { banner } from './ui/banner.js';
import { hud } from './ui/hud.js';

/** The standard systems of a game seen from the side, in order. */
export const platformer: readonly System[] = [
  input,
  paths,
  movement,
  gravity,
  blockBounds,
  patrols,
  automaton,
  weapons,
  contact,
  stomp,
  harm,
  pickups,
  locks,
  links,
  timers,
  effect,
  death,
  noises,
  animation,
  particles,
  camera,
  outcome,
  flow,
  paletteRender,
  hud,
  banner,
];

// Written out, since filtering `platformer` would put those two in every top-down build.
/** The standard systems of a game seen from above: those of `platformer` less `gravity` and `stomp`. */
export const topDown: readonly System[] = [
  input,
  paths,
  movement,
  blockBounds,
  patrols,
  automaton,
  weapons,
  contact,
  harm,
  pickups,
  locks,
  links,
  timers,
  effect,
  death,
  noises,
  animation,
  particles,
  camera,
  outcome,
  flow,
  paletteRender,
  hud,
  banner,
];

import type { System } from '../world/system.js';
import { animation } from './animation.js';
import { automaton } from './automaton.js';
import { banner } from './banner.js';
import { blockBounds } from './block-bounds.js';
import { camera } from './camera.js';
import { contact } from './contact.js';
import { death } from './death.js';
import { effect } from './effect.js';
import { flow } from './flow.js';
import { gravity } from './gravity.js';
import { harm } from './harm.js';
import { hud } from './hud.js';
import { input } from './input.js';
import { links } from './links.js';
import { locks } from './locks.js';
import { movement } from './movement.js';
import { noises } from './noises.js';
import { outcome } from './outcome.js';
import { paletteRender } from './palette-render.js';
import { particles } from './particles.js';
import { paths } from './paths.js';
import { patrols } from './patrols.js';
import { pickups } from './pickups.js';
import { stomp } from './stomp.js';
import { timers } from './timers.js';
import { weapons } from './weapons.js';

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

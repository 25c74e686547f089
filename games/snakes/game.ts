// A duel of snakes on a grid. It has no movement, gravity or blockBounds: its own `slither` stands in
// their place, and the standard automaton, contact, statuses, deaths and menus work as in any game.
import content from 'virtual:foxglow/content/snakes';
import {
  animation,
  camera,
  contact,
  death,
  defineGame,
  effect,
  fade,
  flow,
  menu,
  menuRender,
  Player,
  paletteRender,
  particles,
  timers,
} from 'foxglow';
import { Snake } from './components.js';
import { eating, orchard } from './food.js';
import { minds } from './minds.js';
import { referee } from './referee.js';
import { scales } from './scales.js';
import { announcements, scoreBar, title } from './screens.js';
import { slither, stride } from './slither.js';
import { turns } from './turns.js';

export default defineGame({
  name: 'snakes',
  content,
  start: 'title',
  capacity: 1024,
  systems: [
    [turns, stride, minds, slither],
    [contact, eating, timers, effect, death, orchard],
    [referee, menu, flow],
    [animation, particles, camera],
    [scales, paletteRender, scoreBar, title, menuRender, announcements, fade],
  ],
  actions: {
    left: ['ArrowLeft', 'Pad0:14'],
    right: ['ArrowRight', 'Pad0:15'],
    up: ['ArrowUp', 'Pad0:12'],
    down: ['ArrowDown', 'Pad0:13'],
    left2: ['KeyA', 'Pad1:14'],
    right2: ['KeyD', 'Pad1:15'],
    up2: ['KeyW', 'Pad1:12'],
    down2: ['KeyS', 'Pad1:13'],
  },
  solver: {
    moves: [[], ['left'], ['right'], ['up'], ['down']],
    progress: (world) => 20 * world.store(Snake).length[world.query(Player).first],
  },
});

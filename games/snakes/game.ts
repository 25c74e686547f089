// A duel of snakes on a grid. It has no movement, gravity or blockBounds: its own `slither` stands in
// their place, and the standard automaton, contact, statuses, deaths and menus work as in any game.
// It plays online with no network code: its title emits `GoOnline`, and the page does the rest.
import content from 'virtual:foxglow/content/snakes';
import {
  addSystems,
  animation,
  camera,
  contact,
  death,
  defineGame,
  effect,
  fade,
  flow,
  Player,
  paletteRender,
  particles,
  pauseMenu,
  timers,
} from 'foxglow';
import { GoOnline } from 'foxglow/net';
import { Snake } from './components.js';
import { eating, orchard } from './food.js';
import { migrate } from './migrate.js';
import { minds } from './minds.js';
import { referee } from './referee.js';
import { scales } from './scales.js';
import { announcements, scoreBar, title, titleMenu } from './screens.js';
import { slither, stride } from './slither.js';
import { turns } from './turns.js';

export default defineGame({
  name: 'snakes',
  content,
  start: 'title',
  capacity: 1024,
  systems: addSystems(
    [
      [turns, stride, minds, slither],
      [contact, eating, timers, effect, death, orchard],
      [referee, flow],
      [animation, particles, camera],
      [scales, paletteRender, scoreBar, title, announcements, fade],
    ],
    pauseMenu,
    titleMenu,
  ),
  params: { widgets: { rowHeight: 13 }, widgetRender: { border: 3, selectedFill: 24 } },
  saves: { version: 2, migrate },
  events: [GoOnline],
  actions: {
    left: ['ArrowLeft', 'Pad0:14'],
    right: ['ArrowRight', 'Pad0:15'],
    up: ['ArrowUp', 'Pad0:12'],
    down: ['ArrowDown', 'Pad0:13'],
    fire: [],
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

// A Metroidvania. Its rooms, monsters, boss and story are all content: this lists the systems that play them.
import content from 'virtual:foxglow/content/burrow';
import {
  addSystems,
  airJump,
  animationEvents,
  attachments,
  banner,
  checkpoints,
  crates,
  dash,
  defineGame,
  hud,
  ladders,
  pauseMenu,
  platformer,
  replaceSystem,
  roomMap,
  rooms,
  saveMenu,
  scripts,
  surfaces,
  swimming,
  switches,
  transition,
} from 'foxglow';
import { impacts } from './impacts.js';
import { motes } from './motes.js';
import { poses } from './poses.js';
import { burrowHud, theEnd, title } from './screens.js';

const base = replaceSystem(replaceSystem(platformer, hud, [motes, burrowHud]), banner, theEnd);

export default defineGame({
  name: 'burrow',
  systems: addSystems(
    base,
    [dash, airJump, ladders, swimming, surfaces, crates, switches, attachments],
    [rooms, checkpoints, scripts, animationEvents],
    [poses, impacts],
    [title, pauseMenu, saveMenu, roomMap, transition],
  ),
  content,
  start: 'title',
  capacity: 256,
  actions: { jump: ['Space', 'KeyZ', 'Pad0:0'] },
});

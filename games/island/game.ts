// Ember Isle: a top-down adventure. Monsters, fire, doors, talk and the goal are all data for the standard systems.
import content from 'virtual:foxglow/content/island';
import {
  addSystems,
  attachments,
  banner,
  checkpoints,
  defineGame,
  hud,
  replaceSystem,
  scripts,
  topDown,
  transition,
} from 'foxglow';
import { surroundings } from '../common/surroundings.js';
import { beacon } from './beacon.js';
import { captions } from './captions.js';
import { errands } from './errands.js';
import { islandHud } from './hud.js';
import { menus } from './menus.js';
import { saves } from './saves.js';
import { swordplay } from './swordplay.js';
import { torch } from './torch.js';

let systems = replaceSystem(topDown, hud, islandHud);
systems = replaceSystem(systems, banner, captions);
systems = addSystems(systems, errands, torch, swordplay, attachments, checkpoints, scripts, surroundings, menus);

export default defineGame({
  name: 'island',
  screen: { width: 320, height: 200 },
  capacity: 256,
  start: 'title',
  actions: { fire: ['Space', 'KeyX', 'Pad0:2'], jump: [], confirm: ['Enter', 'NumpadEnter', 'Pad0:0', 'Pad0:9'] },
  systems: [systems, beacon, transition],
  content,
  saves,
});

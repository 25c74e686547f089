// Ember Isle: a top-down adventure. Monsters, fire, doors and the goal are all data for the standard systems.
import content from 'virtual:foxglow/content/island';
import { animation, banner, defineGame, fade, hud, input, replaceSystem, topDown } from 'foxglow';
import { beacon } from './beacon.js';
import { captions } from './captions.js';
import { dialogue, dialogueBox, speechBubbles } from './dialogue.js';
import { errands } from './errands.js';
import { hints } from './hints.js';
import { islandHud } from './hud.js';
import { swordplay } from './swordplay.js';
import { torch } from './torch.js';

let systems = replaceSystem(topDown, input, [input, errands, dialogue]);
systems = replaceSystem(systems, animation, [torch, swordplay, animation]);
systems = replaceSystem(systems, hud, [speechBubbles, islandHud, dialogueBox]);
systems = replaceSystem(systems, banner, [captions, fade]);

export default defineGame({
  name: 'island',
  screen: { width: 320, height: 200 },
  capacity: 256,
  start: 'title',
  actions: { fire: ['Space', 'KeyX', 'Pad0:2'], jump: [], confirm: ['Enter', 'NumpadEnter', 'Pad0:0', 'Pad0:9'] },
  systems: [systems, beacon],
  content,
  solver: hints,
});

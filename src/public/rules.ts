export {
  Died,
  Energy,
  Harm,
  Hurt,
  Projectile,
  Remains,
  Stompable,
  Stomped,
  Team,
} from '../components/combat.js';
export { Collected, Inventory, Lock, Pickup, Score, Unlocked } from '../components/items.js';
export { Chosen, Menu, MenuItem } from '../components/menu.js';
export { Mind } from '../components/mind.js';
export { Noises } from '../components/noises.js';
export { Patrol } from '../components/patrol.js';
export { Ending, Goal, Link } from '../components/progress.js';
export { Sound } from '../components/sound.js';
export { Statuses } from '../components/statuses.js';
export { Lifetime, Rang, Timer } from '../components/timers.js';
export { Weapon } from '../components/weapon.js';
export { type Action, type Condition, defineAction, defineCondition } from '../systems/automaton/vocabulary.js';
export { automaton, automatonWith } from '../systems/automaton.js';
export { banner } from '../systems/banner.js';
export { death } from '../systems/death.js';
export { effect } from '../systems/effect.js';
export { flow } from '../systems/flow.js';
export { harm } from '../systems/harm.js';
export { hud } from '../systems/hud.js';
export { hurt } from '../systems/hurt.js';
export { links } from '../systems/links.js';
export { locks } from '../systems/locks.js';
export { menu, menuRender } from '../systems/menu.js';
export { noises } from '../systems/noises.js';
export { outcome } from '../systems/outcome.js';
export { patrols } from '../systems/patrols.js';
export { pickups } from '../systems/pickups.js';
export { platformer, topDown } from '../systems/presets.js';
export { cure, hasStatus, inflict } from '../systems/statuses.js';
export { stomp } from '../systems/stomp.js';
export { timers } from '../systems/timers.js';
export { weapons } from '../systems/weapons.js';

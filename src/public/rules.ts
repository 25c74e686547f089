export { Patrol } from '../components/bodies/patrol.js';
export { Chosen, Menu, MenuItem } from '../components/interface/menu.js';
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
} from '../components/play/combat.js';
export { Collected, Inventory, Lock, Pickup, Score, Unlocked } from '../components/play/items.js';
export { Mind } from '../components/play/mind.js';
export { Ending, Goal, Link } from '../components/play/progress.js';
export { Statuses } from '../components/play/statuses.js';
export { Lifetime, Rang, Timer } from '../components/play/timers.js';
export { Weapon } from '../components/play/weapon.js';
export { Noises } from '../components/sound/noises.js';
export { Music, Rumble, Sound, SoundAt, SoundLoop, Soundtrack, StopSound } from '../components/sound/sound.js';
export type {
  Arguments,
  AutomatonData,
  LookData,
  StateData,
  StatusData,
  TransitionData,
} from '../content/behaviour.js';
export {
  type Action,
  type Condition,
  defineAction,
  defineCondition,
  type Vocabulary,
  type Widened,
} from '../minds/vocabulary.js';
export { announcer } from '../rules/announcer.js';
export { type Centres, centresOf } from '../rules/centres.js';
export { heal, hurt, isProtected } from '../rules/hurt.js';
export { collector, itemCount, spendItem } from '../rules/items.js';
export { goneForGood } from '../rules/placed.js';
export { destroyer, killer } from '../rules/remains.js';
export { restartScenario } from '../rules/restart.js';
export { cure, hasStatus, inflict, type StatusReader, type StatusSet, statusesOf } from '../rules/statuses.js';
export { teamsOf } from '../rules/teams.js';
export { death } from '../systems/combat/death.js';
export { effect } from '../systems/combat/effect.js';
export { harm } from '../systems/combat/harm.js';
export { stomp } from '../systems/combat/stomp.js';
export { weapons } from '../systems/combat/weapons.js';
export { locks } from '../systems/items/locks.js';
export { pickups } from '../systems/items/pickups.js';
export { music } from '../systems/looks/music.js';
export { noises } from '../systems/looks/noises.js';
export { automaton, automatonWith } from '../systems/monsters/automaton.js';
export { patrols } from '../systems/monsters/patrols.js';
export { platformer, topDown } from '../systems/presets.js';
export { flow } from '../systems/progress/flow.js';
export { links } from '../systems/progress/links.js';
export { outcome } from '../systems/progress/outcome.js';
export { timers } from '../systems/progress/timers.js';
export { banner } from '../systems/ui/banner.js';
export { hud } from '../systems/ui/hud.js';
export { menu } from '../systems/ui/menu.js';
export { menuRender } from '../systems/ui/menu-render.js';

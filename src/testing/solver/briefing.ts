import type { Random } from '../../core/random.js';
import type { Camp } from './charting/atlas.js';
import type { Frontier } from './charting/frontier.js';
import type { Lens } from './charting/lenses.js';
import type { Lures } from './charting/lures.js';
import type { Waypoint } from './scouting/guide.js';
import type { Errand } from './scouting/scout.js';

/** Why an outing sets out from a camp: a lens chose it, or a route begins there. */
export type Reason = Lens['name'] | readonly Waypoint[];

/** What a search has to go by. */
export interface Counsel {
  readonly random: Random;
  readonly lures: Lures;
  readonly frontier: Frontier | undefined;
  readonly seeksTraps: boolean;
}

/** From this try on, a camp's outings go on through a death, which may be the way forward. */
const DESPERATE = 12;
/** Slow platforms may come together only once in a long while. In ticks. */
const LONGEST_WAIT = 3600;

/** Decides how an outing is to play. A camp's tries differ, so that it gets to each kind of way on in turn. */
export function brief(
  camp: Camp,
  reason: Reason,
  { random, lures, frontier, seeksTraps }: Counsel,
): Pick<Errand, 'seed' | 'lastKeys' | 'route' | 'waits' | 'aim' | 'retries'> {
  const { trail, sighting, spot, base, tries } = camp;
  const isInDoubt = reason === 'pits' || reason === 'doubts';
  const courtsDeath = isInDoubt && (camp === spot.frail || tries % 4 === 3);
  const seeksSafety = isInDoubt && !courtsDeath && tries % 2 === 0;
  const lure = random.chance(0.4) ? lures.near(sighting) : undefined;
  const fights = (reason === 'deeds' || camp === spot.keen) && random.chance(0.7);
  const isByPlatform = sighting.key !== sighting.pose + sighting.situation;
  const waits = sighting.footing !== 'aloft' && random.chance(isByPlatform ? 0.3 : tries > 2 ? 0.06 : 0);
  return {
    route: typeof reason !== 'string' ? reason : seeksSafety ? frontier?.wayToSafety(camp, random) : undefined,
    seed: random.int(0, 2 ** 32 - 1),
    lastKeys: trail?.keys[trail.to - 1] ?? 0,
    waits: waits ? random.int(10, random.pick([60, 120, 400, Math.min(LONGEST_WAIT, 200 * (tries + 1))])) : 0,
    aim: courtsDeath ? 'harm' : lure ? { x: lure.x + 8, y: lure.y + 8 } : fights ? 'foe' : undefined,
    retries: courtsDeath || tries >= DESPERATE || (seeksTraps && !base.isSafe && tries > 0),
  };
}

import { SQUARE } from '../catalogue.js';
import type { Sighting } from '../scouting/survey.js';
import type { Atlas, Camp, Spot } from './atlas.js';
import type { Frontier } from './frontier.js';
import { dueInDoubt, effortAt, isEssential } from './lenses.js';

/** Of many small regions, some would look shut by chance after fewer tries than these: in all, or else for each spot. */
const LEAST_TRIES = { all: 30, each: 8 };

function isWellTried(region: readonly Spot[]): boolean {
  const camps = region.flatMap(({ careful }) => (careful && isEssential(careful) ? careful : []));
  const tries = camps.reduce((sum, camp) => sum + effortAt(camp) - 1, 0);
  return tries >= Math.min(LEAST_TRIES.all, LEAST_TRIES.each * Math.max(1, camps.length));
}

/** The spots from which runs lead only to spots that have been tried enough, and that are not safe. */
function trappedIn(atlas: Atlas, frontier: Frontier | undefined): Set<Spot> {
  const trapped = new Set([...atlas.spots].filter((spot) => !spot.isSafe && spot.sighting.footing !== 'aloft'));
  const isUndecided = ({ sighting: { feats } }: Camp): boolean =>
    atlas.win !== undefined && !atlas.safeFeats.has(feats) && frontier?.isOpen(feats) === true;
  const open = atlas.camps.filter(
    (camp) => isEssential(camp) && (effortAt(camp) <= dueInDoubt(camp, atlas) || isUndecided(camp)),
  );
  for (let hopeful = open.map(({ base }) => base), spot = hopeful.pop(); spot; spot = hopeful.pop()) {
    if (trapped.delete(spot)) for (const source of spot.sources) hopeful.push(source);
  }
  return trapped;
}

/** Groups spots that runs join, whichever way. Groups and their spots are in the order in which they were found. */
function regionsOf(spots: ReadonlySet<Spot>): Spot[][] {
  const leaders = new Map<Spot, Spot>();
  const leaderOf = (spot: Spot): Spot => {
    let leader = spot;
    while (leaders.has(leader)) leader = leaders.get(leader) as Spot;
    if (leader !== spot) leaders.set(spot, leader);
    return leader;
  };
  for (const spot of spots) {
    for (const source of spot.sources) {
      if (spots.has(source) && leaderOf(source) !== leaderOf(spot)) leaders.set(leaderOf(spot), leaderOf(source));
    }
  }
  const regions = new Map<Spot, Spot[]>();
  for (const spot of spots) regions.get(leaderOf(spot))?.push(spot) ?? regions.set(leaderOf(spot), [spot]);
  return [...regions.values()];
}

const isBeside = (one: Sighting, other: Sighting): boolean =>
  one.scenario === other.scenario && Math.abs(one.x - other.x) <= SQUARE && Math.abs(one.y - other.y) <= SQUARE;

/** A camp just inside each trap. A pit that can be fallen into with and without a key counts once. */
export function trapsIn(atlas: Atlas, frontier?: Frontier): Camp[] {
  if (atlas.hasForgotten) return [];
  const trapped = trappedIn(atlas, frontier);
  const known: Spot[] = [];
  const traps: Camp[] = [];
  for (const region of regionsOf(trapped)) {
    const ways = region.filter(({ sources }) => sources.some((source) => source.isSafe));
    const isKnown = ({ sighting }: Spot): boolean => known.some((other) => isBeside(sighting, other.sighting));
    const camp = ways[0]?.careful;
    if (!isWellTried(region)) continue;
    if (camp && !isKnown(ways[0]) && ways.filter(isKnown).length * 2 < ways.length) traps.push(camp);
    known.push(...ways);
  }
  return traps;
}

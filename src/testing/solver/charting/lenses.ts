import type { Footing } from '../scouting/survey.js';
import { type Atlas, type Camp, MERIT_STEP } from './atlas.js';
import type { Lag } from './frontier.js';
import type { Lures } from './lures.js';

/**
 * One reason to set out from a camp. Each has its share of a round and gives it to the camps that have had least of
 * their due, so however many states one reason has, it cannot starve another.
 */
export interface Lens {
  readonly name: 'spread' | 'pioneers' | 'front' | 'deeds' | 'pits' | 'doubts';
  readonly share: number;
  /** It goes on until its camps have had so many times their due. */
  readonly zeal: number;
  /** The tries that a camp is due; 0 if this reason does not apply to it. */
  due(camp: Camp): number;
}

/** What the search still lacks. */
export interface Needs {
  /** A win, or an object that no run has touched. */
  readonly lacksGround: boolean;
  /** A way on from each spot. */
  readonly seeksTraps: boolean;
}

/** Few tries do where states are many and one outing passes through several. */
const WEIGHTS: Readonly<Record<Footing, number>> = { stands: 1, roams: 0.35, waits: 0.35, aloft: 0.12 };
/** The zeal for what would otherwise be reported as a flaw. */
export const ZEAL = 12;

/** What a run that passes through a spot counts as, and one that leaves it by a route, in tries at random. */
const PASS = 0.15;
const GUIDED = 0.4;

/** The tries that a camp will have had after one more. */
export function effortAt(camp: Camp): number {
  const { tries, guided, spot } = camp;
  return 1 + tries - guided * (1 - GUIDED) + (isCareful(camp) ? spot.passes * PASS : 0);
}

const weightOf = ({ spot }: Camp): number => WEIGHTS[spot.sighting.footing];
/** Plain ground needs only one run to leave it. */
const unlessPlain = ({ spot }: Camp, due: number): number =>
  spot.sighting.isPlain ? Math.min(due, 1 + PASS / 2) : due;
const isCareful = (camp: Camp): boolean => camp === camp.spot.careful;

/** 1 for the camp with most merit among those with its feats, and quickly less for those behind it. */
function leadOf({ spot, sighting }: Camp): number {
  const gap = 1 + Math.max(0, spot.best.value - sighting.merit) / 2;
  return 1 / (gap * gap);
}

/** Whether ground counts as covered only once this camp has had its due. Others trickle in without end. */
export function isEssential(camp: Camp): boolean {
  const { spot, sighting } = camp;
  if (camp === spot.frail) return true;
  return isCareful(camp)
    ? !spot.twin && spot.sighting.footing !== 'aloft'
    : sighting.merit > spot.best.value - MERIT_STEP;
}

/** The tries without a way on after which a spot that is not safe may be a trap. */
export function dueInDoubt(camp: Camp, { safeSituations }: Atlas): number {
  if (camp.base.isSafe) return 0;
  if (camp === camp.spot.frail) return 4;
  const due = 10 * weightOf(camp) * (isCareful(camp) ? 1 : leadOf(camp) / 4);
  // Where safe ground is to be had, a spot is more likely short of an edge than trapped.
  return safeSituations.has(camp.sighting.situation) ? due : unlessPlain(camp, due);
}

export function lensesFor(atlas: Atlas, lures: Lures, { lacksGround, seeksTraps }: Needs): Lens[] {
  const lureOf = (camp: Camp): number => (lacksGround && lures.near(camp.sighting) ? 2 : 1);
  const pullOf = (camp: Camp): number => weightOf(camp) * lureOf(camp);
  /** 1 in the situation that has achieved most, less in the best that has got to each other scenario, else 0. */
  const standingOf = ({ spot: { sighting, front } }: Camp): number =>
    sighting.rank < front.value ? 0 : 1 / (1 + atlas.topRank - sighting.rank);
  const zeal = lacksGround ? ZEAL : 1.5;
  // Once there is a win, the rest of the ground is what is left to do.
  const breadth = atlas.win ? 4 : 1;
  const lenses: (Lens | false)[] = [
    {
      name: 'spread',
      share: breadth,
      zeal: 1.5,
      due: (camp) => (isCareful(camp) ? unlessPlain(camp, 4 * pullOf(camp)) : 0),
    },
    {
      name: 'pioneers',
      share: breadth,
      zeal,
      due: (camp) => (isCareful(camp) && camp.spot.isPioneer ? unlessPlain(camp, 8 * pullOf(camp)) : 0),
    },
    lacksGround && {
      name: 'front',
      share: 2,
      zeal,
      due(camp) {
        const standing = isCareful(camp) ? standingOf(camp) : 0;
        // Situations that differ by a checkpoint or a broken pot need not each cover the map.
        return standing && standing * pullOf(camp) * (camp.spot.isFirstOfEra ? 4 : 0.5);
      },
    },
    lacksGround && {
      name: 'deeds',
      share: 4,
      zeal,
      due(camp) {
        const lead = leadOf(camp);
        // The lead in a fight may be a state that is cornered, so those a little behind it count too.
        const urge = lead + camp.sighting.wounds * Math.sqrt(lead);
        return 4 * urge * Math.max(standingOf(camp), 0.02) * weightOf(camp);
      },
    },
    seeksTraps && {
      name: 'pits',
      share: 2,
      zeal: ZEAL * 2,
      due: (camp) =>
        camp.base.isSafe || atlas.safeSquares.has(camp.base.sighting.square) ? 0 : dueInDoubt(camp, atlas),
    },
    seeksTraps && { name: 'doubts', share: 5, zeal: ZEAL / 2, due: (camp) => dueInDoubt(camp, atlas) },
  ];
  return lenses.filter((lens) => lens !== false);
}

/** How far behind each era is, for the frontier. One that is not known to lead to a win is as urgent as the foremost. */
export function lagFor({ win, safeFeats, topRanks }: Atlas, { lacksGround, seeksTraps }: Needs): Lag {
  return ({ feats, rank, locks }) => {
    if (seeksTraps && win && !safeFeats.has(feats)) return 1;
    // To open a lock may have been a mistake, so an era is ranked among those with as many open.
    const lag = 1 + 3 * (topRanks[locks] - rank);
    return lacksGround ? lag * lag * (1 + 2 * (topRanks.length - 1 - locks)) : Infinity;
  };
}

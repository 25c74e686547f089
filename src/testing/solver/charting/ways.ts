import { memo } from '../memo.js';
import { digest } from '../scouting/digest.js';
import type { Outing } from '../scouting/scout.js';
import type { Sighting } from '../scouting/survey.js';

/** The side of a district, in pixels. */
const DISTRICT = 64;
const MOST_WAYS = 5;
/** What a way takes of memory, beside its keys. */
const WAY_BYTES = 150;
const MOST_BYTES = 24 * 2 ** 20;

const districtOf = ({ scenario, x, y }: Sighting): number =>
  digest(scenario, Math.floor(x / DISTRICT), Math.floor(y / DISTRICT), 1);

/** A digest of a sighting's rank, to add to another. */
export const rankOf = ({ rank }: Sighting): number => digest('rank', 2 * rank);

/**
 * Remembers which keys have led from a square to another district, whatever had been achieved then. After the next
 * achievement they often do so again, so the map is crossed without finding each jump anew.
 */
export class Ways {
  /** By pose. */
  readonly #ways = new Map<number, { readonly to: number; readonly keys: Uint32Array }[]>();
  /** Each district with each rank that a run has had there. */
  readonly #visited = new Set<number>();
  #bytes = 0;

  /** Notes a state at rest, and tells whether it is the first of its rank in its district. */
  visit(sighting: Sighting): boolean {
    return this.#visited.size < this.#visited.add(districtOf(sighting) + rankOf(sighting)).size;
  }

  learn({ keys, sightings }: Outing<unknown>): void {
    const rests = sightings.filter(({ footing }) => footing === 'stands' || footing === 'roams');
    const districts = rests.map(districtOf);
    for (const [index, { pose, tick }] of rests.entries()) {
      const to = districts.find((district, later) => later > index && district !== districts[index]);
      if (to === undefined || this.#bytes > MOST_BYTES) return;
      const ways = memo(this.#ways, pose, () => []);
      if (ways.length === MOST_WAYS || ways.some((way) => way.to === to)) continue;
      ways.push({ to, keys: keys.subarray(tick) });
      this.#bytes += WAY_BYTES + keys.byteLength;
    }
  }

  /** Keys that have led from there to a district in which no run of that rank has been yet. */
  onward(sighting: Sighting): Uint32Array | undefined {
    const ways = this.#ways.get(sighting.pose);
    const rank = ways ? rankOf(sighting) : 0;
    return ways?.find(({ to }) => !this.#visited.has(to + rank))?.keys;
  }
}

import { type Table, wordsFor } from '../core/entities/table.js';
import { Hasher } from '../core/hasher.js';
import type { World } from '../world/world.js';

/** Any large odd number. */
const MIX = 0x7feb352d;

/** Mixes who has the component, and the bits of its logical fields, into a sum. */
function mixTable(start: number, { present, end, columns }: Table): number {
  let sum = start;
  for (let entity = 1; entity < end; entity++) sum = Math.imul(sum ^ present[entity], MIX) + 1;
  for (const { field, words, size } of columns) {
    const count = field.cosmetic ? 0 : wordsFor(end * size);
    for (let at = 0; at < count; at++) sum = Math.imul(sum ^ words[at] ^ (sum >>> 15), MIX);
  }
  return sum;
}

/**
 * A number that changes with the logical state, quick enough to take on every tick. Unlike the hash, it goes by
 * how the state lies in memory, so it means something only beside an earlier one of the same world.
 */
export function checksum(world: World): number {
  const { entities, schedule } = world;
  const hasher = new Hasher().add(world.outcome).add(world.travel);
  entities.settle();
  let sum = 0;
  for (const table of entities.tables.values()) if (!table.component.cosmetic) sum = mixTable(sum, table);
  for (const { resource, value } of world.resources.entries.values()) {
    // One that is as it started counts for nothing, since merely reading a resource brings it into the world.
    if (!resource.cosmetic)
      sum ^= new Hasher().add(value).low ^ new Hasher().add(world.resources.startOf(resource)).low;
  }
  for (const { type, live } of schedule.queues) if (!type.cosmetic && live.length > 0) hasher.word(live.length);
  for (const { version } of world.layers) hasher.word(version);
  for (const { draws, cosmetic } of world.streams.values()) if (!cosmetic && draws > 0) hasher.word(draws);
  for (const { state } of schedule.clocks) {
    hasher.add(state.paused).add(state.holds).number(state.rate).word(state.frozen).word(state.asked.length);
  }
  return hasher.word(sum).low;
}

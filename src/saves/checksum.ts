import { Hasher } from '../core/hasher.js';
import type { World } from '../world/world.js';

/**
 * A number that changes with the logical state, quick enough to take on every tick. Unlike the hash, it goes by
 * how the state lies in memory, so it means something only beside an earlier one of the same world.
 */
export function checksum(world: World): number {
  const { entities, schedule } = world;
  const hasher = new Hasher().add(world.outcome).add(world.travel);
  entities.settle();
  let sum = 0;
  for (const table of entities.tables.values()) if (!table.component.cosmetic) sum = table.checksum(sum);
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

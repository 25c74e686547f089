import type { Snapshot } from '../../../world/state/snapshot.js';
import type { World } from '../../../world/world.js';

/** A state that a search keeps, and at most how much memory it takes. */
export interface Keepsake<State> {
  /** The ticks into the outing. */
  readonly tick: number;
  readonly state: State;
  readonly bytes: number;
}

/** For a snapshot's lists of tables, clocks and streams, and a copy of its texts. */
const OVERHEAD = 12_000;
const BYTES_PER_TILE = 100;

/** At most the memory that a copy of plain data takes. */
function sizeOf(value: unknown, seen: Set<object>): number {
  if (typeof value === 'string') return 24 + 2 * value.length;
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
  seen.add(value);
  const items = Array.isArray(value) ? value : Object.values(value);
  // A number takes 8 bytes in a list of nothing else, and may take an object of its own anywhere else.
  if (items === value && items.every((item) => typeof item === 'number')) return 64 + 8 * items.length;
  return items.reduce((sum, item) => sum + (items === value ? 24 : 64) + sizeOf(item, seen), 64);
}

/** Gives a function that takes a snapshot and weighs it. The weight depends on the state alone, not on the world's past. */
export function keeperOf(world: World): (tick: number) => Keepsake<Snapshot> {
  const { resources } = world;
  const declared = new Set(resources.entries.keys());
  return (tick) => {
    const snapshot = world.snapshot();
    const { state } = snapshot;
    // Whether a world has a resource that is first used in play depends on where it has been.
    const kept = state.resources.filter(
      ({ resource, value }) =>
        declared.has(resource.name) || JSON.stringify(value) !== JSON.stringify(resources.startOf(resource)),
    );
    const data = [kept.map(({ value }) => value), state.events.map(({ list }) => list)];
    const tiles = state.tiles.reduce((sum, changes) => sum + changes.size, 0);
    const bytes = OVERHEAD + state.entities.bytes.length + sizeOf(data, new Set()) + tiles * BYTES_PER_TILE;
    return { tick, state: { ...snapshot, state: { ...state, resources: kept } }, bytes };
  };
}

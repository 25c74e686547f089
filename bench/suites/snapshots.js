import { Body, Box, Intent, Position, Velocity, Walk, Weight } from 'foxglow';
import { check, figure, interleave, ratio } from '../measure.js';
import { terraces } from '../work/terraces.js';
import { terracesWorld } from '../work/terraces-world.js';

export function snapshots() {
  const { world } = terracesWorld({ ...terraces(10_000), blocks: [] });
  world.step(10);
  const parts = [Position, Velocity, Box, Body, Weight, Walk, Intent];
  const columns = parts.flatMap((part) => Object.values(world.store(part)));
  const copies = columns.map((column) => column.slice());
  const [saved, hash] = [world.snapshot(), world.hash()];
  let latest;
  const { raw, sliced, snapshot, restore } = interleave({
    // Into arrays that exist already: the cheapest copy there is.
    raw() {
      for (let i = 0; i < columns.length; i++) copies[i].set(columns[i]);
    },
    sliced: () => columns.map((column) => column.slice()),
    snapshot() {
      latest = world.snapshot();
    },
    restore: () => world.restore(saved),
  });
  world.step(10);
  check(world.hash() !== hash, 'the world is still');
  world.restore(latest);
  check(world.hash() === hash, 'the snapshot is not the state');
  const size = `; ${columns.length} columns, ${figure(columns.reduce((sum, column) => sum + column.byteLength, 0) / 1000)} kB`;
  return {
    snapshot: ratio(snapshot, sliced, size),
    snapshotVsOverwrite: ratio(snapshot, raw),
    restore: ratio(restore, raw),
  };
}

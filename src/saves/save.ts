import { explained } from '../core/suggest.js';
import { SAVE_VERSION, type SaveData, type SaveNote } from '../world/state/save-data.js';
import type { World } from '../world/world.js';
import { flattenResources } from './replays/resource-notes.js';
import { checkSavedValues } from './saved-values.js';
import { stringifyExact } from './stored-json.js';

/**
 * The world's whole state as JSON text that names everything, so it still opens after the game has grown.
 * Throws, with its place, at anything that a save cannot carry.
 */
export function saveWorld(world: World): string {
  const save = describeWorld(world);
  return explained('Cannot save', () => {
    checkSavedValues(world, save);
    return stringifyExact(save);
  });
}

export function describeWorld(world: World): SaveData {
  const { game, tick, seed, scenario, enteredAt, outcome, travel, schedule } = world;
  world.forbidSystems('saveWorld');
  const entities: SaveData['entities'] = {};
  const notes: SaveNote[] = [];
  for (const entity of world.query().entities) entities[entity] = {};
  for (const [name, table] of world.entities.tables) {
    if (table === world.entities.alive) continue;
    for (let entity = 1; entity < table.end; entity++) {
      if (!table.present[entity]) continue;
      entities[entity][name] = table.read(entity);
      for (const { present, component } of table.needs) {
        if (!present[entity]) notes.push(['removed', ['entities', `${entity}`, component.name]]);
      }
    }
  }
  const events = schedule.queues.flatMap(({ type, live, turns, senders }) =>
    live.map((values, index) => {
      const step = Math.floor(turns[index] / (schedule.length + 1));
      return {
        type: type.name,
        until: schedule.tasks[turns[index] - schedule.turnOf(step) - 1]?.name ?? '',
        age: tick - 1 - step || undefined,
        clock: senders[index] === schedule.play ? undefined : senders[index].name,
        values: { ...values },
      };
    }),
  );
  const clocks = schedule.clocks.map((clock) => [clock.name, clock.changes()]).filter(([, changes]) => changes);
  const layers = world.layers
    .filter(({ changes }) => changes.size > 0)
    .map(({ name, changes, columns }) => [
      name,
      Array.from(changes, ([index, tile]) => [index % columns, Math.floor(index / columns), tile]),
    ]);
  const values: Record<string, object> = {};
  const starts: Record<string, object> = {};
  const deleted: SaveData['deleted'] = {};
  for (const [name, { resource, value }] of world.resources.entries) {
    values[name] = value;
    starts[name] = world.resources.startOf(resource);
    const lost = Object.keys(starts[name]).filter((key) => !Object.hasOwn(value, key));
    if (lost.length > 0) deleted[name] = lost;
  }
  const resources = flattenResources(values, starts, notes);
  const random = Array.from(world.streams, ([name, { draws, cosmetic }]) => [name, { draws, cosmetic }]);
  return {
    format: 'foxglow-save',
    version: SAVE_VERSION,
    game: game.name,
    gameVersion: game.saves.version ?? 1,
    ...{ tick, seed, scenario, enteredAt, outcome, travel, entities, events },
    clocks: clocks.length > 0 ? Object.fromEntries(clocks) : undefined,
    resources,
    deleted: Object.keys(deleted).length > 0 ? deleted : undefined,
    notes: notes.length > 0 ? notes : undefined,
    layers: Object.fromEntries(layers),
    input: { now: world.inputs.now, before: world.inputs.before },
    random: Object.fromEntries(random),
  };
}

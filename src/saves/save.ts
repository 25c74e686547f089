import { copyJson } from '../core/json.js';
import { SAVE_VERSION, type SaveData } from '../world/save-data.js';
import type { World } from '../world/world.js';
import { stringifyExact } from './stored-json.js';

/** The world's whole state as JSON text that names everything, so it still opens after the game has grown. */
export function saveWorld(world: World): string {
  return stringifyExact(describeWorld(world));
}

export function describeWorld(world: World): SaveData {
  const { game, tick, seed, scenario, enteredAt, outcome, travel, schedule } = world;
  world.forbidSystems('saveWorld');
  const entities: SaveData['entities'] = {};
  for (const entity of world.query().entities) entities[entity] = {};
  for (const [name, table] of world.entities.tables) {
    if (table === world.entities.alive) continue;
    for (let entity = 1; entity < table.end; entity++) {
      if (table.present[entity]) entities[entity][name] = table.read(entity);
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
  const resources = Array.from(world.resources.entries, ([name, { value }]) => [name, copyJson(value)]);
  const deleted: SaveData['deleted'] = {};
  for (const [name, { resource, value }] of world.resources.entries) {
    const lost = Object.keys(world.resources.startOf(resource)).filter((key) => Reflect.get(value, key) === undefined);
    if (lost.length > 0) deleted[name] = lost;
  }
  const random = Array.from(world.streams, ([name, { draws, cosmetic }]) => [name, { draws, cosmetic }]);
  return {
    format: 'foxglow-save',
    version: SAVE_VERSION,
    game: game.name,
    gameVersion: game.saves.version ?? 1,
    ...{ tick, seed, scenario, enteredAt, outcome, travel, entities, events },
    clocks: clocks.length > 0 ? Object.fromEntries(clocks) : undefined,
    resources: Object.fromEntries(resources),
    deleted: Object.keys(deleted).length > 0 ? deleted : undefined,
    layers: Object.fromEntries(layers),
    input: { now: world.inputs.now, before: world.inputs.before },
    random: Object.fromEntries(random),
  };
}

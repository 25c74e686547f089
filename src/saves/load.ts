import { Inventory } from '../components/play/items.js';
import type { Table } from '../core/entities/table.js';
import { checkInput, isAction } from '../core/input/input.js';
import { copyJson } from '../core/json.js';
import { explained, suggest } from '../core/suggest.js';
import { fitStage } from '../world/staging/set-stage.js';
import { SAVE_VERSION, type SaveData } from '../world/state/save-data.js';
import { createWorld, type World } from '../world/world.js';
import { readClocks } from './load-clocks.js';
import { inferIds } from './load-ids.js';
import { applyNotes, completeResource, notesOf } from './replays/resource-notes.js';
import { checkComponentValue, checkEventValue } from './saved-values.js';
import { demand, demandCount, demandEntries, demandHeader, demandList, parseExact } from './stored-json.js';

const OUTCOMES = ['running', 'won', 'lost', 'quit'];

/**
 * Replaces the world's state with what `saveWorld` wrote. Parameters stay as they are. A file that
 * is cut, foreign or newer throws an error that says so, and leaves the world untouched.
 */
export function loadWorld(world: World, text: string): void {
  explained('Cannot load the save', () => {
    const spare = readSave(world, parseExact(text) as SaveData, false);
    const state = spare.snapshot();
    // Only the systems know what their texts name, such as an automaton that has been renamed since.
    explained("the game cannot go on from it (a rename belongs in the game's saves.migrate)", () => tryTick(spare));
    world.restore(state);
  });
}

/** Runs every system once, whatever clocks stand. */
function tryTick(world: World): void {
  for (const clock of world.schedule.clocks) clock.advance();
  world.step();
}

/** With `forgiving`, whatever the game no longer has is dropped instead of refused. */
export function loadSaveData(world: World, save: SaveData, forgiving = false): void {
  world.restore(readSave(world, save, forgiving).snapshot());
}

/** The saved state in a spare world, so that a fault halfway through costs nothing. */
function readSave(world: World, save: SaveData, forgiving: boolean): World {
  const { game } = world;
  demandHeader(save, 'save', SAVE_VERSION, game);
  const { version = 1 } = game.saves;
  if (demandCount(save.gameVersion, 'gameVersion') > version && !forgiving) {
    throw new Error(`it is from version ${save.gameVersion} of the game, and this is ${version}; update the game`);
  }
  if (save.gameVersion < version) game.saves.migrate?.(save, save.gameVersion);
  demand(typeof save.scenario === 'string', 'scenario', 'a name', save.scenario);
  demand(Number.isFinite(save.seed), 'seed', 'a number', save.seed);

  const spare = spareWorld(world, save);
  const attempt = (place: string, action: () => void): void => {
    try {
      explained(place, action);
    } catch (error) {
      if (!forgiving) throw error;
    }
  };
  readMoment(spare, save);
  readClocks(spare, save);
  readEntities(spare, save, attempt);
  if (save.version < 2) inferIds(spare);
  readResources(spare, save, attempt);
  readEvents(spare, save, attempt);
  attempt('layers', () => fitStage(spare));
  readLayers(spare, save, attempt);
  spare.schedule.restored();
  return spare;
}

type Attempt = (place: string, action: () => void) => void;

function missing(kind: string, name: string, known: Iterable<string>): never {
  const mend = `Rename or delete it in the game's saves.migrate, or list it in the game's "${kind}s"`;
  throw new Error(`the game has no ${kind} "${name}"${suggest(name, known)}\n${mend}`);
}

/** An empty world in the save's scenario that knows all the components, resources and events that it can. */
function spareWorld(world: World, { scenario, seed }: SaveData): World {
  const game = {
    ...world.game,
    content: world.content,
    components: Array.from(world.entities.tables.values(), (table) => table.component),
    resources: Array.from(world.resources.entries.values(), (entry) => entry.resource),
    events: world.schedule.queues.map((queue) => queue.type),
  };
  const spare = createWorld(game, { scenario, seed });
  const start = spare.snapshot();
  try {
    // Systems without a `setup` first touch their components when they run.
    tryTick(spare);
  } catch {
    // The saved state may well run where the scenario's start does not.
  }
  spare.restore(start);
  for (const entity of [...spare.query().entities]) spare.despawn(entity);
  spare.entities.settle();
  for (const queue of spare.schedule.queues) queue.clear();
  for (const stream of spare.streams.values()) stream.draws = 0;
  for (const layer of spare.layers) layer.restore();
  spare.resources.reset(false);
  return spare;
}

function readMoment(world: World, save: SaveData): void {
  world.schedule.tick = demandCount(save.tick, 'tick');
  world.schedule.enteredAt = demandCount(save.enteredAt, 'enteredAt');
  demand(OUTCOMES.includes(save.outcome), 'outcome', OUTCOMES.join(' or '), save.outcome);
  if (save.outcome !== 'running') world.end(save.outcome);
  if (save.travel) world.goto(save.travel.scenario, save.travel);
  demandEntries(save.input, 'input');
  for (const key of ['before', 'now'] as const) {
    const { held = [], axes = {}, pointer } = save.input[key] ?? {};
    demandEntries(axes, `input.${key}.axes`);
    const known = demandList(held, `input.${key}.held`).filter((action) => isAction(world.game.actions, action));
    const input = { held: known, axes, pointer: pointer ?? undefined };
    checkInput(world.game.actions, input);
    world.inputs.advance(input);
  }
  for (const [name, stream] of demandEntries(save.random, 'random')) {
    world.stream(name, stream?.cosmetic === true).draws = demandCount(stream?.draws, `random.${name}.draws`);
  }
}

function readEntities(world: World, save: SaveData, attempt: Attempt): void {
  const { entities } = world;
  const saved = demandEntries(save.entities, 'entities');
  for (const [id] of saved) {
    demand(/^[1-9]\d*$/.test(id), 'an entity id', 'a whole number from 1', id);
    if (+id > entities.capacity) throw new Error(`it has an entity ${id}; raise the game's "capacity" to hold it`);
    entities.attach(+id, entities.alive);
  }
  for (const [id, components] of saved) {
    for (const [name, values] of demandEntries(components, `entity ${id}`)) {
      attempt(`entity ${id}`, () => {
        const table = entities.tables.get(name) ?? missing('component', name, entities.tables.keys());
        // The game may have removed a component that this one needs.
        entities.attachAlone(+id, table);
        for (const [key, value] of demandEntries(values, name)) {
          attempt(`${name}.${key} (a rename belongs in the game's saves.migrate)`, () => {
            checkComponentValue(world, table.component, key, value);
            table.write(+id, { [key]: value });
          });
        }
      });
    }
  }
  if (save.version < 2) return;
  const isNoted = notesOf(save);
  const addNeeds = (entity: number, { needs }: Table): void => {
    for (const needed of needs) {
      if (needed.present[entity] || isNoted('removed', ['entities', `${entity}`, needed.component.name])) continue;
      entities.attachAlone(entity, needed);
      addNeeds(entity, needed);
    }
  };
  for (const table of entities.tables.values()) {
    for (let entity = 1; entity < table.end; entity++) if (table.present[entity]) addNeeds(entity, table);
  }
}

function readResources(world: World, save: SaveData, attempt: Attempt): void {
  const { entries } = world.resources;
  const isNoted = notesOf(save);
  const values: Record<string, object> = {};
  for (const [name, saved] of demandEntries(save.resources, 'resources')) {
    attempt('resources', () => {
      const { resource } = entries.get(name) ?? missing('resource', name, entries.keys());
      demandEntries(saved, name);
      const value = completeResource(save, name, copyJson(world.resources.startOf(resource)), isNoted);
      // The inventory starts with no item, so its start cannot show that each has a count.
      for (const [item, count] of resource === Inventory ? Object.entries(value.items ?? {}) : []) {
        demand(typeof count !== 'string', `inventory.items.${item}`, 'a number', count);
      }
      values[name] = value;
    });
  }
  applyNotes(values, save);
  world.resources.restore(
    Array.from(entries).flatMap(([name, { resource }]) =>
      Object.hasOwn(values, name) ? { resource, value: values[name] } : [],
    ),
  );
}

function readEvents(world: World, save: SaveData, attempt: Attempt): void {
  const { schedule } = world;
  const { queues, tasks, clocks } = schedule;
  const events = demandList(save.events, 'events').map((event) => {
    const step = world.tick - 1 - demandCount(event?.age ?? 0, 'the age of an event');
    const slot = tasks.findIndex(({ name }) => name === event?.until) + 1 || tasks.length;
    return { ...event, turn: schedule.turnOf(step) + slot };
  });
  for (const { type, values, turn, clock } of events.sort((a, b) => a.turn - b.turn)) {
    attempt('events', () => {
      const known = queues.map((queue) => queue.type.name);
      const queue = queues[known.indexOf(type)] ?? missing('event', String(type), known);
      const defaults = Object.entries(queue.type.fields).map(([name, field]) => [name, field.default]);
      const message = Object.fromEntries([...defaults, ...demandEntries(values, type)]);
      for (const key in message) checkEventValue(queue.type, key, message[key]);
      queue.add(message, turn, clocks.find(({ name }) => name === clock) ?? schedule.play);
    });
  }
}

function readLayers(world: World, save: SaveData, attempt: Attempt): void {
  for (const [name, cells] of demandEntries(save.layers, 'layers')) {
    for (const cell of demandList(cells, `layer ${name}`)) {
      attempt('layers', () => {
        const [column, row, tile] = demandList(cell, 'a cell');
        demand(typeof tile === 'string', 'a tile', 'a name', tile);
        const layer = world.layer(name);
        // A cell that was trimmed off the map since has nothing left to change.
        if (demandCount(column, 'a column') >= layer.columns || demandCount(row, 'a row') >= layer.rows) return;
        layer.set(+column, +row, String(tile));
      });
    }
  }
}

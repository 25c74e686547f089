import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, rewrite } from '../../src/devtools/json/rewrite.js';
import { setIn } from '../../src/devtools/json/tree.js';
import { changesOf } from '../../src/devtools/workspace/changes.js';
import { conflictsOf, save } from '../../src/devtools/workspace/save.js';
import { Sharing } from '../../src/devtools/workspace/sharing.js';
import { Workspace } from '../../src/devtools/workspace/workspace.js';
import { editedGame } from '../../src/devtools/workspace/worlds.js';
import { sourcesOf } from '../../src/node/workshop/sources.js';
import { Workshop } from '../../src/node/workshop/workshop.js';
import { game, knowledge, project } from '../content/project.js';

const STRENGTH = ['params', 'gravity', 'strength'];
const DATA = '{ "version": 1, /* heavy */ "params": { "gravity": { "strength": 500 } }, "types": { "crate": {} } }';
const ROOM = `{
  "version": 1, // a room
  "objects": [
    // the first
    { "type": "crate", /* inside */ "x": 0, "y": 0 }
  ]
}`;

const crate = (x) => ({ type: 'crate', x, y: 0 });
const adding = (level, x) => ({ ...level, objects: [...level.objects, crate(x)] });

/** A project on disk with its server, and a browser whose tabs share a storage. */
function arrange(files = { 'data/all.json': DATA, 'scenarios/a.json': ROOM, 'scenarios/b.json': ROOM }) {
  const site = project(files);
  const server = { save: async (_, writes) => new Workshop(site.folders, knowledge).save(writes) };
  const tabs = [];
  let entries = [];
  let loaded = site.load();

  const storageOf = (tab) => ({
    tab: Promise.resolve(tab),
    watch() {},
    handOver: () => [],
    async update(change) {
      await new Promise(setImmediate);
      entries = structuredClone(change(entries, new Set(tabs.map(({ name }) => name))));
    },
  });
  return {
    site,
    tabs,
    /** Opens a tab in place of the one that was there. Under the same name, that is a reload. */
    async open(index, name) {
      const content = loaded.content;
      const workspace = new Workspace({ ...game, content }, sourcesOf(site.folders, knowledge, loaded));
      tabs[index] = { name, workspace, sharing: new Sharing(workspace, storageOf(name)) };
      await tabs[index].sharing.ready;
      return workspace;
    },
    async settle() {
      for (const { sharing } of [...tabs, ...tabs, ...tabs]) await sharing.sync();
    },
    hotReload() {
      loaded = site.load();
      for (const { workspace } of tabs) {
        workspace.setSources(sourcesOf(site.folders, knowledge, loaded));
        workspace.setGame({ ...game, content: loaded.content });
      }
    },
    /** Saves, keeping both wherever a file has changed. */
    async save({ workspace, sharing }, through = server) {
      for (const sheet of conflictsOf(workspace))
        workspace.resolve(sheet, sheet.mergedWith(workspace.filedAs(sheet.base.name)));
      return save(workspace, through, (keys) => sharing.markSaved(keys));
    },
    server,
    stored: () => entries,
  };
}

/**
 * The model knows rooms by identity, so links follow names by themselves. `filed` is a room's name on disk; `xs` are
 * the places of its crates, of which the negative ones were added on disk.
 */
const firstModel = () => ({
  strength: 500,
  rooms: ['a', 'b'].map((name) => ({ name, filed: name, xs: [0], next: undefined })),
  count: 0,
  undo: undefined,
});

/** Each acts on the model and on a tab, and may give the step that undoes it in the model. */
const ACTIONS = {
  place({ model, room, workspace, sheet }) {
    const x = ++model.count;
    workspace.edit(sheet, adding(sheet.level, x));
    room.xs.push(x);
    return () => room.xs.splice(room.xs.indexOf(x), 1);
  },
  remove({ room, workspace, sheet }) {
    const x = room.xs.find((place) => place >= 0);
    if (x === undefined) return;
    workspace.edit(sheet, { ...sheet.level, objects: sheet.level.objects.filter((object) => object.x !== x) });
    room.xs.splice(room.xs.indexOf(x), 1);
    return () => room.xs.push(x);
  },
  link({ room, other, workspace, sheet }) {
    const { next } = room;
    if (next === other) return;
    workspace.edit(sheet, { ...sheet.level, next: other.name });
    room.next = other;
    return () => Object.assign(room, { next });
  },
  tune({ model, workspace }) {
    workspace.tune(STRENGTH, ++model.count, model.strength);
    model.strength = model.count;
  },
  create({ model, workspace }) {
    const name = `${++model.count % 2 ? 'A' : 'z'}${model.count}`;
    workspace.create(name, { version: 1, objects: [] });
    model.rooms.push({ name, xs: [] });
  },
  rename({ model, room, workspace, sheet }) {
    room.name = `${++model.count % 2 ? 'A' : 'z'}${model.count}`;
    workspace.rename(sheet, room.name);
  },
  async race({ model, room, world }) {
    for (const { workspace } of world.tabs) {
      const sheet = workspace.open(room.name);
      workspace.edit(sheet, adding(sheet.level, ++model.count));
      room.xs.push(model.count);
    }
  },
  async discardElsewhere(step) {
    const { model, room, world, tab } = step;
    if (room.filed !== undefined && room.filed !== room.name) return;
    ACTIONS.place(step);
    await world.settle();
    const { workspace } = world.tabs[1 - tab];
    workspace.discard(workspace.open(room.name));
    await world.settle();
    expect(workspace.unsaved.map(({ name }) => name)).not.toContain(room.name);
    await world.open(1 - tab, `tab ${++model.count}`);
  },
  editOnDisk({ model, room, world }) {
    if (!room.filed) return;
    const file = `scenarios/${room.filed}.json`;
    const text = world.site.read(file);
    world.site.write(file, rewrite(text, adding(parse(text), -++model.count)));
    room.xs.push(-model.count);
    world.hotReload();
  },
  async reload({ world, tab }) {
    await world.open(tab, world.tabs[tab].name);
  },
  async closeAndOpen({ model, world, tab }) {
    await world.open(tab, `tab ${++model.count}`);
  },
  async failToSave({ world, tab }) {
    await world.save(world.tabs[tab], { save: () => Promise.reject(new Error('no answer')) }).catch(() => {});
  },
};

const describeRooms = (rooms, isShown) =>
  Object.fromEntries(rooms.map(({ name, xs, next }) => [name, { next, xs: xs.filter(isShown).sort() }]));

/** A game's content, and what the model says that it should be. */
function expectContent({ scenarios, params }, model, isShown) {
  const real = Object.entries(scenarios).map(([name, { next, objects }]) => ({
    name,
    next,
    xs: objects.map(({ x }) => x),
  }));
  const modelled = model.rooms.map((room) => ({ ...room, next: room.next?.name }));
  expect(describeRooms(real, isShown)).toEqual(describeRooms(modelled, isShown));
  expect(params.gravity.strength).toBe(model.strength);
}

async function saveAndCheck(world, model, tab, isStorageFirst) {
  expect(await world.save(world.tabs[tab])).toBeDefined();
  if (isStorageFirst) await world.settle();
  world.hotReload();
  await world.settle();
  const { content, problems } = world.site.load();
  expectContent(content, model, () => true);
  expect([problems, Object.keys(content.scenarios)[0]]).toEqual([[], model.rooms[0].name]);
  for (const room of model.rooms) room.filed = room.name;
  for (const { name } of model.rooms.slice(0, 2))
    expect(world.site.read(`scenarios/${name}.json`)).toContain('// a room');
  expect([...world.tabs.flatMap(({ workspace }) => changesOf(workspace)), ...world.stored()]).toEqual([]);
}

test('through any edits, undos, saves, renames, changes on disk and reloads in two tabs, no work is lost', async () => {
  const kind = fc.constantFrom(...Object.keys(ACTIONS), 'save', 'save', 'undo', 'undo', 'undo', 'place', 'link');
  const steps = fc.array(fc.tuple(kind, fc.nat(1), fc.nat(5), fc.nat(5)), { minLength: 6, maxLength: 20 });
  const holds = fc.asyncProperty(steps, async (sequence) => {
    const [world, model] = [arrange(), firstModel()];
    for (const tab of [0, 1]) await world.open(tab, `first tab ${tab}`);
    for (const [action, tab, one, another] of sequence) {
      const [room, other] = [one, another].map((index) => model.rooms[index % model.rooms.length]);
      const { workspace } = world.tabs[tab];
      const before = world.tabs.map((each) => [...each.workspace.work.keys()]);
      if (action === 'save') await saveAndCheck(world, model, tab, one % 2);
      else if (action === 'undo') {
        await model.undo?.();
        model.undo = undefined;
      } else {
        const sheet = workspace.open(room.name);
        const back = await ACTIONS[action]({ model, world, tab, workspace, room, other, sheet });
        const isStale = conflictsOf(workspace).includes(sheet);
        // A scenario that gets a new file from another tab's save is opened anew here, without its undo.
        const undo = () => workspace.sheets.has(sheet) && [workspace.edit(sheet, 'undo'), back()];
        model.undo = back && !isStale ? undo : undefined;
      }
      // To edit work away is to discard it, which another open tab would not follow. The model has one truth, so that tab goes.
      const discarder = before.findIndex((keys, index) =>
        keys.some((key) => !world.tabs[index].workspace.work.has(key)),
      );
      if (discarder >= 0 && action !== 'save') await world.open(1 - discarder, `tab ${++model.count}`);
      await world.settle();
      // What was added on disk shows in a scenario that has a draft only once that is saved.
      for (const each of world.tabs) expectContent(editedGame(each.workspace).content, model, (x) => x >= 0);
    }
    await saveAndCheck(world, model, 0, true);
  });
  await fc.assert(holds, { seed: 12, numRuns: 40 });
});

test('what is deleted, saved, undone and saved has its first bytes back, also after a reload', async () => {
  const world = arrange();
  const workspace = await world.open(0, 'tab');
  const sheet = workspace.open('a');
  workspace.edit(sheet, { ...sheet.level, objects: [] });
  await world.save(world.tabs[0]);
  world.hotReload();
  expect(world.site.read('scenarios/a.json')).not.toContain('inside');
  workspace.edit(sheet, 'undo');
  await world.settle();
  await world.open(0, 'tab');
  await world.save(world.tabs[0]);
  expect(world.site.read('scenarios/a.json')).toBe(ROOM);
});

test('links follow the id of an object, in other scenarios and in types, and follow its undo too', async () => {
  const types = { crate: {}, door: { link: { to: 'b', at: 'gate' } } };
  const gate = { ...crate(0), id: 'gate' };
  const world = arrange({
    'data/all.json': { types },
    'scenarios/a.json': { objects: [gate, { ...crate(1), type: 'door', link: { at: 'gate' }, leash: { to: 'gate' } }] },
    'scenarios/b.json': { objects: [gate, { ...crate(1), leash: { to: 'gate' }, link: { to: 'a', at: 'gate' } }] },
  });
  const workspace = await world.open(0, 'tab');
  const sheet = workspace.open('b');
  workspace.edit(sheet, setIn(sheet.level, ['objects', 0, 'id'], 'arch'));
  expect(changesOf(workspace).map(({ file, place, now }) => `${file} ${place} ${now}`)).toEqual([
    'data/all.json door.link.at arch',
    'scenarios/b.json objects.arch.id arch',
    'scenarios/b.json objects.crate.leash.to arch',
    'scenarios/a.json objects.door.link.at arch',
  ]);
  workspace.edit(sheet, 'undo');
  expect(changesOf(workspace)).toEqual([]);
  workspace.edit(sheet, 'redo');
  workspace.rename(sheet, 'c');
  await world.save(world.tabs[0]);
  expect([world.site.problems(), world.site.load().content.types.door.link]).toEqual([[], { to: 'c', at: 'arch' }]);
});

test('a deleted scenario stays until it is saved, which is refused while something leads there', async () => {
  const world = arrange();
  const workspace = await world.open(0, 'tab');
  const sheet = workspace.open('a');
  workspace.edit(sheet, { ...sheet.level, next: 'b' });
  workspace.delete(workspace.open('b'));
  await expect(world.save(world.tabs[0])).rejects.toThrow('there is no scenario "b"');
  expect(() => workspace.create('B', {})).toThrow('There is already a scenario "b"');
  workspace.edit(sheet, 'undo');
  await world.save(world.tabs[0]);
  expect([fs.readdirSync(world.site.at('scenarios')), workspace.names]).toEqual([['a.json'], ['a']]);
});

test('what is tuned while a save is under way stays unsaved, and a file that changes that very value wins', async () => {
  const world = arrange();
  const workspace = await world.open(0, 'tab');
  workspace.tune(STRENGTH, 600, 500);
  const saving = world.save(world.tabs[0]);
  workspace.tune(STRENGTH, 700, 600);
  await saving;
  world.site.edit('data/all.json', 'heavy', 'light');
  world.hotReload();
  expect(changesOf(workspace)).toMatchObject([{ file: 'data/all.json', was: 600, now: 700 }]);
  world.site.edit('data/all.json', '600', '44');
  world.hotReload();
  expect(changesOf(workspace)).toEqual([]);
});

test('tuning goes on top of a file that changed unseen, and a first parameter makes params.json', async () => {
  const world = arrange({ 'data/all.json': '{ "version": 1, "types": { "crate": { "box": {} } } }' });
  const workspace = await world.open(0, 'tab');
  workspace.tune(STRENGTH, 5, 900);
  workspace.tune(['types', 'crate', 'box', 'width'], 4, 16);
  world.site.edit('data/all.json', '{}', '{ "height": 2 }');
  expect(await world.save(world.tabs[0])).toEqual(['data/params.json', 'data/all.json']);
  expect(world.site.read('data/all.json')).toContain('"box": { "height": 2, "width": 4 }');
  expect(world.site.read('data/params.json')).toBe(
    '{\n  "version": 1,\n  "params": {\n    "gravity": { "strength": 5 }\n  }\n}\n',
  );
});

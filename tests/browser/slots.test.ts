import { createWorld, defineGame, movement, Position, saveWorld, Velocity } from 'foxglow';
import { saveSlots } from 'foxglow/browser';
import { expect, test } from 'vitest';

function memoryStorage() {
  const items = new Map();
  return {
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.isFull) throw new DOMException('quota', 'QuotaExceededError');
      items.set(key, value);
    },
  };
}

function arrange(name = 'drift', storage = memoryStorage()) {
  const world = createWorld(defineGame({ name, systems: [movement] }));
  world.spawn(Position(), Velocity({ x: 60 }));
  return { world, storage, slots: saveSlots({ world, swap() {} }, storage) };
}

test('named slots hold separate moments', () => {
  const { world, slots } = arrange();
  const hashes = ['café: 2', 'auto'].map((slot) => {
    world.step(10);
    slots.save(slot);
    return world.hash();
  });
  expect(slots.list()).toEqual(['auto', 'café: 2']);
  slots.load('café: 2');
  expect(world.hash()).toBe(hashes[0]);
  slots.remove('auto');
  expect(() => slots.load('auto')).toThrow('There is no save named "auto"');
});

test("games on one site do not see each other's slots", () => {
  const { slots, storage } = arrange('drift:2');
  slots.save('one');
  expect(arrange('drift', storage).slots.list()).toEqual([]);
});

test('full storage gets a clear error, and the previous save stays', () => {
  const { world, slots, storage } = arrange();
  slots.save('one');
  world.step(10);
  storage.isFull = true;
  expect(() => slots.save('one')).toThrow('storage is full');
  expect(world.tick).toBe(10);
  slots.load('one');
  expect(world.tick).toBe(0);
});

test('a cut or foreign file leaves the running game alone, and a whole one with a BOM opens', async () => {
  const { world, slots } = arrange();
  const text = saveWorld(world);
  world.step(10);
  const hash = world.hash();
  await expect(slots.importFile(new Blob([text.slice(0, 40)]))).rejects.toThrow();
  await expect(slots.importFile(new Blob([saveWorld(arrange('other').world)]))).rejects.toThrow('other');
  expect(world.hash()).toBe(hash);
  await slots.importFile(new Blob(['\uFEFF', text]));
  expect(world.tick).toBe(0);
});

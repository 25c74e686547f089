import {
  Contact,
  contact,
  cure,
  death,
  Energy,
  effect,
  harm,
  hasStatus,
  hurt,
  Intent,
  inflict,
  loadWorld,
  Position,
  Sound,
  Statuses,
  saveWorld,
} from 'foxglow';
import { collectEvents, stepUntil, testWorld } from 'foxglow/testing';
import { expect, test } from 'vitest';

const statuses = {
  burning: { seconds: 2, energy: -1, spreads: true, sound: 'whoosh' },
  poisoned: { seconds: 1, energy: -0.5, speed: 0.5 },
  muddy: { speed: 0.5 },
  petrified: { seconds: 1, frozen: true, invulnerable: true },
  wet: { seconds: 1, cures: ['burning'] },
  mending: { energy: 60 },
};

function patient(parts = [], systems = [effect], known = statuses) {
  const world = testWorld({ systems, content: { statuses: known } });
  const e = world.spawn(Energy({ value: 10 }), Intent(), parts);
  const give = (...names) => names.forEach((name) => void inflict(world, e, name));
  return { world, e, give, active: () => world.get(e, Statuses).active, energy: () => world.get(e, Energy).value };
}

test('statuses combine, each with its own time', () => {
  const { world, e, give, active, energy } = patient();
  give('poisoned', 'burning', 'muddy');
  world.step(60);
  expect([active(), world.get(e, Intent).pace]).toEqual(['poisoned burning muddy', 0.25]);
  world.step();
  expect([active(), world.get(e, Intent).pace]).toEqual(['burning muddy', 0.5]);
  world.step(60);
  expect([active(), energy()]).toEqual(['muddy', expect.closeTo(7.5, 9)]);
  cure(world, e, 'muddy');
  world.step();
  expect([active(), world.get(e, Intent).pace]).toEqual(['', 1]);
});

test('inflicting again starts the time again, without a second sound', () => {
  const { world, give, active } = patient();
  give('burning');
  expect(world.events(Sound).list).toMatchObject([{ name: 'whoosh' }]);
  world.step(100);
  const sounds = collectEvents(world, Sound);
  give('burning');
  expect(stepUntil(world, () => !active())).toBe(121);
  expect(sounds).toEqual([]);
});

test('the petrified cannot move, and take no damage from a status or a hit', () => {
  const { world, e, give, energy } = patient();
  give('petrified', 'burning');
  world.step(30);
  expect([hurt(world, e, 1), energy(), world.get(e, Intent).pace]).toEqual([false, 10, 0]);
});

test('one status cures another, and the immune get nothing', () => {
  const { give, active } = patient(Statuses({ immune: 'poisoned, muddy' }));
  give('burning', 'muddy', 'wet');
  expect(active()).toBe('wet');
});

test('healing stops at the starting energy, and does not raise the dead', () => {
  const { world, e, give, energy } = patient(Energy({ recovery: 0 }), [effect, death]);
  give('mending');
  hurt(world, e, 3);
  world.step(10);
  expect(energy()).toBe(10);
  hurt(world, e, 10);
  world.step();
  expect(world.exists(e)).toBe(false);
});

test('a drain of exactly all its energy kills', () => {
  const { world, e, give } = patient(Energy({ value: 2 }), [effect, death]);
  give('burning');
  world.step(120);
  expect(world.exists(e)).toBe(false);
});

test('a hit shows as the status "hurt" until the recovery ends', () => {
  const { world, e, active } = patient(Energy({ recovery: 1 }), [harm, effect]);
  hurt(world, e, 1);
  world.step();
  expect(active()).toBe('hurt');
  expect(stepUntil(world, () => !active())).toBe(59);
});

test('fire creeps along a hedge, and burns out', () => {
  const world = testWorld({ systems: [contact, effect], content: { statuses } });
  const hedge = [0, 12, 24, 36].map((x) => world.spawn(Position({ x }), Contact(), Statuses()));
  const alight = () => hedge.filter((e) => hasStatus(world, e, 'burning')).length;
  world.step(5);
  inflict(world, hedge[0], 'burning');
  const counts = Array.from({ length: 300 }, () => {
    world.step();
    return alight();
  });
  expect(counts.filter((count, tick) => count !== counts[tick - 1])).toEqual([1, 2, 3, 4, 3, 2, 1, 0]);
});

test('a ninth status ends the oldest', () => {
  const names = [...'abcdefghi'];
  const { give, active } = patient([], [effect], Object.fromEntries(names.map((name) => [name, {}])));
  give(...names);
  expect(active()).toBe('b c d e f g h i');
});

test('a save keeps statuses by name, with their time', () => {
  const { world, e, give } = patient();
  give('muddy', 'burning');
  world.step(100);
  const later = patient([], [effect], { added: {}, ...Object.fromEntries(Object.entries(statuses).reverse()) });
  loadWorld(later.world, saveWorld(world));
  expect(stepUntil(later.world, () => !hasStatus(later.world, e, 'burning'))).toBe(21);
  expect(later.active()).toBe('muddy');
});

test('a misspelt status is named', () => {
  expect(() => patient().give('burnin')).toThrow(/"burnin".*"burning"/);
});

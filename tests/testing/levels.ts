import {
  addSystems,
  Block,
  Body,
  Box,
  defineGame,
  Energy,
  Goal,
  Harm,
  Jump,
  Link,
  Lock,
  Path,
  Pickup,
  Player,
  platformer,
  Walk,
  Weight,
} from 'foxglow';

const small = Box({ width: 12, height: 12 });
const walker = [small, Body(), Walk({ speed: 90 }), Player(), Energy()];

/** The hero jumps two cells high, and not three. */
export const types = {
  hero: [walker, Weight(), Jump({ speed: 260 })],
  walker,
  goal: [Box(), Goal()],
  spikes: [Box(), Harm()],
  coin: [small, Pickup()],
  key: [small, Pickup({ item: 'key' })],
  door: [Block(), Lock({ item: 'key' })],
  ferry: [Box({ width: 32, height: 8 }), Block(), Path({ points: '0,0 224,0', speed: 30, pause: 1 })],
  toOne: [Box(), Link({ to: 'one' })],
  toTwo: [Box(), Link({ to: 'two' })],
};

const legend = {
  '#': { solid: true },
  H: { climb: true },
  '~': { water: true },
  '@': 'hero',
  T: 'walker',
  G: 'goal',
  x: 'spikes',
  o: 'coin',
  k: 'key',
  D: 'door',
  '=': 'ferry',
  1: 'toOne',
  2: 'toTwo',
};

/** A game of one level, or of several by name. `content` adds to the usual types and legend. */
export function levelGame(levels, { preset = platformer, systems = [], content = {}, ...more } = {}) {
  return defineGame({
    name: 'maze',
    capacity: 64,
    systems: addSystems(preset, ...systems),
    content: {
      ...content,
      types: { ...types, ...content.types },
      legend: { ...legend, ...content.legend },
      scenarios: Array.isArray(levels) ? { one: levels } : levels,
    },
    ...more,
  });
}

/** The same rows with one character in place of another. */
export const swap = (rows, from, to) => rows.map((row) => row.replaceAll(from, to));

// A replay of format 1 has no list of what it knew. So all that Foxglow has gained since must be marked as added.
import * as foxglow from 'foxglow';
import { expect, test } from 'vitest';
import { isAdded } from '../../src/core/added.js';
import released from './fixtures/v1/declarations.json' with { type: 'json' };

const isHashed = (declared) => !declared.cosmetic && !isAdded(declared);
const types = Object.entries(foxglow).filter(([, value]) => (value.fields || value.initial) && isHashed(value));

test('each new component, resource and event is cosmetic or marked', () => {
  expect(types.length).toBeGreaterThan(40);
  expect(types.map(([name]) => name).filter((name) => !(name in released))).toEqual([]);
});

test('so is each new field of a released one, and no released resource has gained a key', () => {
  const gained = types.flatMap(([name, { fields, initial }]) =>
    Object.keys(fields ?? initial)
      .filter((key) => !released[name]?.includes(key) && (!fields || isHashed(fields[key])))
      .map((key) => `${name}.${key}`),
  );
  expect(gained).toEqual([]);
});

test('no released system has gained a parameter, for which a mismatch would blame the content', () => {
  const systems = Object.entries(foxglow).filter(([name, value]) => value.setup && name in released);
  expect(systems.map(([name, { params = {} }]) => [name, Object.keys(params)])).toEqual(
    systems.map(([name]) => [name, released[name]]),
  );
});

import { readFileSync } from 'node:fs';
import * as foxglow from 'foxglow';
import { expect, test } from 'vitest';
import { vocabularyOf } from '../../src/minds/vocabulary.js';

const DEPRECATED = [foxglow.menu, foxglow.menuRender];

/** The names in backticks in each cell of each row of the table under a heading. */
function table(page, heading) {
  const text = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');
  const rows = text
    .split(`## ${heading}\n`)[1]
    .split('\n#')[0]
    .split('\n')
    .filter((line) => line.startsWith('|'));
  const names = (cell) => Array.from(cell.matchAll(/`(\w+)`/g), (match) => match[1]);
  return rows.slice(2).map((row) => row.split('|').slice(1, -1).map(names));
}

test('the manual lists every standard system, beginning with the presets in their order', () => {
  const { platformer, topDown, gravity, stomp } = foxglow;
  const listed = table('systems', 'The standard systems').flatMap(([, names]) =>
    names.filter((name) => name !== 'addSystems'),
  );
  const systems = Object.entries(foxglow).filter(([, value]) => [value].flat()[0].setup && !DEPRECATED.includes(value));
  expect([...listed, 'platformer', 'topDown'].sort()).toEqual(systems.map(([name]) => name).sort());
  expect(listed.slice(0, platformer.length)).toEqual(platformer.map(({ name }) => name));
  expect(topDown).toEqual(platformer.filter((system) => system !== gravity && system !== stomp));
});

test('the manual lists every built-in action, argument and condition', () => {
  const { actions, conditions } = vocabularyOf({ systems: [foxglow.automaton] });
  expect(Object.fromEntries(table('automata', 'Actions').map(([[name], args]) => [name, args]))).toEqual(
    Object.fromEntries(Object.entries(actions).map(([name, { args }]) => [name, Object.keys(args ?? {})])),
  );
  expect(
    table('automata', 'Conditions')
      .flatMap(([names]) => names)
      .sort(),
  ).toEqual(Object.keys(conditions).sort());
});

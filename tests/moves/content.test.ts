import { addSystems, createWorld, defineGame, ladders, platformer } from 'foxglow';
import { expect, test } from 'vitest';
import { loadContent } from '../../src/node/content/load.js';
import { knowledgeOf } from '../../src/node/game/learn.js';
import { project } from '../content/project.js';

const game = defineGame({ name: 'mine', systems: addSystems(platformer, ladders) });
const knowledge = knowledgeOf({ game, createWorld }, 'game.ts');

test.each([
  [{ tiles: { rope: { climb: true } }, types: { fox: { climb: { item: 'gloves' } } } }, undefined],
  [{ tiles: { pond: { water: true } } }, 'nothing runs "water"; add the system "swimming"'],
  [{ legend: { '>': { solid: true, conveyor: 40 } } }, 'add the system "surfaces"'],
  [{ tiles: { rope: { climb: true, solid: true } } }, 'remove "solid" or "climb"'],
  [{ tiles: { belt: { conveyor: 'left' } } }, 'must be a speed to the right, or [x, y]'],
  [{ types: { bars: { gate: {} } } }, 'add the system "switches"'],
])('a check of %j says %s', (data, message) => {
  const { problems } = loadContent(project({ 'data/a.json': data }).folders, knowledge);
  expect(problems.map((problem) => problem.message)).toEqual(message ? [expect.stringContaining(message)] : []);
});

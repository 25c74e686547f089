import { createWorld, defineGame, Lifetime, timers, Weapon, weapons } from 'foxglow';
import { expect, test } from 'vitest';
import { loadContent } from '../../src/node/content/load.js';
import { knowledgeOf } from '../../src/node/game/learn.js';
import { project } from './project.js';

function messagesWith(systems) {
  const game = defineGame({ name: 'siege', systems, components: [Weapon, Lifetime] });
  const { folders } = project({ 'data/a.json': { types: { turret: { weapon: {}, lifetime: {} } } } });
  return loadContent(folders, knowledgeOf({ game, createWorld }, 'game.ts')).problems.map(({ message }) => message);
}

test('a standard component that the game knows, and that no system runs, gets a warning', () => {
  expect(messagesWith([timers])).toEqual([expect.stringContaining('nothing runs "weapon"; add the system "weapons"')]);
  expect(messagesWith([weapons])).toEqual([
    expect.stringContaining('nothing runs "lifetime"; add the system "timers"'),
  ]);
  expect(messagesWith([weapons, timers])).toEqual([]);
});

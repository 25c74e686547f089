import { createWorld, defineGame, Lifetime, timers, Weapon, weapons } from 'foxglow';
import { expect, test } from 'vitest';
import { loadContent } from '../../src/node/content/load.js';
import { knowledgeOf } from '../../src/node/game/learn.js';
import { foxglow } from '../support/cli.js';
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

/** What `check` says of a component in a game that imports these names, and has this as its own system's body. */
async function warningsFor(component, imports, body) {
  const site = project({
    'src/game.ts': `import content from 'virtual:foxglow/content';
      import { defineGame, defineSystem, platformer, ${imports} } from 'foxglow';
      const mine = defineSystem({ name: 'mine', ${body} });
      const kept = platformer.filter(({ name }) => !['links', 'timers', 'automaton'].includes(name));
      export default defineGame({ name: 'own', systems: [kept, mine], content });`,
    'data/a.json': { types: { thing: { [component]: {} } } },
  });
  return (await foxglow(site, 'check')).err;
}

test.each([
  ['link', 'Link', 'setup: (world) => world.query(Link) && (() => {})'],
  ['link', 'Link as Door', 'update(world) { if (world.tick > 99) world.has(1, Door); }'],
  ['lifetime', 'Lifetime', 'update(world) { world.query(Lifetime); }'],
  ['mind', 'defineComponent', "setup: (world) => world.query(defineComponent('mind', {})) && (() => {})"],
])("a system of the game's own may run %s, by %s", async (component, imports, body) => {
  expect(await warningsFor(component, imports, body)).toBe('');
});

test('a system that has nothing to do with a component does not silence its warning', async () => {
  const body = 'update(world) { /* No Link here. */ world.query(Box); }';
  expect(await warningsFor('link', 'Box', body)).toContain('nothing runs "link"');
});

test.each([
  ['[topDown, scripts]', /^src\/game.ts:2:\d+: .*"scripts" lacks "dialogue", .* addSystems\(list, scripts\)/],
  ['addSystems(topDown, scripts)', /^$/],
  ['replaceSystem(addSystems(topDown, scripts), dialogue, [])', /^$/],
])('check warns if %s lacks what its systems need', async (systems, warning) => {
  const site = project({
    'src/game.ts': `import { addSystems, defineGame, dialogue, replaceSystem, scripts, topDown } from 'foxglow';
      export default defineGame({ name: 'talk', systems: ${systems} });`,
  });
  expect((await foxglow(site, 'check')).err).toMatch(warning);
});

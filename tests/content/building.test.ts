import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as source from 'foxglow';
import { build } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import fox from '../../games/fox/game.js';
import island from '../../games/island/game.js';
import { foxglow } from '../../src/node/vite/index.js';
import { compiledAlias } from '../support/compiled.js';
import { projectRoot } from '../support/folders.js';
import { project } from './project.js';

/** Builds a module as a page's script would be, and gives its code and the means to run it here. */
async function ship(script, options) {
  const site = project({ 'main.js': script });
  const { output } = await build({
    root: site.root,
    configFile: false,
    logLevel: 'silent',
    plugins: [foxglow(options)],
    resolve: { alias: compiledAlias },
    build: { license: false, rolldownOptions: { input: site.at('main.js'), preserveEntrySignatures: 'strict' } },
  });
  const code = output.map((chunk) => chunk.code).join('');
  return { code, run: () => import(pathToFileURL(site.at(`dist/${output[0].fileName}`))) };
}

const replayOf = (name) => fs.readFileSync(`${projectRoot}tests/games/replays/${name}.replay.json`, 'utf8');

describe('the demos, built for players,', () => {
  let built;
  let code;
  beforeAll(async () => {
    const shipped = await ship(`export { createWorld, loadWorld, openReplay, saveWorld } from 'foxglow';
      export { default as fox } from '${projectRoot}games/fox/game.ts';
      export { default as island } from '${projectRoot}games/island/game.ts';`);
    code = shipped.code;
    built = await shipped.run();
  });

  test('lack the checks that serve only an author', () => {
    expect(code).not.toContain('did you mean');
  });

  test('lack the tooltips of the standard fields and parameters', () => {
    expect(source.Weight.fields.scale.doc).toBe('Multiplies gravity');
    expect(code).not.toContain('Multiplies gravity');
    expect(code).not.toContain(source.gravity.params.maxFall.doc);
  });

  test.each([
    ['fox', '2-hollow', fox],
    ['island', 'cave', island],
  ])('give the hashes and frames of the source: %s', (name, scenario, game) => {
    const replay = replayOf(`${name}/${scenario}`);
    const [shipped, original] = [built.openReplay(built[name], replay), source.openReplay(game, replay)];
    const stateOf = ({ world }) => [world.hash(), Buffer.from(world.draw().pixels).toString('latin1')];
    for (let second = 0; second < 15; second++) {
      shipped.step(60);
      original.step(60);
      expect(stateOf(shipped)).toEqual(stateOf(original));
    }
    expect(shipped.world.tick).toBeGreaterThan(300);
    expect(built.saveWorld(shipped.world)).toBe(source.saveWorld(original.world));
  });

  test.each([
    ['a field', (save) => Object.assign(Object.values(save.entities)[0], { position: { x: '1' } }), 'position.x must'],
    ['a sprite', (save) => Object.assign(Object.values(save.entities)[0], { sprite: { image: 'ufo' } }), 'no sprite'],
    ['an event', (save) => save.events.push({ type: 'bumped', values: { speed: '1' } }), 'bumped.speed must'],
    ['the input', (save) => Object.assign(save.input, { now: { axes: { x: 'far' } } }), 'Input looks like'],
    ['the scenario', (save) => Object.assign(save, { scenario: 'moon' }), 'There is no scenario "moon"'],
  ])('refuse a save with damage to %s', (_what, damage, message) => {
    const world = built.createWorld(built.fox, { scenario: '1-wood' });
    const save = JSON.parse(built.saveWorld(world));
    damage(save);
    expect(() => built.loadWorld(world, JSON.stringify(save))).toThrow(message);
  });

  test.each([
    [{ params: { gravity: { strength: 1e9 } } }, 'gravity.strength must be from'],
    [{ tuning: [{ kind: 'param', name: 'gravity.strength', value: 'high' }] }, 'must be a number'],
    [{ tuning: [{ kind: 'content', path: ['types', 'fox', 'walk', 'speed'], value: 'high' }] }, 'walk.speed must'],
  ])('refuse a replay with %j', (damage, message) => {
    const replay = JSON.stringify({ ...JSON.parse(replayOf('fox/1-wood')), ...damage });
    expect(() => built.openReplay(built.fox, replay)).toThrow(message);
  });
});

describe('a build', () => {
  const start = `import { createWorld, defineGame } from 'foxglow';
    const world = createWorld(defineGame({ name: 'bare', systems: [] }));`;

  test('of all that Foxglow exports has no tooltip', async () => {
    const { code } = await ship(`export * from 'foxglow';`);
    expect(code.match(/\bdoc: ?["'`].{0,60}/g)).toBeNull();
  });

  test('keeps the methods that its own code never names', async () => {
    const { run } = await ship(`${start} throw world[['ha', 'sh'].join('')]();`);
    await expect(run()).rejects.toBe(source.createWorld(source.defineGame({ name: 'bare', systems: [] })).hash());
  });

  test.each([
    ['components', 'defineComponent', 'store'],
    ['resources', 'defineResource', 'resource'],
    ['events', 'defineEvent', 'events'],
  ])('refuses two %s of one name', async (kinds, define, use) => {
    const { run } = await ship(`import { ${define} } from 'foxglow'; ${start}
      world.${use}(${define}('twin', {})); world.${use}(${define}('twin', {}));`);
    await expect(run()).rejects.toThrow(`Two ${kinds} are named "twin"`);
  });

  test('has the dev tools only if it says so, and then keeps all that they need', async () => {
    const tools = `import { devtools } from 'foxglow/devtools'; console.log(devtools);`;
    await expect(ship(tools)).rejects.toThrow('foxglow({ devtools: true })');
    const { code } = await ship(tools, { devtools: true });
    expect(code).toContain('did you mean');
  });

  test('may import the dev tools for the dev server alone', async () => {
    const { code } = await ship(`${start} if (import.meta.hot) import('foxglow/devtools');`);
    expect(code).not.toContain('did you mean');
  });
});

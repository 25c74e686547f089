import fs from 'node:fs';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { foxglow } from '../../src/node/vite/index.js';
import { isOwnPage } from '../../src/node/vite/page-link.js';
import config from '../../vite.config.js';
import { describeInBrowser, serve } from '../support/browser.js';
import { projectRoot } from '../support/folders.js';
import { driftGame, project } from './project.js';

const page = (script) => ({
  'index.html':
    '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="/src/main.ts"></script>',
  'src/main.ts': `import { createWorld, Position } from 'foxglow';
    import game from './game.js';
    Object.assign(window, { world: createWorld(game) });
    window.advance = (ticks) => (world.step(ticks), world.get(1, Position).x);
    ${script}`,
});

const reloading = page(`import { connection } from '${projectRoot}src/devtools/link-protocol.ts';
  import { carryState } from '${projectRoot}src/saves/carry.ts';
  const link = connection();
  Object.assign(window, { link, game, socket: import.meta.hot });
  link.gameListeners.add((next) => {
    const fresh = createWorld(next);
    carryState(world, fresh);
    window.world = fresh;
  });`);

const settings = ({ root }) => ({
  root,
  configFile: false,
  logLevel: 'silent',
  plugins: [foxglow()],
  resolve: config.resolve,
});

async function start(files) {
  const site = project({ ...driftGame, ...reloading, ...files });
  const server = await serve({
    ...settings(site),
    optimizeDeps: { noDiscovery: true },
    server: { fs: { allow: [site.root, projectRoot] } },
  });
  onTestFinished(() => server.close());
  return { site, ...server };
}

const until = (tab, condition) => tab.waitForFunction(condition, undefined, { polling: 20, timeout: 30_000 });

describeInBrowser('the Vite plugin', (open) => {
  test('changes reach the running game, which keeps its state through errors too', async () => {
    const { site, url } = await start();
    const tab = await open(url);
    const overlay = tab.getByRole('alert');
    await until(tab, 'window.link');
    expect(await tab.evaluate('advance(10)')).toBe(10);

    site.write('data/params.json', { params: { drift: { speed: 3 } } });
    await until(tab, 'world.params.drift.speed === 3');
    expect(await tab.evaluate('advance(1)')).toBe(13);

    const glyph = 'STARTCHAR H\nENCODING 72\nDWIDTH 9 0\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR';
    site.write('data/own.bdf', `STARTFONT 2.1\nFONT_ASCENT 2\n${glyph}\nENDFONT`);
    site.write('data/fonts.json', { fonts: { own: { file: 'own.bdf', default: true } } });
    await until(tab, 'world.draw().measure("H").width === 9');
    site.edit('data/own.bdf', 'DWIDTH 9', 'DWIDTH 11');
    await until(tab, 'world.draw().measure("H").width === 11');

    site.edit('src/drift.ts', '+= params.speed', '-= params.speed');
    await until(tab, 'world.game.systems[0] !== game.systems[0]');
    expect(await tab.evaluate('advance(2)')).toBe(7);

    site.edit('data/objects.json', '"width"', '"<b>widht"');
    await overlay.waitFor();
    expect(await overlay.textContent()).toContain('data/objects.json:4:24: "box" has no field "<b>widht"');
    expect(await tab.evaluate('advance(1)')).toBe(4);
    site.edit('data/objects.json', '"<b>widht": 8', '"width": 9');
    await overlay.waitFor({ state: 'detached' });
    await until(tab, 'world.content.types.raft.box.width === 9');

    // Code that the content does not suit yet waits for it.
    site.edit('src/drift.ts', /speed/g, 'pace');
    await overlay.waitFor();
    expect(await overlay.textContent()).toContain('"drift" has no parameter "speed"');
    fs.rmSync(site.at('data/params.json'));
    await until(tab, 'world.params.drift.pace === 1');

    site.edit('src/drift.ts', 'name:', 'name');
    await overlay.waitFor();
    expect(await overlay.textContent()).toContain('src/drift.ts:3:');
    site.edit('src/drift.ts', "name '", "name: '");
    await overlay.waitFor({ state: 'detached' });
    expect(await tab.evaluate('[advance(1), world.tick]')).toEqual([3, 15]);
  });

  test('the page saves through the server, which outlives nonsense and is missed when it is gone', async () => {
    const { site, url, close } = await start();
    const tab = await open(url);
    await until(tab, 'window.link');
    await tab.evaluate(() => {
      const junk = [
        null,
        7,
        [],
        { id: {} },
        { id: 'a', game: {}, writes: 1 },
        { id: 'b', game: 'drift' },
        { module: [] },
      ];
      for (const data of junk) for (const event of ['foxglow:request', 'foxglow:watch']) socket.send(event, data);
    });
    expect(await tab.evaluate('[...link.sources.keys()]')).toEqual(['drift']);
    const was = driftGame['data/objects.json'];
    const tuning = `link.save('drift', ${JSON.stringify([{ file: 'data/objects.json', was, text: was.replace('8', '20') }])})`;
    expect(await tab.evaluate(tuning)).toMatchObject({ written: ['data/objects.json'] });
    expect(site.read('data/objects.json')).toBe(was.replace('8', '20'));
    await until(tab, 'world.content.types.raft.box.width === 20');

    await tab.evaluate(`link.save('drift', [{ file: 'scenarios/lake.json', was: null, text: '{ "version": 1 }' }])`);
    await until(tab, 'world.content.scenarios.lake');
    const client = await fetch(`${url}@vite/client`, { headers: { origin: 'http://localhost:1' } });
    expect(client.headers.get('access-control-allow-origin')).toBeNull();

    await close();
    await expect(tab.evaluate(tuning)).rejects.toThrow('The dev server does not answer');
  });

  test('a game that is broken from the start says why, spares the others, and starts once mended', async () => {
    const { site, url } = await start({
      'games/bad/game.ts': driftGame['src/game.ts']
        .replace("content'", "content/bad'")
        .replace('./', '../../src/')
        .replace("'drift',", "'bad',"),
      'src/game.ts': driftGame['src/game.ts'].replace("content'", "content/good'"),
      'data/bad/objects.json': '{ "version": 1, "types": ',
      'scenarios/good/one.json': {},
      'src/main.ts': `${reloading['src/main.ts']}
        import('../games/bad/game.ts').then((bad) => (window.bad = bad.default.name), (error) => (window.why = error.message));`,
    });
    const tab = await open(url);
    await until(tab, 'window.why');
    expect(await tab.evaluate('world.scenario')).toBe('one');
    expect(await tab.getByRole('alert').textContent()).toContain('data/bad/objects.json:1:26: the file ends too soon');
    site.write('data/bad/objects.json', {});
    await until(tab, "window.bad === 'bad'");
  });

  test('a build runs from a sub-path under a strict policy, with its audio and its licence notices', async () => {
    const site = project({
      ...driftGame,
      ...page('window.heard = fetch(game.content.sounds.splash.url).then((response) => response.text());'),
      'data/sounds.json': { sounds: { splash: { file: 'audio\\plouf é.OGG' } } },
      'data/audio/plouf é.OGG': 'OggS',
    });
    await build(settings(site));
    const headers = { 'content-security-policy': "default-src 'self'" };
    const server = await preview({
      root: site.root,
      configFile: false,
      base: '/a/b/',
      preview: { host: '127.0.0.1', port: 0, headers },
    });
    onTestFinished(() => server.close());
    const tab = await open(server.resolvedUrls.local[0]);
    expect(await tab.evaluate(async () => [advance(4), await heard])).toEqual([4, 'OggS']);
    const notices = site.read('dist/LICENSES.txt');
    for (const owed of ['Mozilla Public License', 'github.com/NateTheGreatt/bitECS', '## foxglow'])
      expect(notices).toContain(owed);
    const [script] = fs.readdirSync(site.at('dist/assets')).filter((name) => name.endsWith('.js'));
    expect(site.read(`dist/assets/${script}`)).not.toMatch(/foxglow:request|valibot|too soon/);
  });
});

test('a build stops at bad content', async () => {
  const site = project({ ...driftGame, ...page(''), 'scenarios/river.json': { next: 'rivre' } });
  await expect(build(settings(site))).rejects.toThrow('scenarios/river.json:1:21: there is no scenario "rivre"');
});

test.each([
  ['127.0.0.1', 'http://localhost:5173', true],
  ['::1', 'http://localhost:5173', true],
  ['127.0.0.1', 'http://localhost:8080', false],
  ['127.0.0.1', 'null', false],
  ['127.0.0.1', undefined, false],
  ['192.0.2.7', 'http://localhost:5173', false],
])('a socket from %s with the origin %s may write: %s', (remoteAddress, origin, expected) => {
  expect(isOwnPage({ socket: { remoteAddress }, headers: { origin, host: 'localhost:5173' } })).toBe(expected);
});

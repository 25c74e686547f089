// The manual's way to publish an online game, on loopback: its example as built for players, and its broker's command.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blocksOf } from '../docs/pages.js';
import { LOOPBACK_FLAGS, until } from '../net/pages.js';
import { describeInBrowser } from '../support/browser.js';
import { edit, run, serveBuild, start } from './project.js';

const LOOPBACK = '127.0.0.1';
const codeIn = (language) => blocksOf('docs/online.md').find((block) => block.language === language).code;

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs the broker with a certificate made for it, and gives its address. */
async function startBroker(folder) {
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${LOOPBACK} -keyout key.pem -out cert.pem`;
  await run(folder, 'openssl', ...request.split(' '));
  const port = await freePort();
  const command = `${codeIn('sh').trim().replace('9000', port)} --host ${LOOPBACK}`;
  await start(folder, command.split(' '), /Started PeerServer on 127\.0\.0\.1/);
  return `https://${LOOPBACK}:${port}`;
}

/** Builds the example so that it shows its session and its menu's title to a test. */
async function buildExample(project, folder, broker) {
  const main = join(folder, 'main.ts');
  writeFileSync(join(folder, 'index.html'), '<script type="module" src="./main.ts"></script>');
  writeFileSync(
    main,
    `${codeIn('ts')}
    import { menusOf } from 'foxglow';
    window.menuTitle = () => menusOf(session.world).view()?.title;`,
  );
  edit(main, 'play(game), {', `(window.session = play(game)), { broker: '${broker}',`);
  await run(project, 'npx', 'vite', 'build', folder, '--config', 'vite.config.ts');
}

export function testPlayingOnline(project) {
  describeInBrowser(
    'an online game, built for players,',
    (open) => {
      test('is played through the broker that the manual names, and reaches no other host', async () => {
        const folder = join(project, 'online');
        mkdirSync(folder);
        await buildExample(project, folder, await startBroker(folder));
        const reached = new Set();
        async function visit(url) {
          const page = await open('about:blank', { viewport: { width: 320, height: 180 }, ignoreHTTPSErrors: true });
          page.on('request', (request) => reached.add(new URL(request.url()).hostname));
          page.on('websocket', (socket) => reached.add(new URL(socket.url()).hostname));
          await page.goto(url);
          return page;
        }

        const host = await visit(await serveBuild(folder));
        for (const title of ['', 'Play online']) {
          await until(host, 'menuTitle()').toBe(title);
          await host.keyboard.press('Enter');
        }
        await until(host, 'menuTitle()').toMatch(/^Code /);
        const guest = await visit(await host.evaluate('session.online.link'));
        await until(host, 'session.online.present').toBe(2);
        await host.evaluate('session.online.start()');
        await until(guest, 'session.online.match.status').toBe('playing');
        await guest.keyboard.down('ArrowRight');
        await until(host, 'session.online.match.replay()').toContain('right@2');
        for (const page of [host, guest]) {
          await until(page, 'session.online.match.confirmed').toBeGreaterThan(100);
          expect(await page.evaluate('session.online.match.desync')).toBeUndefined();
        }
        expect([...reached]).toEqual([LOOPBACK]);
      });
    },
    LOOPBACK_FLAGS,
  );
}

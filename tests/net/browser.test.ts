import { openReplay } from 'foxglow';
import { afterAll, beforeAll, expect, test } from 'vitest';
import snakes from '../../games/snakes/game.js';
import { readCode } from '../../src/browser/online/code.js';
import { describeInBrowser, expectPage, serve } from '../support/browser.js';
import { choose, LOOPBACK_FLAGS, menuOn, until } from './pages.js';

const TINY = { viewport: { width: 320, height: 180 } };
const SMALL = { viewport: { width: 900, height: 560 } };

test.each([
  [' bcd-fgh ', 'BCDFGH'],
  ['https://example.com/?game=snakes&join=BCDFGH', 'BCDFGH'],
  ['BCDFG', undefined],
  ['https://example.com/', undefined],
])('"%s" has the code %s', (text, code) => {
  expect(readCode(text)).toBe(code);
});

/** Notes the servers and the settings of each channel that carries a match. */
function spy() {
  window.made = [];
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (label, settings) {
    const channel = createDataChannel.call(this, label, settings);
    if (label === 'match') made.push([this.getConfiguration().iceServers, channel.ordered, channel.maxRetransmits]);
    return channel;
  };
}

describeInBrowser(
  'pages',
  (open) => {
    let server;
    beforeAll(async () => {
      server = await serve();
    });
    afterAll(() => server?.close());

    test('play Snakes by its link, agree on every hash, play again and part', { timeout: 180_000 }, async () => {
      const host = await open(`${server.url}?game=snakes&thumbnails=off`, SMALL);
      const hosts = new Set();
      host.on('request', (request) => hosts.add(new URL(request.url()).hostname));
      host.on('websocket', (socket) => hosts.add(new URL(socket.url()).hostname));
      const loaded = () => performance.getEntriesByType('resource').some(({ name }) => /deps\/peerjs/.test(name));
      await host.evaluate(spy);
      await choose(host, 'Play online');
      await menuOn(host).toContain('Host a match');
      expect(await host.evaluate(loaded)).toBe(false);
      await choose(host, 'Host a match');
      await menuOn(host).toContain('Waiting for players');
      const guest = await open(await host.evaluate(() => session.online.link), SMALL);
      await menuOn(guest).toContain('Waiting for the host');

      const delay = host.locator('[data-name="link.delay"] input');
      await delay.fill('60');
      await delay.press('Enter');
      await choose(host, 'Start');
      await until(guest, () => session.online.match.confirmed).toBeGreaterThan(10);
      await host.evaluate(() => dispatchEvent(new Event('blur')));
      await guest.keyboard.press('KeyS');
      await until(host, () => session.online.match.outcome).toBe('won');
      expect(await host.evaluate(() => session.online.match.ping)).toBeGreaterThan(100);
      await expectPage(host.locator('[data-name="match.desync"] input')).toHaveValue('none');
      await host.locator('#save').click();
      await expectPage(host.locator('#message')).toContainText('online');

      await guest.keyboard.press('Escape');
      await menuOn(host).toBe('Paused||Resume|Quit');
      await choose(guest, 'Quit');
      await choose(guest, 'Yes');
      for (const page of [host, guest]) await menuOn(page).toContain('The game is over');
      const ending = () => [session.online.match.world.hash(), session.online.match.replay()];
      const [hash, replay] = await host.evaluate(ending);
      expect(await guest.evaluate(ending)).toEqual([hash, replay]);
      const playback = openReplay(snakes, replay);
      playback.step();
      expect([playback.world.hash(), playback.mismatch]).toEqual([hash, undefined]);
      expect(replay).toContain('down@2');

      await choose(host, 'Rematch');
      await until(guest, () => session.online.match.status).toBe('playing');
      await guest.evaluate(() => session.on('tick', () => session.online?.running?.world.random('stray').next()));
      await menuOn(host).toContain('out of step');
      await expectPage(host.locator('[data-name="match.differs in"] input')).toHaveValue('random stray');

      expect(await host.evaluate(() => made)).toEqual([[[], false, 0]]);
      await choose(host, 'Leave');
      await choose(host, 'Yes');
      await menuOn(guest).toContain('The host has left');
      await menuOn(host).toContain('Play the computer');
      await expectPage(host.getByRole('tab', { name: 'Tune' })).toBeVisible();
      expect([...hosts]).toEqual(['127.0.0.1']);

      await guest.evaluate(
        `import('/src/browser/index.ts').then(({ joinMatch }) => { joinMatch(session, 'BCDFGH'); })`,
      );
      await menuOn(guest).toContain('No match has that code');
      await guest.route('**/@foxglow/broker', (route) => route.fulfill({ status: 404 }));
      await guest.evaluate(`import('/src/browser/index.ts').then(({ hostMatch }) => { hostMatch(session); })`);
      await menuOn(guest).toContain('names no broker');
    });

    test('guests hear each other through the host, a hidden page plays on, and a latecomer is told', {
      timeout: 180_000,
    }, async () => {
      const url = `${server.url}tests/net/fixtures/index.html`;
      const host = await open(url, TINY);
      await menuOn(host).toContain('Waiting for players');
      const link = await host.evaluate(() => session.online.link);
      const guests = [];
      for (const count of [2, 3]) {
        guests.push(await open(link, TINY));
        await until(host, () => session.online.present).toBe(count);
      }
      await guests[1].evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true });
        window.requestAnimationFrame = () => 0;
      });
      await choose(host, 'Start');
      await until(guests[1], () => session.online.match.confirmed).toBeGreaterThan(40);
      await menuOn(await open(link, TINY)).toContain('has begun already');

      await guests[0].evaluate(() => session.online.leave());
      for (const page of [host, guests[1]]) await until(page, () => session.online.reason).toBe('Player 2 left');
      await menuOn(host).toContain('2 of 3 players');
    });
  },
  LOOPBACK_FLAGS,
);

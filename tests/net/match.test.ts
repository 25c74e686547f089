import fc from 'fast-check';
import {
  Camera,
  defineDrawing,
  defineGame,
  defineSystem,
  flow,
  openReplay,
  Position,
  record,
  Sound,
  toWorld,
  viewOf,
} from 'foxglow';
import { startMatch } from 'foxglow/net';
import { badLink, testMatch } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import { busyGame } from '../support/busy-game.js';
import { counter, fidget, hall, Presses, placeOf, replayedHashes, roughLink } from './support.js';

const tapping = (_, call) => ({ held: call % 6 < 3 ? ['fire'] : [] });
const statuses = ({ peers }) => peers.map(({ status }) => status);
const each = (name, run) => defineSystem({ name, setup: (world) => () => run(world) });

describe('over a bad link', () => {
  test('three peers advance on more than 95% of calls, and agree', () => {
    const match = testMatch(hall, { players: 3, link: roughLink() });
    expect(match.step(620, fidget(1))).toBeGreaterThan(0.95);
    expect(new Set(replayedHashes(hall, match.peers)).size).toBe(1);
    for (const peer of match.peers) {
      expect(peer).toMatchObject({ status: 'playing', desync: undefined });
      expect(peer.ping).toBeGreaterThan(100);
      expect(peer.ping).toBeLessThan(200);
    }
  });

  test('any number of peers agree on every kind of state, whatever the link and the delay', () => {
    const number = (min, max) => fc.integer({ min, max });
    fc.assert(
      fc.property(
        number(1, 4),
        number(0, 6),
        number(0, 250),
        number(0, 50),
        fc.nat(),
        (players, delay, most, loss, seed) => {
          const link = badLink({ seed, latency: [0, most], loss: loss / 100, doubling: 0.2 });
          const match = testMatch(busyGame, { players, delay, seed, link });
          const inputOf = fidget(seed);
          match.step(120, (player) => {
            const { rollback, world, confirmed } = match.peers[player - 1];
            expect(Math.max(rollback, world.tick - confirmed)).toBeLessThanOrEqual(8);
            return inputOf(player);
          });
          expect(match.peers[0].confirmed).toBeGreaterThan(10);
          expect(match.peers.map(({ desync }) => desync).filter(Boolean)).toEqual([]);
          expect(new Set(replayedHashes(busyGame, match.peers)).size).toBe(1);
        },
      ),
      { seed: 18, numRuns: 15 },
    );
  });

  test('a peer whose time runs fast waits, so that neither rolls back much further than the other', () => {
    const match = testMatch(counter(), { link: badLink({ latency: [50, 50] }) });
    for (let round = 0; round < 12; round++)
      match.step(50, (player, call) => (player === 2 && call % 50 === 0 ? null : {}));
    const [fast, slow] = match.peers;
    expect(Math.abs(fast.world.tick - slow.world.tick)).toBeLessThanOrEqual(3);
  });

  test('taps that are made while waiting count', () => {
    const match = testMatch(counter());
    match.step(10);
    match.step(20, (player) => (player === 1 ? {} : null));
    expect(match.step(4, (player, call) => (player === 1 ? { held: call % 2 ? [] : ['fire'] } : null))).toBe(0);
    match.step(30);
    for (const { world } of match.peers) expect(world.resource(Presses).counts).toEqual([2, 0, 0, 0]);
  });

  test("a peer's further keys and pads steer its own player, and never another's", () => {
    const match = testMatch(counter());
    match.step(20, (player) => ({ held: [player === 1 ? 'fire2' : 'fire@3'] }));
    expect(match.peers[0].world.resource(Presses).counts).toEqual([1, 1, 0, 0]);
  });
});

describe('the end', () => {
  test('all peers end on one tick with one outcome, though most packets are lost, and then fall silent', () => {
    const match = testMatch(counter(5), { players: 3, link: badLink({ latency: [20, 120], loss: 0.6 }) });
    match.step(200, tapping);
    for (const peer of match.peers) {
      expect(peer).toMatchObject({ status: 'ended', outcome: 'won', reason: 'The game is over' });
      expect(peer.world.hash()).toBe(match.peers[0].world.hash());
      expect(peer.replay()).toBe(match.peers[0].replay());
    }
    const sent = [...match.bytesSent];
    match.step(20);
    expect(match.bytesSent).toEqual(sent);
  });

  test('an outcome that was only guessed ends nothing', () => {
    const idle = each('idle', (world) => world.tick === 40 && !world.input.of(2).held('jump') && world.end('lost'));
    const match = testMatch(counter(Infinity, idle), { link: badLink({ latency: [100, 100] }), delay: 0 });
    const seen = new Set();
    match.step(100, (player) => {
      const { world, outcome } = match.peers[player - 1];
      seen.add(`${world.outcome} ${outcome}`);
      return { held: world.tick >= 39 ? ['jump'] : [] };
    });
    expect([...seen]).toEqual(['running running', 'lost running']);
    expect(statuses(match)).toEqual(['playing', 'playing']);
  });

  test('with flow, a win leads on and a quit ends the match; `until` overrules that', () => {
    const quit = each('quit', (world) => world.input.any.pressed('cancel') && world.end('quit'));
    const game = defineGame({ ...counter(1, quit, flow), content: { scenarios: { title: { menu: true }, one: {} } } });
    const match = testMatch(game, { scenario: 'one' });
    match.step(20, tapping);
    expect(match.peers[0]).toMatchObject({ status: 'playing', outcome: 'won' });
    match.step(20, (player) => ({ held: player === 2 ? ['cancel'] : [] }));
    expect(match.peers[0]).toMatchObject({ status: 'ended', outcome: 'quit' });
    const short = testMatch(game, { scenario: 'one', until: ({ tick }) => tick === 9 });
    short.step(20);
    expect(short.peers[1]).toMatchObject({ status: 'ended', confirmed: 9 });
  });

  test('leaving tells the others who left', () => {
    const match = testMatch(counter(), { players: 3, link: roughLink() });
    match.step(30);
    match.peers[1].leave();
    match.step(20);
    expect(match.peers.map(({ reason }) => reason)).toEqual(['Player 2 left', 'You left', 'Player 2 left']);
    expect(statuses(match)).toEqual(['ended', 'ended', 'ended']);
  });

  test.each([0, 40])('a peer that falls silent after %i calls is lost, by name', (calls) => {
    const match = testMatch(counter(), { players: 3, timeout: 50, link: roughLink() });
    match.step(calls);
    const rest = (player) => (player === 3 ? null : {});
    match.step(40, rest);
    expect(statuses(match)).not.toContain('lost');
    match.step(25, rest);
    for (const peer of match.peers.slice(0, 2)) {
      expect(peer).toMatchObject({ status: 'lost', reason: 'The connection to player 3 was lost' });
      expect(peer.advance()).toBe(false);
    }
  });

  test('a peer that only repeats an old packet is lost too', () => {
    const packets = [];
    const match = startMatch(counter(), { players: 2, me: 1, timeout: 20, send() {} });
    startMatch(counter(), { players: 2, me: 2, send: (_, bytes) => packets.push(bytes) }).advance();
    for (let call = 0; call < 45; call++) {
      for (const bytes of packets) match.receive(2, bytes);
      match.advance();
    }
    expect(match.status).toBe('lost');
  });
});

describe('peers that differ', () => {
  test.each([1, 16, 17, 103])('other code that acts on tick %i is caught there, with the parts', (tick) => {
    const nudge = each('nudge', (world) => world.tick === tick - 1 && world.store(Position).y[placeOf(world, 2)]--);
    const drift = each('drift', (world) => world.tick >= tick && world.store(Position).x[placeOf(world, 2)]++);
    const odd = defineGame({ ...hall, systems: [hall.systems, nudge, drift] });
    const match = testMatch([hall, hall, odd], { link: roughLink(tick) });
    match.step(tick + 70, fidget(tick));
    for (const { desync, me } of match.peers) {
      expect(desync).toMatchObject({ tick, parts: ['component position'], ...(me < 3 && { player: 3 }) });
    }
  });

  test('a difference in the last ticks of a match is caught', () => {
    const cheat = each('cheat', (world) => world.tick === 19 && world.resource(Presses).counts[3]++);
    const match = testMatch([counter(), counter(Infinity, cheat)], {
      until: ({ tick }) => tick === 22,
      link: roughLink(),
    });
    match.step(90);
    for (const { desync } of match.peers) expect(desync).toMatchObject({ tick: 20, parts: ['resource presses'] });
  });

  const withContent = (content) => ({ content: { ...hall.content, ...content } });
  test.each([
    [{ name: 'other' }, {}, 'another game, "other"'],
    [{ saves: { version: 2 } }, {}, 'another version of the game'],
    [withContent({ scenarios: { ...hall.content.scenarios, cellar: ['#'] } }), {}, 'other content (scenarios)'],
    [withContent({ statuses: { slow: {} } }), {}, 'other content (statuses)'],
    [{ actions: { dash: [] } }, {}, 'other actions'],
    [{ tickRate: 30 }, {}, 'another tick rate or screen'],
    [{ params: { gravity: { strength: 1 } } }, {}, 'other parameters'],
    [{}, { seed: 2 }, 'another seed'],
    [{}, { players: 3 }, 'another number of players'],
  ])('a peer with other terms is refused (%#)', (change, options, reason) => {
    const link = roughLink();
    const peers = [hall, defineGame({ ...hall, ...change })].map((game, index) => {
      const send = (to, bytes) => link.carry(() => peers[to - 1]?.receive(index + 1, bytes));
      return startMatch(game, { players: 2, me: index + 1, send, ...(index > 0 && options) });
    });
    for (let call = 0; call < 20; call++) {
      expect(peers.map((peer) => peer.advance())).toEqual([false, false]);
      link.pass(17);
    }
    expect(statuses({ peers })).toEqual(['refused', 'refused']);
    expect(peers[0].reason).toBe(`Player 2 has ${reason}`);
  });

  test('other art is no reason to refuse', () => {
    const match = testMatch([hall, defineGame({ ...hall, ...withContent({ sounds: { beep: { zzfx: [1] } } }) })]);
    match.step(5);
    expect(statuses(match)).toEqual(['playing', 'playing']);
  });

  test.each([{ players: 5 }, { me: 0 }, { me: 3 }, { delay: 0.5 }, { timeout: 0 }])('%j is an error', (options) => {
    expect(() => startMatch(hall, { players: 2, me: 1, send() {}, ...options })).toThrow(Object.keys(options)[0]);
  });
});

describe('a rollback', () => {
  test('gives each sound once, also one that only a later run of its tick made', () => {
    const match = testMatch(counter(), { players: 3, link: roughLink() });
    const [peer] = match.peers;
    const heard = [];
    const inputOf = fidget(3);
    match.step(330, (player, call) => {
      heard.push(...peer.events(Sound).map(({ name }) => name));
      return call < 300 ? inputOf(player) : {};
    });
    const counts = [1, 2, 3, 4].map((player) => heard.filter((name) => name === `shot${player}`).length);
    expect(counts).toEqual(peer.world.resource(Presses).counts);
    expect(counts[2]).toBeGreaterThan(5);
  });

  test('does not repeat a sound that it moves to another tick', () => {
    const bell = each('bell', (world) => {
      if (world.tick === (world.input.of(2).held('jump') ? 42 : 40)) world.events(Sound).emit({ name: 'bell' });
    });
    const match = testMatch(counter(Infinity, bell), { link: badLink({ latency: [100, 100] }), delay: 0 });
    match.step(100, (player) => ({ held: match.peers[player - 1].world.tick >= 39 ? ['jump'] : [] }));
    expect(match.peers[0].events(Sound)).toHaveLength(1);
  });

  test('restarts no recording, and leaves the versions that caches compare', () => {
    const match = testMatch(hall, { link: roughLink() });
    const { world } = match.peers[0];
    const recorder = record(world);
    const versions = () => [world.layer().version, world.query(Position).version];
    const before = versions();
    match.step(100, fidget(1));
    expect(world.epoch).toBeGreaterThan(5);
    expect(versions()).toEqual(before);
    const playback = openReplay(hall, recorder.replay());
    expect(playback.world.tick).toBe(0);
    playback.step();
    expect([playback.world.hash(), playback.mismatch]).toEqual([world.hash(), undefined]);
  });
});

describe("a peer's own view", () => {
  const seen = [];
  const spy = defineDrawing({ name: 'spy', draw: (_, world) => seen.push([world.viewer, viewOf(world).x]) });
  const game = defineGame({ ...hall, systems: [hall.systems, spy] });

  test('follows its own player, only while drawing', () => {
    const match = testMatch(game, { players: 3 });
    match.step(40, () => ({ held: ['right'] }));
    for (const { world, me } of match.peers) {
      const shared = structuredClone(world.resource(Camera));
      world.draw();
      const [viewer, left] = seen.pop();
      expect(viewer).toBe(me);
      expect(world.get(placeOf(world, me), Position).x - left).toBeCloseTo(155, -0.5);
      expect([world.viewer, world.resource(Camera)]).toEqual([0, shared]);
      expect(shared).toEqual(match.peers[0].world.resource(Camera));
    }
  });

  test('is where its pointer points', () => {
    const match = testMatch(game, { players: 3 });
    match.step(40, () => ({ pointer: { x: 165, y: 20 } }));
    const { world } = match.peers[0];
    for (const player of [1, 2, 3]) {
      const { x } = world.get(placeOf(world, player), Position);
      expect(toWorld(world, world.input.of(player).pointer).x).toBeCloseTo(x + 10);
    }
  });
});

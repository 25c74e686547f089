import fc from 'fast-check';
import { startMatch } from 'foxglow/net';
import { testMatch } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { RandomStream } from '../../src/core/random.js';
import { Reader, Writer } from '../../src/net/wire/bytes.js';
import { decode, encode, sealed } from '../../src/net/wire/packets.js';
import { counter, fidget, roughLink } from './support.js';

const ROUTE = { key: 7, from: 2, to: 1 };
const ACTIONS = 9;
const RUNS = { seed: 18, numRuns: 300 };

const pair = (most) =>
  fc.array(
    fc.double({ min: -most, max: most, noNaN: true }).map((value) => value + 0),
    { minLength: 2, maxLength: 2 },
  );
const word = fc.nat(0xffffffff);
const hashes = fc.array(fc.tuple(fc.string({ unit: 'binary', maxLength: 20 }), word));
const controls = fc.record({ held: fc.subarray([0, 1, 5, 8]), stick: pair(1), pointer: pair(1e9) });
const packets = fc.oneof(
  fc.record({ kind: fc.constant('hello'), game: fc.string(), terms: hashes }),
  fc.record({ kind: fc.constant('trail'), first: word, hashes: fc.array(word) }),
  fc.record({ kind: fc.constant('parts'), tick: word, parts: hashes }),
  fc.record({
    kind: fc.constant('play'),
    ...{ tick: word, ack: word, first: word, check: fc.tuple(word, word), inputs: fc.array(controls) },
    lead: fc.integer({ min: -128, max: 128 }),
    end: fc.constantFrom('', 'over', 'left', 'lost'),
    player: fc.nat(4),
    knowsEnd: fc.boolean(),
  }),
);

test('every packet reads as it was written, and on no other route', () => {
  fc.assert(
    fc.property(packets, (packet) => {
      const bytes = encode(packet, ROUTE);
      expect(decode(bytes, ROUTE, ACTIONS)).toEqual(packet);
      expect(decode(bytes, { ...ROUTE, from: 3 }, ACTIONS)).toBeUndefined();
      expect(decode(bytes.subarray(0, -1), ROUTE, ACTIONS)).toBeUndefined();
    }),
    RUNS,
  );
});

test('round numbers take few bytes, and one that is not finite is a fault', () => {
  expect(new Writer().number(-0.5).number(0).bytes).toHaveLength(3);
  for (const value of [NaN, Infinity]) {
    const reader = new Reader(Uint8Array.from(new Writer().number(value).bytes));
    expect([reader.number(1), reader.isWhole]).toEqual([0, false]);
  }
});

test('a damaged body under a sound seal is dropped, or read within the limits', () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.uint8Array({ maxLength: 9 })), {
    minLength: 1,
    maxLength: 3,
  });
  let read = 0;
  fc.assert(
    fc.property(packets, damage, (packet, changes) => {
      const body = [...encode(packet, ROUTE).subarray(0, -4)];
      for (const [at, cut, added] of changes) body.splice(at % (body.length + 1), cut, ...added);
      const result = decode(sealed(body, ROUTE), ROUTE, ACTIONS);
      read += +!!result;
      for (const { held, stick, pointer } of result?.inputs ?? []) {
        expect(held.every((action) => action < ACTIONS) && stick.every((tilt) => Math.abs(tilt) <= 1)).toBe(true);
        expect(pointer.every(Number.isFinite)).toBe(true);
      }
    }),
    { ...RUNS, numRuns: 2000 },
  );
  expect(read).toBeGreaterThan(20);
});

/** What the second player sends in a match of the same terms, in which both hold `fire` off and on. */
function overhear(calls) {
  const heard = [];
  const peers = [1, 2].map((me) =>
    startMatch(counter(), {
      players: 2,
      me,
      send(to, bytes) {
        if (me === 2) heard.push(bytes);
        peers[to - 1].receive(me, bytes);
      },
    }),
  );
  for (let call = 0; call < calls; call++) for (const peer of peers) peer.advance({ held: call % 2 ? ['fire'] : [] });
  return heard;
}

test('cut, flipped, random, huge and far-future packets change nothing in a match', () => {
  const future = overhear(900).slice(600);
  const random = new RandomStream('noise', 1);
  const huge = new Uint8Array(50_000_000);
  const play = (disturb) => {
    const match = testMatch(counter(), { link: roughLink() });
    const inputOf = fidget(1);
    match.step(200, (player) => {
      if (player === 1) disturb(match.peers[0]);
      return inputOf(player);
    });
    return match.peers.map((peer) => [peer.status, peer.desync, peer.replay()]);
  };
  const disturbed = play((peer) => {
    const sound = random.pick(future);
    const flipped = sound.with(random.int(0, sound.length - 1), random.int(0, 255));
    const noise = Uint8Array.from({ length: random.int(0, 60) }, () => random.int(0, 255));
    for (const bytes of [sound, sound.subarray(0, random.int(0, sound.length)), flipped, noise, huge, null, 'text']) {
      for (const from of [2, 1, 0, 9, NaN]) peer.receive(from, bytes);
    }
  });
  expect(disturbed).toEqual(play(() => {}));
});

test('a peer that knows the terms and sends any sealed packets stops the match at worst', () => {
  const small = fc.nat(40);
  const near = fc
    .tuple(packets, small, small, small)
    .map(([packet, tick, ack, first]) => ({ ...packet, tick, ack, first, check: [ack, 1] }));
  fc.assert(
    fc.property(fc.array(fc.oneof(packets, near), { minLength: 20, maxLength: 40 }), (forged) => {
      const match = testMatch(counter(), { timeout: 30 });
      const [peer] = match.peers;
      match.step(20);
      for (const packet of forged) {
        peer.receive(2, encode(packet, { ...ROUTE, key: peer.key }));
        match.step(1);
      }
      expect(peer.world.tick - peer.confirmed).toBeLessThanOrEqual(8);
      expect(JSON.parse(peer.replay()).checkpoints.at(-1)[0]).toBe(peer.confirmed);
    }),
    { ...RUNS, numRuns: 40 },
  );
});

import fc from 'fast-check';
import { createWorld, defineGame, defineSystem, Position, Velocity } from 'foxglow';
import { checkReplay } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { History } from '../../src/devtools/timeline/history.js';
import { carryState } from '../../src/saves/carry.js';
import { applyEdit } from '../../src/world/edit.js';
import { busyGame } from '../support/busy-game.js';

test('scrubbing shows each moment as it was, through tuning and inspector edits, and keeps the tuning', () => {
  const world = createWorld(busyGame);
  const history = new History(world);
  const hashes = [];
  for (let tick = 0; tick < 150; tick++) {
    if (tick % 40 === 20) world.setParam('churn.speed', tick / 20);
    if (tick === 77)
      applyEdit(world, { kind: 'field', entity: world.query().first, component: 'ant', field: 'load', value: 9 });
    hashes.push(world.hash());
    world.step(1, { held: tick % 7 > 3 ? ['right'] : [] });
  }
  for (const tick of [149, 0, 78, 77, 19, 20, 21, 100]) {
    history.seek(tick);
    expect([world.tick, world.hash(), world.params.churn.speed]).toEqual([tick, hashes[tick], 7]);
  }
});

test('whatever is played, rewound and edited, the replay leads to the present', () => {
  const act = fc.tuple(fc.constantFrom('play', 'play', 'seek', 'param', 'type', 'field', 'system'), fc.nat(45));
  fc.assert(
    fc.property(fc.array(act, { minLength: 8, maxLength: 25 }), (acts) => {
      const world = createWorld(busyGame);
      const history = new History(world);
      for (const [kind, amount] of acts) {
        const entity = world.query().first;
        if (kind === 'play') world.step(amount, { held: amount % 2 ? ['right'] : [] });
        else if (kind === 'seek') history.seek(history.last - amount);
        else if (kind === 'param') world.setParam('churn.speed', amount % 10);
        else if (kind === 'system') applyEdit(world, { kind, name: 'count', enabled: amount % 2 === 0 });
        else if (kind === 'type')
          applyEdit(world, { kind: 'content', path: ['types', 'ant', 'ant', 'load'], value: amount });
        else if (entity) applyEdit(world, { kind, entity, component: 'position', field: 'x', value: amount });
      }
      world.step(3);
      const hash = world.hash();
      expect(checkReplay(busyGame, history.replay())).toMatchObject({ hash, mismatch: undefined });
      history.seek(history.last - 2);
      expect(checkReplay(busyGame, history.replay())).toMatchObject({ hash, mismatch: undefined });
    }),
    { seed: 1, numRuns: 100 },
  );
});

const drift = defineSystem({
  name: 'drift',
  params: { speed: { value: 1 } },
  update(world, { speed }) {
    if (world.input.held('right')) world.store(Position).x[1] += speed;
  },
});

test('the trail follows the recorded input under the present tuning, and changes nothing', () => {
  const world = createWorld(defineGame({ name: 'drift', systems: [drift] }));
  const boat = world.spawn(Position());
  const history = new History(world);
  world.step(2, { held: ['right'] });
  world.step(1);
  history.seek(0);
  const hash = world.hash();
  expect(history.trail(boat, 3).map(({ x }) => x)).toEqual([0, 1, 2, 2]);
  world.setParam('drift.speed', 5);
  expect(history.trail(boat, 3).map(({ x }) => x)).toEqual([0, 5, 10, 10]);
  expect([world.hash(), history.last]).toEqual([hash, 3]);
});

test('the timeline goes on through a reload, shows the past as it was played, and can be resumed from there', () => {
  const gameAt = (speed) => defineGame({ name: 'drift', systems: [drift], params: { drift: { speed } } });
  let world = createWorld(gameAt(1));
  const boat = world.spawn(Position());
  const history = new History(world);
  const reload = (speed) => {
    const next = createWorld(gameAt(speed));
    history.follow(next, carryState(world, next));
    world = next;
  };
  const placeAt = (tick) => {
    history.seek(tick);
    return world.get(boat, Position).x;
  };
  world.step(30, { held: ['right'] });
  reload(10);
  world.step(30, { held: ['right'] });
  expect([60, 5, 30, 31].map(placeAt)).toEqual([330, 5, 30, 40]);
  history.seek(25);
  reload(100);
  expect([history.first, history.last, history.trail(boat, 1)[1].x]).toEqual([0, 60, 125]);
  expect([history.stepForward(), world.get(boat, Position).x, history.last]).toEqual([true, 26, 60]);
  world.step(2, { held: ['right'] });
  expect(checkReplay(gameAt(100), history.replay())).toMatchObject({ hash: world.hash(), mismatch: undefined });
  expect([history.last, placeAt(3), placeAt(28), history.stepForward()]).toEqual([28, 3, 226, false]);
});

test('a large world keeps a minute in bounded memory', () => {
  const world = createWorld(defineGame({ name: 'crowd', systems: [drift], capacity: 20_000 }));
  for (let count = 0; count < 20_000; count++) world.spawn(Position(), Velocity());
  const history = new History(world);
  world.step(9000, { held: ['right'] });
  expect(history.bytes).toBeLessThan(34 * 1024 * 1024);
  history.seek(9000 - 3600);
  expect(world.get(1, Position).x).toBe(9000 - 3600);
});

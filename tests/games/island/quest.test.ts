import { readFileSync } from 'node:fs';
import { createWorld, Energy, hurt, Inventory, openReplay, Position, Score, Speech, scriptsOf } from 'foxglow';
import { expectFrame, stepUntil } from 'foxglow/testing';
import { expect, test } from 'vitest';
import game from '../../../games/island/game.js';
import { QUEST, questStep } from '../../../games/island/quest.js';
import { pick, tap, viewOf } from '../../menus/support.js';
import { all, arrive, centreOf, click, one, standBelow } from './support.js';

function take(world, type) {
  world.set(one(world, 'hero'), Position, world.get(one(world, type), Position));
  world.step(2);
}

function fall(world) {
  world.set(one(world, 'hero'), Energy, { value: 0 });
  stepUntil(world, () => world.outcome === 'lost');
  stepUntil(world, () => world.outcome === 'running');
}

test('the ending, reached by winning, shows the lighthouse and leads to a new game', () => {
  const playback = openReplay(
    game,
    readFileSync(new URL('../replays/island/cave.replay.json', import.meta.url), 'utf8'),
  );
  playback.step();
  const { world } = playback;
  world.step(60);
  tap(world, 'confirm');
  stepUntil(world, () => world.scenario === 'finale');
  // What the picture shows of the route, so that another route gives the same one.
  world.resource(Score).value = 20;
  world.step(60);
  expectFrame(world, new URL('finale.png', import.meta.url));

  pick(world, 'Back to the title');
  stepUntil(world, () => world.scenario === 'title');
  expect(viewOf(world).text).toMatch(/^Best: [1-9]/);
  pick(world, 'Go ashore');
  stepUntil(world, () => world.scenario === 'harbour');
  expect([world.resource(Inventory).items, all(world, 'coin').length]).toEqual([{}, 8]);
});

test('the Ember comes free only with the eye, and no death brings the Gorgon back or loses the eye', () => {
  const world = createWorld(game, { scenario: 'cave' });
  const touchEmber = () => {
    standBelow(world, 'ember', 1);
    world.step(2);
    return world.outcome;
  };
  expect(touchEmber()).toBe('running');
  hurt(world, one(world, 'gorgon'), 12);
  world.step(2);
  fall(world);
  take(world, 'gorgonEye');
  fall(world);
  expect([all(world, 'gorgon'), all(world, 'gorgonEye'), world.resource(Inventory).items.eye]).toEqual([[], [], 1]);
  expect(touchEmber()).toBe('won');
});

test('a fallen hero comes back well, where he came in, and still has the key', () => {
  const world = createWorld(game, { scenario: 'harbour' });
  arrive(world, 'wood', 'south');
  take(world, 'chest');
  fall(world);
  expect([world.scenario, QUEST[questStep(world)]]).toEqual(['wood', 'Unlock the cave']);
  expect(world.get(one(world, 'hero'), Position)).toEqual({ x: 165, y: 528 });
  expect(world.get(one(world, 'hero'), Energy).value).toBe(10);
});

test('a coin that was taken is not there on the next visit', () => {
  const world = createWorld(game, { scenario: 'harbour' });
  take(world, 'coin');
  arrive(world, 'wood');
  arrive(world, 'harbour');
  expect([all(world, 'coin').length, world.resource(Score).value]).toEqual([7, 1]);
});

test('monsters leave brambles and pots alone, even as they shoot at a hero behind them', () => {
  const world = createWorld(game, { scenario: 'wood' });
  const count = () => ['bramble', 'pot'].map((type) => all(world, type).length);
  const before = count();
  world.set(one(world, 'hero'), Position, { x: 706, y: 426 });
  world.step(3000);
  expect(count()).toEqual(before);
});

test('Escape during a speech only pauses it, and quitting asks first', () => {
  const world = createWorld(game, { scenario: 'harbour' });
  standBelow(world, 'captain');
  tap(world, 'talk', 'cancel');
  pick(world, 'Quit', 'No', 'Resume');
  expect([world.scenario, scriptsOf(world).current.name]).toEqual(['harbour', 'captain']);
  tap(world, 'cancel');
  pick(world, 'Quit', 'Yes');
  world.step(30);
  expect(world.scenario).toBe('title');
});

test('a click on someone walks up and talks, and clicks anywhere read on without moving the hero', () => {
  const world = createWorld(game, { scenario: 'harbour' });
  click(world, centreOf(world, one(world, 'captain')));
  stepUntil(world, () => world.resource(Speech).state === 'open');
  const place = world.get(one(world, 'hero'), Position);
  for (let clicks = 0; clicks < 4; clicks++) {
    world.step(8, { held: ['pointer'], pointer: { x: 270, y: 70 } });
    world.step(8);
  }
  expect([scriptsOf(world).current, world.get(one(world, 'hero'), Position)]).toEqual([undefined, place]);
});

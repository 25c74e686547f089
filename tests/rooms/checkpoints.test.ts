import * as fox from 'foxglow';
import { collectEvents } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { house, room } from './house.js';

const { Box, Checkpoint, Energy, LastCheckpoint, Score, checkpoints, rooms } = fox;
const Quest = fox.defineResource('quest', { step: 0 }, { persistent: true });
const scenarios = {
  west: room(0, 0, ['........', '@o.P.ok.', '########']),
  east: room(8, 0, ['......m.', '.D.o....', '########']),
};
const atPost = { x: 51, y: 18 };

/** Passes the checkpoint, takes all there is, opens the door, kills the monster and digs. */
function adventure(keep, ...more) {
  const play = house(scenarios, {
    add: [rooms, checkpoints, more],
    resources: [Quest],
    params: { checkpoints: { keep } },
  });
  const { world, until, items, all, hero } = play;
  until(() => items('coin') === 3, 'right');
  world.set(all('monster')[0], Energy, { value: 0 });
  world.layer().set(7, 2, '');
  world.resource(Quest).step = 1;
  world.set(hero(), Energy, { max: 5 });
  world.step(2);
  return play;
}

const tally = ({ world, items, hero }) => ({
  coins: items('coin'),
  score: world.resource(Score).value,
  step: world.resource(Quest).step,
  energy: world.get(hero(), Energy).value,
});

test('a death leads back to the checkpoint in another room, with all that was done', () => {
  const play = adventure('all');
  play.die();
  expect([play.world.scenario, play.place(), play.count('hero')]).toEqual(['west', atPost, 1]);
  expect(tally(play)).toEqual({ coins: 3, score: 4, step: 1, energy: 5 });
  play.goTo('east', 'right');
  expect([...['door', 'coin', 'monster'].map(play.count), play.items('coin'), play.items('key')]).toEqual([
    0, 0, 0, 3, 0,
  ]);
  expect(play.world.layer().get(7, 2)).toBeUndefined();
});

test('or with the world as it was at the checkpoint, however often, and from a save', () => {
  const play = adventure('checkpoint');
  const later = house(scenarios, { add: [rooms, checkpoints], resources: [Quest], params: play.game.params });
  fox.loadWorld(later.world, fox.saveWorld(play.world));
  for (const one of [play, later, play]) {
    one.die();
    expect([one.world.scenario, one.place(), one.count('coin'), one.count('key')]).toEqual(['west', atPost, 1, 1]);
    expect(tally(one)).toEqual({ coins: 1, score: 1, step: 0, energy: 3 });
    expect(one.world.resource(fox.Rooms).seen).toEqual(['west', 'east']);
    one.goTo('east', 'right');
    expect(['door', 'coin', 'monster'].map(one.count)).toEqual([1, 1, 1]);
    expect(one.world.layer().get(7, 2)).toBeDefined();
  }
});

test('it goes back by itself, also through a transition', () => {
  const { world, hero, hold, place } = adventure('all', fox.transition);
  world.set(hero(), Energy, { value: 0 });
  hold(40);
  expect(world.outcome).toBe('lost');
  hold(40);
  expect([world.outcome, world.scenario, place()]).toEqual(['running', 'west', atPost]);
});

test("the pause menu's restart goes back to the checkpoint", () => {
  const play = adventure('all', fox.pauseMenu);
  const menus = fox.menusOf(play.world);
  play.hold(1, 'cancel');
  for (const label of ['Restart', 'Yes']) {
    menus.select(menus.view().items.findIndex((item) => item.label === label));
    menus.choose();
  }
  play.hold(1);
  expect([play.world.scenario, play.place(), play.items('coin'), play.count('hero')]).toEqual(['west', atPost, 3, 1]);
});

test('a checkpoint heals, saves, and says so, but not again when one comes back to it', () => {
  const types = { post: [Box(), Checkpoint({ slot: 'auto' })] };
  const { world, hero, until, die, hold } = house(scenarios, { add: [rooms, checkpoints], types });
  const [saves, reached] = [fox.SaveRequest, fox.CheckpointReached].map((type) => collectEvents(world, type));
  hold(1);
  world.set(hero(), Energy, { value: 1 });
  until(() => world.resource(LastCheckpoint).id, 'right');
  expect(world.get(hero(), Energy).value).toBe(3);
  die();
  hold(10);
  expect([saves.map(({ slot }) => slot), reached.length]).toEqual([['auto'], 1]);
  expect(world.resource(LastCheckpoint)).toEqual({ scenario: 'west', id: 'post@48,16' });
});

test('one who died crouching and on fire comes back upright and well', () => {
  const { world, hero, hold, die, place } = house(scenarios, { add: [rooms, checkpoints, fox.crouch] });
  hold(20, 'down');
  fox.inflict(world, hero(), 'hurt');
  die();
  expect([world.get(hero(), Box).height, place(), fox.hasStatus(world, hero(), 'hurt')]).toEqual([
    14,
    { x: 0, y: 16 },
    false,
  ]);
});

test('levels need no rooms: a pit leads to the checkpoint, and the next level begins anew', () => {
  const levels = {
    one: { rows: ['@oP...', '####..'], next: 'two' },
    two: { rows: ['.@o.', '####'], next: 'one' },
  };
  const { world, until, place, count, items, goTo, die } = house(levels, {
    add: [checkpoints],
    params: { flow: { fresh: false, delay: 0 }, outcome: { collectAll: false } },
  });
  const win = (next) => {
    world.end('won');
    world.step(3);
    goTo(next, 'confirm');
  };
  until(() => world.outcome === 'lost', 'right');
  until(() => world.outcome === 'running');
  expect([place(), count('coin'), items('coin'), count('hero')]).toEqual([{ x: 35, y: 2 }, 0, 1, 1]);
  win('two');
  die();
  expect([world.scenario, place()]).toEqual(['two', { x: 16, y: 0 }]);
  win('one');
  expect(count('coin')).toBe(1);
});

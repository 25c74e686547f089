import {
  Burst,
  blockBounds,
  Camera,
  createWorld,
  Hurt,
  hasStatus,
  Intent,
  input,
  Light,
  movement,
  Position,
  Sprite,
  Weapon,
} from 'foxglow';
import { collectEvents, stepUntil } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import { Errand, errands } from '../../../games/island/errands.js';
import game from '../../../games/island/game.js';
import { swordplay } from '../../../games/island/swordplay.js';
import { torch } from '../../../games/island/torch.js';
import { centreOf as centreOfItem } from '../../menus/support.js';
import { centreOf, click, level, one } from './support.js';

describe('errands', () => {
  const walking = [input, errands, movement, blockBounds];
  const isIdle = (world) => !world.get(one(world, 'hero'), Errand).active;

  test('a click takes the hero round a wall, and he stays there', () => {
    const world = level(['@.#..', '..#..', '.....'], walking);
    click(world, { x: 90, y: 10 });
    stepUntil(world, isIdle);
    world.step(30);
    const { x, y } = centreOf(world, one(world, 'hero'));
    expect(Math.hypot(x - 90, y - 10)).toBeLessThan(2);
  });

  test('a click on a wall takes him right up to it', () => {
    const world = level(['####', '@..#', '####'], walking);
    click(world, { x: 68, y: 30 });
    stepUntil(world, isIdle);
    expect(world.get(one(world, 'hero'), Position).x).toBeCloseTo(50);
  });

  test('he gives up on a place that is shut off', () => {
    const world = level(['#########', '#@.#....#', '#########'], walking);
    click(world, { x: 150, y: 30 });
    expect(stepUntil(world, isIdle)).toBeLessThan(60);
  });

  test('a click on a monster walks up to it, faces it and strikes, until it is gone', () => {
    const world = level(['c...@'], walking);
    const [hero, crab] = [one(world, 'hero'), one(world, 'crab')];
    click(world, centreOf(world, crab));
    stepUntil(world, () => world.get(hero, Intent).fire);
    const stand = world.get(hero, Position);
    expect(stand.x).toBeLessThan(30);
    expect(world.get(hero, Intent).facingX).toBeCloseTo(-1);
    world.despawn(crab);
    world.step(20);
    expect(world.get(hero, Intent).fire).toBe(false);
    expect(world.get(hero, Position)).toEqual(stand);
  });

  test('holding the button steers', () => {
    const world = level(['@'], walking);
    world.step(10, { held: ['pointer'], pointer: { x: 200, y: 4 } });
    world.step(1, { held: ['pointer'], pointer: { x: 0, y: 4 } });
    expect(world.get(one(world, 'hero'), Intent).x).toBe(-1);
  });

  test('a key calls an errand off', () => {
    const world = level(['@'], walking);
    click(world, { x: 200, y: 4 });
    expect(isIdle(world)).toBe(false);
    world.step(1, { held: ['down'] });
    expect(isIdle(world)).toBe(true);
  });

  test('an errand does not carry over into the next place', () => {
    const world = createWorld(game, { scenario: 'harbour' });
    click(world, { x: 300, y: 350 });
    world.goto('wood', { cut: true });
    world.step(2);
    expect(isIdle(world)).toBe(true);
  });

  test('the click that leaves the title is not an errand', () => {
    const world = createWorld(game);
    click(world, centreOfItem(world, 0));
    world.step(40);
    expect(world.scenario).toBe('harbour');
    expect(isIdle(world)).toBe(true);
  });
});

test('the torch is lit in the dark, and put out in daylight', () => {
  const world = level(['@'], [torch], { ambient: -3 });
  const hero = one(world, 'hero');
  world.step(1);
  expect([hasStatus(world, hero, 'torchlit'), world.get(hero, Light).radius]).toEqual([true, 84]);
  world.goto('harbour');
  world.step(2);
  expect([hasStatus(world, hero, 'torchlit'), world.has(hero, Light)]).toEqual([false, false]);
});

describe('swordplay', () => {
  test('the hero lunges early in a swing only', () => {
    const world = level(['@'], [swordplay]);
    const hero = one(world, 'hero');
    const poses = [19, 5, 0].map((reloading) => {
      world.set(hero, Weapon, { reloading });
      world.step(1);
      return world.get(hero, Sprite).animation;
    });
    expect(poses).toEqual(['attack', '', '']);
  });

  test('a hit on a monster throws sparks, and one on the hero shakes the view', () => {
    const world = level(['@c'], [swordplay]);
    const bursts = collectEvents(world, Burst);
    const hit = (type) => {
      world.events(Hurt).emit({ entity: one(world, type), amount: 1 });
      world.step(1);
      return [bursts.length, world.resource(Camera).shake];
    };
    expect(hit('crab')).toEqual([1, 0]);
    expect(hit('hero')).toEqual([1, 3]);
  });
});

import {
  Burst,
  blockBounds,
  Camera,
  contact,
  createWorld,
  Hurt,
  hasStatus,
  Intent,
  input,
  Light,
  movement,
  Position,
  Sound,
  Sprite,
  Weapon,
} from 'foxglow';
import { collectEvents, playScript, stepUntil } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import { Conversation, dialogue, dialogueBox, Speech } from '../../../games/island/dialogue.js';
import { Errand, errands } from '../../../games/island/errands.js';
import game from '../../../games/island/game.js';
import { swordplay } from '../../../games/island/swordplay.js';
import { torch } from '../../../games/island/torch.js';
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
    world.goto('wood');
    world.step(2);
    expect(isIdle(world)).toBe(true);
  });

  test('the click that leaves the title is not an errand', () => {
    const world = createWorld(game);
    world.step(10, { held: ['pointer'], pointer: { x: 250, y: 160 } });
    expect(world.scenario).toBe('harbour');
    expect(isIdle(world)).toBe(true);
  });
});

describe('dialogue', () => {
  const lineOf = (world) => world.get(one(world, 'hero'), Conversation).line;

  test('starts beside a speaker, turns by Enter, shuts after the last line and starts over', () => {
    const world = level(['@C'], [contact, dialogue, dialogueBox]);
    const sounds = collectEvents(world, Sound);
    const isOpen = () => world.draw().pixels[40 * 320 + 160] !== world.draw().pixels[0];
    const seen = [1, 2, 3, 4].map(() => {
      world.step(1);
      const state = [lineOf(world), isOpen()];
      world.step(1, { held: ['confirm'] });
      return state;
    });
    expect(seen).toEqual([
      [0, true],
      [1, true],
      [2, false],
      [0, true],
    ]);
    expect(sounds.map((sound) => sound.name)).toEqual(Array(4).fill('talk'));
  });

  test('ends on walking away', () => {
    const world = level(['@C'], [input, movement, contact, dialogue]);
    const speaker = () => world.get(one(world, 'hero'), Conversation).speaker;
    world.step(1);
    expect(speaker()).toBe(one(world, 'captain'));
    playScript(world, [[20, 'left']]);
    expect(speaker()).toBe(0);
  });

  test('a click on the box turns the page and moves nobody', () => {
    const world = level(['@C'], [input, errands, movement, contact, dialogue]);
    world.step(1);
    click(world, { x: 160, y: 40 });
    expect(lineOf(world)).toBe(1);
    expect(world.get(one(world, 'hero'), Position)).toEqual({ x: 0, y: 0 });
  });

  test('every line in the game fits in the box', () => {
    const lines = ['harbour', 'wood', 'cave'].flatMap((scenario) => {
      const world = createWorld(game, { scenario });
      return world.query(Speech).entities.flatMap((e) => world.get(e, Speech).lines.split('|'));
    });
    const frame = createWorld(game).draw();
    expect(lines.length).toBeGreaterThan(10);
    expect(lines.filter((line) => frame.measure(line, { width: 234 }).height > 20)).toEqual([]);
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

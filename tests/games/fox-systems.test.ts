import {
  Block,
  Burst,
  blockBounds,
  Camera,
  contact,
  Energy,
  gravity,
  harm,
  input,
  Light,
  movement,
  Player,
  Position,
  Sound,
  Sprite,
  stomp,
} from 'foxglow';
import { collectEvents, playScript, stepUntil, testWorld } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import game from '../../games/fox/game.js';
import { celebration } from '../../games/fox/systems/celebration.js';
import { clouds } from '../../games/fox/systems/clouds.js';
import { foxHud } from '../../games/fox/systems/fox-hud.js';
import { halos } from '../../games/fox/systems/halos.js';
import { impacts } from '../../games/fox/systems/impacts.js';
import { motes } from '../../games/fox/systems/motes.js';
import { verdict } from '../../games/fox/systems/verdict.js';
import { wicks } from '../../games/fox/systems/wicks.js';

const physics = [movement, gravity, blockBounds, contact];
const legend = { '@': 'fox', '~': 'cloud', L: 'lamp', T: 'toadstool', '^': 'thorns', '*': 'firefly' };

function level(systems, rows, scenario = {}) {
  const world = testWorld({ game, systems, rows, legend, scenario });
  const find = (type) => world.query(Position).entities.find((e) => world.typeOf(e) === type);
  return { world, fox: world.query(Player).first, find };
}

const picture = (world) => world.draw().pixels.slice();
const changedPixels = (before, after) => before.filter((byte, index) => byte !== after[index]).length;

describe('clouds', () => {
  test('a cloud bears the fox for a moment, melts, and forms again as a one-way platform', () => {
    const { world, fox, find } = level([physics, clouds], ['@', '~']);
    const cloud = find('cloud');
    const held = stepUntil(world, () => world.get(fox, Position).y > 0);
    expect(held * world.dt).toBeCloseTo(0.7, 1);
    const away = stepUntil(world, () => world.has(cloud, Block));
    expect(away * world.dt).toBeCloseTo(1.5, 1);
    expect(world.get(cloud, Block).oneWay).toBe(true);
  });

  test('a cloud that nobody lands on stays', () => {
    const { world, find } = level([physics, clouds], ['@', '#  ~']);
    world.step(60);
    expect(world.has(find('cloud'), Block)).toBe(true);
  });
});

test('a lamp lights once, however often the fox passes it', () => {
  const { world, find } = level([input, physics, wicks], ['  @ L', '##########']);
  const sounds = collectEvents(world, Sound);
  expect(world.has(find('lamp'), Light)).toBe(false);
  playScript(world, [
    [40, 'right'],
    [50, 'left'],
  ]);
  expect(world.get(find('lamp'), Sprite).animation).toBe('lit');
  expect(world.get(find('lamp'), Light).radius).toBe(56);
  expect(sounds.map(({ name }) => name)).toEqual(['kindle']);
});

test('after a win the fox ignores the keys and cheers', () => {
  const { world, fox } = level([input, celebration, physics], ['@', '####']);
  world.end('won');
  world.step(20, { held: ['right', 'jump'] });
  expect(world.get(fox, Position)).toEqual({ x: 0, y: 0 });
  expect(world.get(fox, Sprite).animation).toBe('cheer');
});

describe('impacts', () => {
  test('a jump and its landing each raise dust at the feet, and standing raises none', () => {
    const { world } = level([input, physics, impacts], ['@', '#']);
    const bursts = collectEvents(world, Burst);
    world.step(10);
    expect(bursts).toEqual([]);
    world.step(60, { held: ['jump'] });
    expect(bursts).toMatchObject([{ name: 'dust' }, { name: 'dust', x: 7, y: 16 }]);
  });

  test('a toadstool gives under the fox', () => {
    const { world, find } = level([physics, stomp, impacts], ['@', ' ', 'T']);
    world.step(20);
    expect(world.get(find('toadstool'), Sprite).animation).toBe('bounce');
  });

  test('a hit shakes the screen', () => {
    const { world } = level([physics, harm, impacts], ['@', '^', '#']);
    world.step(10);
    expect(world.resource(Camera).shake).toBe(4);
  });
});

describe('drawing', () => {
  test('a halo brightens the middle of a firefly and nothing far from it', () => {
    const { world } = level([halos], ['', ' *']);
    const pixels = picture(world);
    const levelAt = (x, y) => pixels[y * 320 + x] >> 5;
    expect([levelAt(21, 21), levelAt(40, 21)]).toEqual([5, 4]);
  });

  test('motes drift, and a rewind puts them back', () => {
    const { world } = level([motes], []);
    const start = world.snapshot();
    const first = picture(world);
    world.step(60);
    expect(changedPixels(first, picture(world))).toBeGreaterThan(20);
    world.restore(start);
    expect(changedPixels(first, picture(world))).toBe(0);
  });

  test('the HUD empties the last heart when the fox loses energy', () => {
    const { world, fox } = level([foxHud], ['@']);
    const hearts = () => [10, 22, 34].map((x) => picture(world)[9 * 320 + x] & 31);
    expect(hearts()).toEqual([6, 6, 6]);
    world.set(fox, Energy, { value: 2, max: 3 });
    expect(hearts()).toEqual([6, 6, 3]);
  });

  test('a level has no banner until it is decided, and a win looks unlike a loss', () => {
    const [running, won, lost] = [undefined, 'won', 'lost'].map((outcome) => {
      const { world } = level([verdict], []);
      if (outcome) world.end(outcome);
      return picture(world);
    });
    expect(new Set(running).size).toBe(1);
    expect(changedPixels(running, won)).toBeGreaterThan(500);
    expect(changedPixels(won, lost)).toBeGreaterThan(500);
  });
});

// How the hero moves, and that each gift opens a way which is shut without it. The rooms are built on these figures.
import { Velocity } from 'foxglow';
import { playScript, stepUntil } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import game from '../../../games/burrow/game.js';
import { CELL, heroOf, isGrounded, land, placeOf, standing } from './support.js';

/** The height and the ticks of a jump, in which `jump` is down on the ticks for which `holds` says so. */
function jump(holds, ...items) {
  const world = standing('gorge', 20, 5, ...items);
  const floor = placeOf(world).y;
  let [height, ticks] = [0, 0];
  do {
    world.step(1, { held: holds(ticks++) ? ['jump'] : [] });
    height = Math.max(height, floor - placeOf(world).y);
  } while (!isGrounded(world));
  return { cells: height / CELL, ticks };
}

describe('the hero', () => {
  test('clears three cells with half a cell to spare, in 0.7 s, and hops at a tap', () => {
    const full = jump(() => true);
    expect(full.cells).toBeCloseTo(3.55, 1);
    expect(full.ticks).toBe(43);
    expect(jump((tick) => tick < 3).cells).toBeLessThan(1.7);
  });

  test('reaches full speed, and stops, in a tenth of a second', () => {
    const world = standing('gorge', 19, 5);
    playScript(world, [[6, 'right']]);
    expect(world.get(heroOf(world), Velocity).x).toBe(100);
    world.step(6);
    expect(world.get(heroOf(world), Velocity).x).toBe(0);
  });
});

describe('the gorge', () => {
  /** Runs at it, jumps at `x`, and dashes some ticks later. */
  function crosses(world, x, dashAfter) {
    const start = world.snapshot();
    stepUntil(world, () => placeOf(world).x >= x, { input: { held: ['right'] } });
    playScript(world, [
      [dashAfter, 'right', 'jump'],
      [1, 'right', 'jump', 'dash'],
    ]);
    land(world, 'right', 'jump');
    const isOver = placeOf(world).y < 6 * CELL && placeOf(world).x > 17 * CELL;
    world.restore(start);
    return isOver;
  }

  test('is too wide for any jump', () => {
    const world = standing('gorge', 8, 5);
    for (let x = 160; x < 195; x += 2) expect(crosses(world, x, 20), `from ${x}`).toBe(false);
  });

  test('forgives a dash that is early or late by an eighth of a second', () => {
    const world = standing('gorge', 8, 5, 'feather');
    for (let after = 15; after <= 31; after += 2) expect(crosses(world, 166, after), `at ${after}`).toBe(true);
  });
});

test('a ledge of five cells takes the thistledown, at any but the worst timing', () => {
  for (let again = 12; again <= 30; again += 3) {
    expect(jump((tick) => tick !== again, 'thistledown').cells).toBeGreaterThan(5.2);
  }
});

test.each([
  [[], 'pool'],
  [['pearl'], 'sunken'],
])('one who has %j and dives in the pool ends in %s', (items, room) => {
  const world = standing('pool', 23, 2, ...items);
  playScript(world, [[150, 'down']]);
  expect(world.scenario).toBe(room);
});

test('no two of the actions that play uses share a control', () => {
  const controls = ['jump', 'fire', 'dash', 'talk', 'skip', 'map', 'cancel'].flatMap((name) => game.actions[name]);
  expect(controls).toEqual([...new Set(controls)]);
});

test('every opening in the edge of a room meets an opening in its neighbour', () => {
  const cells = new Map();
  for (const [name, { room, layers }] of Object.entries(game.content.scenarios)) {
    for (const [row, text] of room ? layers.find((layer) => layer.name === 'main').rows.entries() : []) {
      for (const [column, tile] of [...text].entries()) {
        cells.set(`${room.x / CELL + column},${room.y / CELL + row}`, { name, isRock: tile === '#' });
      }
    }
  }
  const blind = [...cells].filter(([key, { name, isRock }]) => {
    const [x, y] = key.split(',').map(Number);
    const next = [cells.get(`${x + 1},${y}`), cells.get(`${x},${y + 1}`)];
    return next.some((other) => other && other.name !== name && other.isRock !== isRock);
  });
  expect(blind).toEqual([]);
});

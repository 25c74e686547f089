import { Block, Body, Box, createWorld, defineGame, Position, saveWorld } from 'foxglow';
import { checkDeterminism, monkey } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import burrow from '../../games/burrow/game.js';
import { RandomStream } from '../../src/core/random.js';
import { randomInput } from '../../src/testing/random-input.js';
import { playUntil } from '../../src/testing/script.js';
import { playableScenarios } from '../../src/world/definition/game.js';
import { demos } from '../support/demos.js';
import { runInNode } from '../support/processes.js';

const SLACK = 1e-5;

/** Written without the physics' own code, so that it can disagree with it. Bodies that have not moved are passed over. */
function noBodyInAWall() {
  const checked = [];
  let parts;
  return (world) => {
    parts ??= [world.store(Position), world.store(Box), world.store(Block), world.query(Body), world.query(Block)];
    const [{ x, y }, { width, height }, { oneWay }, bodies, blocks] = parts;
    for (const e of bodies.entities) {
      if (checked[2 * e] === x[e] && checked[2 * e + 1] === y[e]) continue;
      checked[2 * e] = x[e];
      checked[2 * e + 1] = y[e];
      const [left, top, right, bottom] = [
        x[e] + SLACK,
        y[e] + SLACK,
        x[e] + width[e] - SLACK,
        y[e] + height[e] - SLACK,
      ];
      const check = (what, wallX, wallY, wallWidth, wallHeight) => {
        if (left < wallX + wallWidth && right > wallX && top < wallY + wallHeight && bottom > wallY) {
          throw new Error(`${world.typeOf(e)} ${e} at ${x[e]}, ${y[e]} is in ${what} in ${world.scenario}`);
        }
      };
      check('the ground', -1e9, world.scenarioData.ground ?? Infinity, 2e9, 1e9);
      for (const b of blocks.entities) if (b !== e && !oneWay[b]) check('a block', x[b], y[b], width[b], height[b]);
      for (const layer of world.layers) {
        if (layer.data.parallax) continue;
        const whole = [{ x: 0, y: 0, width: layer.cellWidth, height: layer.cellHeight }];
        for (let row = layer.rowAt(top); row <= layer.rowAt(bottom); row++) {
          for (let column = layer.columnAt(left); column <= layer.columnAt(right); column++) {
            const tile = layer.get(column, row);
            if (!tile?.solid || tile.oneWay) continue;
            const [cellX, cellY] = [layer.x + column * layer.cellWidth, layer.y + row * layer.cellHeight];
            if (tile.slope) {
              // A slope is thickest at one end of the stretch that the body spans.
              const [from, to] = tile.slope.map((level) => (tile.ceiling ? layer.cellHeight - level : level));
              const thicknessAt = (at) => from + (to - from) * Math.min(1, Math.max(0, (at - cellX) / layer.cellWidth));
              const thickness = Math.max(thicknessAt(left), thicknessAt(right));
              check(
                tile.name,
                cellX,
                tile.ceiling ? cellY : cellY + layer.cellHeight - thickness,
                layer.cellWidth,
                thickness,
              );
              continue;
            }
            for (const box of tile.boxes ?? whole)
              check(tile.name, cellX + box.x, cellY + box.y, box.width, box.height);
          }
        }
      }
    }
  };
}

const RESUME = `
  import { json } from 'node:stream/consumers';
  import { createWorld, loadWorld } from 'foxglow';
  import { loadGame } from 'foxglow/node';
  import { playUntil } from './dist/testing/script.js';
  for (const [name, cases] of await json(process.stdin)) {
    const world = createWorld(await loadGame('games/' + name + '/game.ts'));
    for (const { scenario, save, runs } of cases) {
      loadWorld(world, save);
      playUntil(world, runs, () => false);
      console.log(name, scenario, world.hash());
    }
  }`;

describe.each(demos)('$name', (game) => {
  const scenarios = playableScenarios(game);

  test('the monkey plays 100,000 ticks with no body in a wall and no NaN', () => {
    for (let seed = 0; seed < 10; seed++) {
      const options = { seed, scenario: scenarios[seed % scenarios.length], ticks: 10_000 };
      expect(
        monkey(game, { ...options, invariants: { 'no body in a wall': noBodyInAWall() } })?.message,
      ).toBeUndefined();
    }
  });

  test('no system keeps hidden state', () => {
    expect(() => checkDeterminism(game, { scenario: scenarios[0], ticks: 120 })).not.toThrow();
  });
});

test('the monkey plays in each room of Burrow, with every move, and no body gets into a wall', () => {
  const items = { feather: 1, pearl: 1, thistledown: 1 };
  const withItems = ([name, scenario]) => [
    name,
    { ...scenario, resources: { ...scenario.resources, inventory: { items } } },
  ];
  const scenarios = Object.fromEntries(Object.entries(burrow.content.scenarios).map(withItems));
  const game = defineGame({ ...burrow, content: { ...burrow.content, scenarios } });
  for (const [seed, scenario] of playableScenarios(game).entries()) {
    const invariants = { 'no body in a wall': noBodyInAWall() };
    expect(monkey(game, { seed, scenario, ticks: 600, invariants })?.message).toBeUndefined();
  }
});

test('saving a demo at a random tick and loading it in a new process ends with the hash of the straight run', () => {
  const casesOf = (game) => {
    const random = new RandomStream(game.name, 1);
    return playableScenarios(game).map((scenario, seed) => {
      const world = createWorld(game, { scenario, seed });
      playUntil(world, randomInput(game, seed, random.int(1, 900)), () => false);
      const [save, runs] = [saveWorld(world), randomInput(game, seed + 100, 600)];
      playUntil(world, runs, () => false);
      return { save, runs, line: `${game.name} ${scenario} ${world.hash()}`, scenario };
    });
  };
  const games = demos.map((game) => [game.name, casesOf(game)]);
  expect(runInNode(RESUME, JSON.stringify(games))).toEqual(games.flatMap(([, cases]) => cases.map(({ line }) => line)));
});

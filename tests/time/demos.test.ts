import { Block, Body, Box, createWorld, Position, saveWorld } from 'foxglow';
import { checkDeterminism, monkey } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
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
            for (const box of tile.boxes ?? whole)
              check(tile.name, cellX + box.x, cellY + box.y, box.width, box.height);
          }
        }
      }
    }
  };
}

const RESUME = `
  import { readFileSync } from 'node:fs';
  import { createWorld, loadWorld } from 'foxglow';
  import { loadGame } from 'foxglow/node';
  import { playUntil } from './dist/testing/script.js';
  const { name, cases } = JSON.parse(readFileSync(0, 'utf8'));
  const world = createWorld(await loadGame('games/' + name + '/game.ts'));
  for (const { save, runs } of cases) {
    loadWorld(world, save);
    playUntil(world, runs, () => false);
    console.log(world.hash());
  }`;

describe.each(demos)('$name', (game) => {
  const scenarios = playableScenarios(game);

  test('the monkey plays 100,000 ticks with no body in a wall and no NaN', { timeout: 240_000 }, () => {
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

  test('saving at a random tick and loading in a new process ends with the hash of the straight run', () => {
    const random = new RandomStream(game.name, 1);
    const cases = scenarios.map((scenario, seed) => {
      const world = createWorld(game, { scenario, seed });
      playUntil(world, randomInput(game, seed, random.int(1, 900)), () => false);
      const [save, runs] = [saveWorld(world), randomInput(game, seed + 100, 600)];
      playUntil(world, runs, () => false);
      return { save, runs, hash: world.hash() };
    });
    const input = JSON.stringify({ name: game.name, cases });
    expect(runInNode(RESUME, input)).toEqual(cases.map(({ hash }) => hash));
  });
});

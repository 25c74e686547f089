// What players saved with the released demos opens in today's.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld, Energy, hurt, Inventory, loadWorld, menusOf, Player, Score, saveWorld, scriptsOf } from 'foxglow';
import { loadGame } from 'foxglow/node';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import breakout from '../../games/examples/breakout.js';
import shooter from '../../games/examples/shooter.js';
import sokoban from '../../games/examples/sokoban.js';
import tiny from '../../games/examples/tiny.js';
import fox from '../../games/fox/game.js';
import island from '../../games/island/game.js';
import { resume } from '../../src/saves/slots.js';
import { extractGames, hasCommit, PINS } from '../compatibility/released-games.js';
import { tap, viewOf } from '../menus/support.js';
import { all, arrive, one, standBelow } from './island/support.js';

const RELEASE = 'fde12e6';
const pinned = (name, file) => readFileSync(join(PINS, RELEASE, name, file), 'utf8');

/** As a page does it, which keeps the profile. */
function resumed(game, text) {
  const world = createWorld(game);
  resume({ world, swap() {} }, text);
  return world;
}

describe.each([fox, island, tiny, breakout, shooter, sokoban])('$name', (game) => {
  const files = readdirSync(join(PINS, RELEASE, game.name)).filter((file) => file.endsWith('.save.json'));
  test.each(files)('%s opens whole, plays on and can be saved again', (file) => {
    const text = pinned(game.name, file);
    const { scenario, entities, resources } = JSON.parse(text);
    const world = resumed(game, text);
    expect([world.scenario, world.query().entities.length, world.resource(Score).value]).toEqual([
      scenario,
      Object.keys(entities).length,
      resources.score.value,
    ]);
    world.step(30, { held: ['right'] });
    world.draw();
    const again = createWorld(game);
    loadWorld(again, saveWorld(world));
    expect(again.hash()).toBe(world.hash());
  });
});

test('a sign still talks, and a place keeps its things when the hero leaves and comes back', () => {
  const world = resumed(island, pinned('island', 'wood.save.json'));
  standBelow(world, 'sign');
  tap(world, 'talk');
  expect(scriptsOf(world).current.name).toBe('woodSign');
  scriptsOf(world).stop();
  const count = () => ['coin', 'toad', 'exit', 'door'].map((type) => all(world, type).length);
  const before = count();
  arrive(world, 'harbour');
  arrive(world, 'wood');
  expect(count()).toEqual(before);
});

test('the Gorgon stays dead for a hero who was saved with her eye', () => {
  const save = { ...JSON.parse(pinned('island', 'cave-won.save.json')), outcome: 'running' };
  const world = resumed(island, JSON.stringify(save));
  hurt(world, one(world, 'hero'), 99);
  world.despawn(one(world, 'ember'));
  world.step(150);
  expect([world.outcome, world.resource(Inventory).items.eye, all(world, 'gorgon')]).toEqual(['running', 1, []]);
});

test('a fox that was saved before checkpoints comes back after a death', () => {
  const world = resumed(fox, pinned('fox', '2-hollow.save.json'));
  hurt(world, world.query(Player).first, 99);
  world.step(150);
  expect([world.scenario, world.get(world.query(Player).first, Energy).value]).toEqual(['2-hollow', 3]);
});

describe.skipIf(!hasCommit(RELEASE))('a save that the release makes', () => {
  let released;
  beforeAll(() => {
    released = extractGames(RELEASE);
  });
  afterAll(() => rmSync(released.root, { recursive: true }));

  async function saveOf({ name }, scenario, play = (world) => world.step(5)) {
    const world = createWorld(await loadGame(released.games[name]), { scenario });
    play(world);
    return saveWorld(world);
  }

  test.each([
    ['title', fox],
    ['ending', fox],
    ['title', island],
    ['finale', island],
  ])('on the screen "%s" opens on its menu', async (scenario, game) => {
    const world = resumed(game, await saveOf(game, scenario));
    world.step(2);
    expect(menusOf(world).isOpen(scenario)).toBe(true);
  });

  test("brings Sokoban's solved levels into the profile", async () => {
    const text = await saveOf(sokoban, 'First shift', (world) => {
      tap(world, 'right', 'right', 'right', 'left', 'left', 'down', 'right', 'right');
      world.goto('levels');
      world.step(5);
    });
    const world = resumed(sokoban, text);
    world.step(2);
    expect(viewOf(world).items[0].detail).toContain('8 moves');
  });

  test('after Escape in Shooter goes on', async () => {
    const text = await saveOf(shooter, 'boss', (world) => tap(world, 'cancel'));
    expect(JSON.parse(text).outcome).toBe('quit');
    const world = resumed(shooter, text);
    world.step(60);
    expect([world.scenario, world.outcome]).toEqual(['boss', 'running']);
  });
});

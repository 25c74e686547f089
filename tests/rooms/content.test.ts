import { addSystems, createWorld, defineGame, platformer, rooms } from 'foxglow';
import { expect, test } from 'vitest';
import { loadContent } from '../../src/node/content/load.js';
import { knowledgeOf } from '../../src/node/game/learn.js';
import { project } from '../content/project.js';

const game = defineGame({ name: 'test', systems: addSystems(platformer, rooms) });
const withRooms = knowledgeOf({ game, createWorld }, 'game.ts');
const files = (room) => ({
  'scenarios/a.json': { room: { x: 0, y: 0 }, rows: ['....', '....'] },
  'scenarios/b.json': { room, rows: ['....'] },
});
const messages = (room) => loadContent(project(files(room)).folders, withRooms).problems.map(({ message }) => message);

test('rooms may touch, but not overlap in one world', () => {
  expect(messages({ x: 64, y: 16 })).toEqual([]);
  expect(messages({ x: 0, y: 0, world: 'other' })).toEqual([]);
  expect(messages({ x: 63, y: 16 })).toEqual([
    'the room "b" overlaps "a", which covers x 0 to 64 and y 0 to 32; move one of them, or give it another "world"',
  ]);
});

test("a key of the author's own by that name, or a near one, is no error", () => {
  const { problems } = project({
    ...files({ x: 0, y: 0 }),
    'scenarios/c.json': { room: 'kitchen' },
    'scenarios/d.json': { zoom: 2 },
  }).load();
  expect(problems.map(({ severity, message }) => [severity, message])).toEqual([
    ['warning', '"room" is passed over: "room" must be an object in { }, not "kitchen"'],
    ['warning', expect.stringContaining('"zoom" means nothing to the game')],
  ]);
});

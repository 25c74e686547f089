import fs from 'node:fs';
import path from 'node:path';
import { Box, choice, createWorld, defineComponent, defineGame, entity, platformer } from 'foxglow';
import { inject } from 'vitest';
import { foldersOf } from '../../src/node/content/folders.js';
import { loadContent } from '../../src/node/content/load.js';
import { formatProblem } from '../../src/node/files/problem.js';
import { knowledgeOf } from '../../src/node/game/learn.js';

const scratch = inject('scratch');

const Leash = defineComponent('leash', { to: entity(), kind: choice(['rope', 'chain']) });
export const game = defineGame({
  name: 'test',
  systems: platformer,
  components: [Box, Leash],
  capacity: 100,
});

/** What the standard platformer, with one component of its own, declares. */
export const knowledge = knowledgeOf({ game, createWorld }, 'game.ts');

/** A project in a temporary folder. An object becomes a JSON file of version 1. */
export function project(files = {}) {
  const root = fs.mkdtempSync(path.join(scratch, 'my game '));
  const folders = foldersOf(root, 'virtual:foxglow/content');
  const at = (name) => path.join(root, name);
  const write = (name, data) => {
    const isText = typeof data === 'string' || ArrayBuffer.isView(data);
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), isText ? data : JSON.stringify({ version: 1, ...data }));
  };
  const read = (name) => fs.readFileSync(at(name), 'utf8');
  const load = () => loadContent(folders, knowledge);
  for (const [name, data] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) write(name, data);
  return {
    root,
    folders,
    at,
    write,
    read,
    load,
    edit: (name, from, to) => write(name, read(name).replace(from, to)),
    problems: () => load().problems.map((problem) => formatProblem(problem, root)),
  };
}

/** A small game whose one system moves every box to the right. */
export const driftGame = {
  'src/drift.ts': `import { Box, defineSystem, Position, tunable } from 'foxglow';
export const drift = defineSystem({
  name: 'drift',
  params: { speed: tunable(1, { min: 0, max: 9 }), on: tunable(true) },
  setup(world, params) {
    const position = world.store(Position);
    const boxes = world.query(Position, Box);
    return (): void => {
      for (const e of boxes.entities) if (params.on) position.x[e] += params.speed;
    };
  },
});`,
  'src/game.ts': `import content from 'virtual:foxglow/content';
import { defineGame } from 'foxglow';
import { drift } from './drift.js';
export default defineGame({ name: 'drift', systems: [drift], content });`,
  'data/objects.json': '{\n  "version": 1,\n  "types": {\n    "raft": { "box": { "width": 8 } } // narrow\n  }\n}\n',
  'scenarios/river.json': { background: 8, objects: [{ type: 'raft', x: 0, y: 0 }] },
};

const fixture = (name) => [name, fs.readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')];

/** Good files that use every section. */
export const sample = Object.fromEntries(['data/things.json', 'scenarios/cave.json'].map(fixture));

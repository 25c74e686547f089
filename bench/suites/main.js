// Runs one suite and prints its results as JSON. Each gets a process of its own, with --expose-gc.
import { garbage } from './garbage.js';
import { memory } from './memory.js';
import { blocks, bodies, contacts, map, monsters, sorting } from './scaling.js';
import { snapshots } from './snapshots.js';
import { spawning } from './spawning.js';

const suites = { bodies, contacts, monsters, sorting, map, blocks, spawning, garbage, snapshots, memory };
const [name, argument] = process.argv.slice(2);
console.log(JSON.stringify(suites[name](argument)));

// Runs one suite and prints its results as JSON. Each gets a process of its own, with --expose-gc.
import { garbage } from './garbage.js';
import { looks } from './looks.js';
import { match } from './match.js';
import { memory } from './memory.js';
import { blocks, bodies, bodiesBeyond, bodiesScattered, contacts, map, monsters, slopes, sorting } from './scaling.js';
import { snapshots } from './snapshots.js';
import { spawning, spawningBare, spawningMixed } from './spawning.js';

const suites = {
  ...{ bodies, bodiesBeyond, bodiesScattered, slopes, contacts, monsters, sorting, looks, map, blocks },
  ...{ spawning, spawningMixed, spawningBare, snapshots, match, garbage, memory },
};
const [name, argument] = process.argv.slice(2);
console.log(JSON.stringify(suites[name](argument)));

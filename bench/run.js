// npm run bench -- [SUITE…] [--json] [--docs]. docs/performance.md explains the rows and the method.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { promisify } from 'node:util';
import { Argument, program } from 'commander';
import { startBrowser } from './browser.js';
import { buildPages, buildSuites, path } from './build.js';
import { inChromium } from './chromium.js';
import { figure } from './measure.js';
import { table } from './table.js';

/** The suites that run in Node. One with arguments times nothing, so it runs for all of them at once. */
const IN_NODE = {
  bodies: [],
  bodiesBeyond: [],
  contacts: [],
  monsters: [],
  sorting: [],
  tinting: [],
  map: [],
  blocks: [],
  spawning: [],
  spawningMixed: [],
  spawningBare: [],
  snapshots: [],
  garbage: ['Bodies', 'Monsters'],
  memory: ['fox', 'island', 'snakes'],
};
const SUITES = [...Object.keys(inChromium), ...Object.keys(IN_NODE)];

async function runInNode(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', path('dist/suites/main.js'), ...args]);
  return JSON.parse(stdout);
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[suites...]', 'run only these').choices(SUITES))
  .option('--json', 'end with one line of JSON that has every result by its key')
  .option('--docs', 'put the table in docs/performance.md')
  .parse();
const { json, docs } = program.opts();
if (docs && program.args.length > 0) program.error('--docs needs the whole table; name no suites');
const chosen = SUITES.filter((name) => program.args.length === 0 || program.args.includes(name));
const [load] = loadavg();
const results = {};
const versions = [`Node ${process.versions.node}`];

async function run(name, suite) {
  const start = performance.now();
  try {
    Object.assign(results, ...[await suite()].flat());
  } catch (error) {
    console.error(`${name} failed: ${error.message}`);
    process.exitCode = 1;
  }
  console.error(`${name}: ${figure((performance.now() - start) / 1000)} s`);
}

if (chosen.some((name) => name in inChromium)) {
  await buildPages();
  const browser = await startBrowser();
  const { phaser, 'pixi.js': pixi } = JSON.parse(readFileSync(path('package.json'), 'utf8')).dependencies;
  versions.push(`Chromium ${browser.version}`, `Phaser ${phaser}`, `Pixi ${pixi}`);
  try {
    for (const name of chosen) if (name in inChromium) await run(name, () => browser.withPages(inChromium[name]));
  } finally {
    await browser.close();
  }
}
if (chosen.some((name) => name in IN_NODE)) await buildSuites();
for (const name of chosen.filter((name) => name in IN_NODE)) {
  const each = IN_NODE[name];
  await run(name, () => (each.length ? Promise.all(each.map((one) => runInNode(name, one))) : runInNode(name)));
}

const machine = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, load ${load.toFixed(1)} at the start`;
const report = `${table(results)}\n\n${machine}; ${versions.join(', ')}. The run took ${Math.round(process.uptime())} s.`;
console.log(report);
if (docs && !process.exitCode) {
  const file = path('../docs/performance.md');
  const between = /(?<=<!-- table -->\n)[\s\S]*(?=<!-- end of table -->)/;
  writeFileSync(file, readFileSync(file, 'utf8').replace(between, `\n${report}\n\n`));
}
if (json)
  console.log(JSON.stringify(Object.fromEntries(Object.entries(results).map(([key, { value }]) => [key, value]))));

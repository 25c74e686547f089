// npm run bench -- [ROW|SUITE…] [--json] [--docs]. docs/performance.md explains the rows and the method.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { promisify } from 'node:util';
import { Argument, program } from 'commander';
import { startBrowser } from './browser.js';
import { buildPages, buildSuites, path } from './build.js';
import { inChromium } from './chromium.js';
import { figure } from './measure.js';
import { DEMOS, ROWS } from './rows.js';
import { table, updatedTable } from './table.js';

const SUITES = Object.keys(ROWS);
const keysOf = (suite) => ROWS[suite].map(([key]) => key);
/** These suites time nothing, so each runs for all of its arguments at once. */
const UNTIMED = { garbage: ['Bodies', 'Monsters'], memory: DEMOS };

async function runInNode(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', path('dist/suites/main.js'), ...args]);
  return JSON.parse(stdout);
}

program
  .name('npm run bench --')
  .addArgument(
    new Argument('[names...]', 'run only these suites, or those with these rows').choices([
      ...new Set([...SUITES, ...SUITES.flatMap(keysOf)]),
    ]),
  )
  .option('--json', 'end with one line of JSON that has every result by its key')
  .option('--docs', 'put the results in the table of docs/performance.md')
  .parse();
const { json, docs } = program.opts();
const isNamed = (suite) => [suite, ...keysOf(suite)].some((name) => program.args.includes(name));
const chosen = SUITES.filter((suite) => program.args.length === 0 || isNamed(suite));
const inNode = chosen.filter((suite) => !(suite in inChromium));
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
if (inNode.length > 0) await buildSuites();
for (const name of inNode) {
  await run(name, () =>
    UNTIMED[name] ? Promise.all(UNTIMED[name].map((one) => runInNode(name, one))) : runInNode(name),
  );
}

const machine = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, load ${load.toFixed(1)} at the start`;
const setting = `${machine}; ${versions.join(', ')}. The run took ${Math.round(process.uptime())} s.`;
console.log(`${table(results)}\n\n${setting}`);
if (docs) {
  const file = path('../docs/performance.md');
  const page = readFileSync(file, 'utf8');
  // A run of some rows keeps the last whole run's line about the machine.
  const outdated =
    program.args.length > 0 ? /(?<=<!-- table -->\n\n)(\|.*\n)*/ : /(?<=<!-- table -->\n\n)[\s\S]*(?=\n<!-- end)/;
  const text = `${updatedTable(page, results)}\n${program.args.length > 0 ? '' : `\n${setting}\n`}`;
  writeFileSync(
    file,
    page.replace(outdated, () => text),
  );
}
if (json)
  console.log(JSON.stringify(Object.fromEntries(Object.entries(results).map(([key, { value }]) => [key, value]))));

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { preview } from 'vite';
import { afterAll, onTestFinished } from 'vitest';

/** As in a user's shell: Vitest's NODE_ENV would make builds for development. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV|FORCE_COLOR|GIT_|npm_config_local)/.test(name)),
  ),
  NO_COLOR: '1',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** Runs a program and gives its stdout, or rejects with all that it printed. */
export const run = (cwd, program, ...args) =>
  new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    );
  });

/** Runs the command line of the Foxglow that is installed in a folder. */
export const foxglow = (cwd, ...args) => run(cwd, join(cwd, 'node_modules/.bin/foxglow'), ...args);

/** A folder outside the checkout, which goes after the file's tests. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'foxglow-package-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes a folder with nothing in it but the package. */
export async function installAlone(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await run(folder, 'npm', 'install', source);
}

export const dependencyOf = (project) =>
  JSON.parse(readFileSync(join(project, 'package.json'), 'utf8')).dependencies.foxglow;

/** Replaces text that stands exactly once in a file. */
export function edit(file, before, after) {
  const parts = readFileSync(file, 'utf8').split(before);
  if (parts.length !== 2) throw new Error(`${file} has ${parts.length - 1} of:\n${before}`);
  writeFileSync(file, parts.join(after));
}

/** The scripts of a project's build. */
export const builtScripts = (project) =>
  readdirSync(join(project, 'dist'), { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(project, 'dist', file), 'utf8'));

export const gzippedSize = (texts) => texts.reduce((sum, text) => sum + gzipSync(text).length, 0);

/** Serves a project's build from a sub-path under `script-src 'self'` until the test ends, and gives its address. */
export async function serveBuild(root) {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    root,
    base: '/games/some%20place/',
    preview: { host: '127.0.0.1', port: 0, headers: { 'Content-Security-Policy': "script-src 'self'" } },
  });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

/** Runs `npm run dev` on a free port of loopback until the test ends, and gives its address. */
export const startDevServer = (project) =>
  start(project, ['npm', 'run', 'dev', '--', '--host', '127.0.0.1', '--port', '0'], /http:\/\/127\.0\.0\.1:\d+\//);

/** Runs a server until the test ends, and gives the first thing that it prints to match `ready`. */
export function start(cwd, [program, ...args], ready) {
  const server = spawn(program, args, { cwd, env, detached: true });
  const closed = once(server, 'close');
  onTestFinished(async () => {
    if (server.exitCode === null) process.kill(-server.pid);
    await closed;
  });
  return new Promise((resolve, reject) => {
    let printed = '';
    server.stderr.on('data', (text) => {
      printed += text;
    });
    server.stdout.on('data', (text) => {
      printed += text;
      const [match] = ready.exec(printed) ?? [];
      if (match) resolve(match);
    });
    closed.then(() => reject(new Error(`The server ended:\n${printed}`)));
  });
}

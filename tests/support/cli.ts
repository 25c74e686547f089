import { vi } from 'vitest';
import { main } from '../../src/node/cli.js';

/** Runs the command line on a temporary project's game. Errors name files from the project's root. */
export async function foxglow(site, ...args) {
  const [out, err] = [[], []];
  vi.spyOn(console, 'log').mockImplementation((line) => out.push(line));
  vi.spyOn(console, 'error').mockImplementation((line) => err.push(line.replaceAll(`${site.root}/`, '')));
  const status = await main(['--game', site.at('src/game.ts'), ...args]);
  vi.restoreAllMocks();
  return { status, out: out.join('\n'), err: err.join('\n') };
}

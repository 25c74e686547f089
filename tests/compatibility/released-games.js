import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('../..', import.meta.url));

/** Holds a folder for each release, named by its commit, with a folder of recordings for each game. */
export const PINS = join(cwd, 'tests/compatibility/fixtures/releases');

/** False in a shallow clone, or in a copy without git. */
export const hasCommit = (commit) => spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd }).status === 0;

/** Writes a commit's demos, examples and templates to a temporary folder. Gives it, and each game's module by name. */
export function extractGames(commit) {
  const root = mkdtempSync(join(tmpdir(), 'foxglow-'));
  const folders = ['games', 'data', 'scenarios', 'templates', 'tests/games/replays'];
  const input = execFileSync('git', ['archive', commit, ...folders], { cwd, maxBuffer: 1 << 28 });
  execFileSync('tar', ['-x', '-C', root], { input });
  const games = {};
  for (const file of readdirSync(root, { recursive: true })) {
    const found = /^(?:games\/(\w+)\/game|games\/examples\/(\w+)|templates\/(\w+)\/src\/game)\.ts$/.exec(file);
    if (found) games[found[1] ?? found[2] ?? found[3]] = join(root, file);
  }
  return { root, games };
}

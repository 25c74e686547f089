// Compiles src/ into dist/, and removes what no longer has a source. A dev server or a linked project may be
// reading dist/ meanwhile, so each changed file is swapped in whole and the others are left alone.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const filesIn = (folder) =>
  fs.readdirSync(folder, { recursive: true }).filter((file) => fs.statSync(path.join(folder, file)).isFile());

// Beside dist/, so that relative paths in the output hold in both.
const fresh = fs.mkdtempSync('dist-');
try {
  const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
  const args = [tsc, '-p', 'tsconfig.build.json', '--outDir', fresh];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
  const made = new Set(filesIn(fresh));
  for (const file of made) {
    const [from, to] = [path.join(fresh, file), path.join('dist', file)];
    if (fs.existsSync(to) && fs.readFileSync(to).equals(fs.readFileSync(from))) continue;
    fs.mkdirSync(path.dirname(to), { recursive: true });
    fs.renameSync(from, to);
  }
  if (process.exitCode === 0) {
    for (const file of filesIn('dist')) if (!made.has(file)) fs.rmSync(path.join('dist', file), { force: true });
  }
} finally {
  fs.rmSync(fresh, { recursive: true });
}

// Records how the checked-out commit plays each scenario of its games, for tests/compatibility/releases.test.ts.
// Run it once on a release, after `npm run compile`.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { createWorld, openReplay, saveWorld } from '../dist/index.js';
import { loadGame } from '../dist/node/index.js';
import { encodePng } from '../dist/testing/png.js';
import { randomInput } from '../dist/testing/random-input.js';
import { replayOf } from '../dist/testing/script.js';
import { extractGames, PINS } from '../tests/compatibility/released-games.js';

const TICKS = 1500;

const commit = execFileSync('git', ['rev-parse', '--short=7', 'HEAD'], { encoding: 'utf8' }).trim();
const { root, games } = extractGames(commit);

function pin(game, stem, replay) {
  const playback = openReplay(game, replay);
  playback.step();
  if (playback.mismatch) throw new Error(`${stem}: ${playback.mismatch.message}`);
  const frame = playback.world.draw();
  fs.mkdirSync(path.dirname(stem), { recursive: true });
  fs.writeFileSync(`${stem}.replay.json`, replay);
  fs.writeFileSync(`${stem}.save.json`, saveWorld(playback.world));
  fs.writeFileSync(`${stem}.png`, encodePng({ width: frame.width, height: frame.height, data: frame.toRgba() }));
}

for (const [name, file] of Object.entries(games)) {
  const game = await loadGame(file);
  Object.keys(game.content.scenarios).forEach((scenario, index) => {
    const stem = path.join(PINS, commit, name, scenario);
    const seed = index + 1;
    // Without `cancel`, the run stays in play.
    const runs = randomInput(game, seed, TICKS).map((run) => run.filter((item) => item !== 'cancel'));
    pin(game, stem, replayOf(createWorld(game, { scenario, seed }), runs));
    // A winning route goes where random input does not.
    const route = path.join(root, 'tests/games/replays', name, `${scenario}.replay.json`);
    if (fs.existsSync(route)) pin(game, `${stem}-won`, fs.readFileSync(route, 'utf8'));
  });
}
fs.rmSync(root, { recursive: true });

// Today's framework runs each release's own games and content, and must play and draw them as that release did.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld, loadWorld, openReplay } from 'foxglow';
import { loadGame } from 'foxglow/node';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { extractGames, hasCommit, PINS } from './released-games.js';

/** Not `expectFrame`, which can be told to replace its picture. */
function differingPixels(world, file) {
  const actual = new Uint32Array(world.draw().toRgba().slice().buffer);
  const expected = new Uint32Array(new Uint8Array(PNG.sync.read(readFileSync(file)).data).buffer);
  return expected.filter((pixel, at) => pixel !== actual[at]).length;
}

for (const commit of readdirSync(PINS)) {
  const isKnown = hasCommit(commit);
  if (!isKnown) console.warn(`Skipped the check of release ${commit}: git has no such commit here`);

  describe.skipIf(!isKnown)(`release ${commit}`, () => {
    let released;
    beforeAll(() => {
      released = extractGames(commit);
    });
    afterAll(() => rmSync(released.root, { recursive: true }));

    describe.each(readdirSync(join(PINS, commit)))('%s', (name) => {
      const folder = join(PINS, commit, name);
      const runs = readdirSync(folder).flatMap((file) => /^(.*)\.replay\.json$/.exec(file)?.[1] ?? []);
      let game;
      beforeAll(async () => {
        game = await loadGame(released.games[name]);
      });

      test.each(runs)('%s replays, draws and loads as it did', (run) => {
        const stem = join(folder, run);
        const playback = openReplay(game, readFileSync(`${stem}.replay.json`, 'utf8'));
        playback.step();
        expect(playback.mismatch?.message).toBeUndefined();
        expect(differingPixels(playback.world, `${stem}.png`)).toBe(0);

        const loaded = createWorld(game);
        loadWorld(loaded, readFileSync(`${stem}.save.json`, 'utf8'));
        expect(loaded.hash()).toBe(playback.world.hash());
        expect(differingPixels(loaded, `${stem}.png`)).toBe(0);
        for (const world of [loaded, playback.world]) world.step(60, { held: ['right'] });
        expect(loaded.hash()).toBe(playback.world.hash());
      });
    });
  });
}

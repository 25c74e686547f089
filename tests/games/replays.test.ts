// A change of tuning or of a level that breaks a stored winning replay fails here.
import { existsSync, readFileSync } from 'node:fs';
import { checkReplay } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import fox from '../../games/fox/game.js';
import island from '../../games/island/game.js';
import { playableScenarios } from '../../src/world/definition/game.js';

for (const game of [fox, island]) {
  const mend = `to find new routes, run: npx foxglow solve --all --game games/${game.name}/game.ts --out tests/games/replays/${game.name}`;

  describe(game.name, () => {
    test.each(playableScenarios(game))('the stored replay from %s still wins', (scenario) => {
      const file = new URL(`replays/${game.name}/${scenario}.replay.json`, import.meta.url);
      expect(existsSync(file), mend).toBe(true);
      const text = readFileSync(file, 'utf8');
      expect(JSON.parse(text).scenario).toBe(scenario);
      expect(checkReplay(game, text).outcome, mend).toBe('won');
    });
  });
}

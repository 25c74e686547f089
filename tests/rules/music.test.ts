import { createWorld, defineGame, loadWorld, Music, music, Soundtrack, saveWorld } from 'foxglow';
import { expect, test } from 'vitest';

const game = defineGame({
  name: 'concert',
  systems: [music],
  content: {
    sounds: { calm: { zzfx: [1] }, boss: { zzfx: [1] } },
    scenarios: { field: { music: 'calm' }, cave: {} },
  },
});

function worldPlaying(name) {
  const world = createWorld(game);
  world.events(Music).emit({ name, fade: 2 });
  world.step(2);
  return world;
}

test('music that was asked for lasts until a scenario with music of its own begins', () => {
  const world = worldPlaying('boss');
  const soundtrackIn = (scenario) => {
    world.goto(scenario);
    world.step();
    return world.resource(Soundtrack);
  };
  expect(soundtrackIn('cave')).toEqual({ name: 'boss', fade: 2 });
  expect(soundtrackIn('field')).toEqual({ name: null, fade: 0.5 });
});

test('the music, or its silence, is in a save and not in the hash', () => {
  for (const name of ['boss', '']) {
    const loaded = createWorld(game);
    loadWorld(loaded, saveWorld(worldPlaying(name)));
    expect(loaded.resource(Soundtrack).name).toBe(name);
  }
  expect(worldPlaying('boss').hash()).toBe(worldPlaying('').hash());
});

test('the music can change while play is paused', () => {
  const world = worldPlaying('boss');
  world.clock().paused = true;
  world.events(Music).emit({ name: 'calm' });
  world.step(2);
  expect(world.resource(Soundtrack).name).toBe('calm');
});

import { createWorld, defineGame, paletteRender } from 'foxglow';

/** A world with a tiny screen, for pictures that can be written out. */
export function sceneOf(width, height, content = {}, systems = [paletteRender], params = {}) {
  return createWorld(defineGame({ name: 'scene', capacity: 128, screen: { width, height }, systems, content, params }));
}

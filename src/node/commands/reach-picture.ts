import { Frame } from '../../render/frame.js';
import { setUpScene } from '../../scene/scene.js';
import type { SolveResult } from '../../testing/solver/solve.js';
import type { Game } from '../../world/game.js';
import { createWorld } from '../../world/world.js';

const MAX_SIDE = 8192;

/** The scenario round all the places that a search reached, with a dot on each and a line along any route. */
export function drawReach(game: Game, { scenario, reached, route }: SolveResult): Frame {
  const world = createWorld(game, { scenario });
  const places = reached.filter((place) => place.scenario === scenario);
  const span = (axis: 'x' | 'y', margin: number): [start: number, size: number] => {
    const values = places.length > 0 ? places.map((place) => Math.round(place[axis])) : [margin];
    const start = values.reduce((least, value) => Math.min(least, value)) - margin;
    return [start, Math.min(MAX_SIDE, values.reduce((most, value) => Math.max(most, value)) + margin - start)];
  };
  const [x, width] = span('x', game.screen.width >> 1);
  const [y, height] = span('y', game.screen.height >> 1);
  const frame = new Frame({
    width,
    height,
    palette: game.content.palette,
    sprites: game.content.sprites,
    fonts: game.content.fonts,
  });
  frame.clear(world.scenarioData.background ?? 0);
  // A backdrop belongs to one view, and would only confuse a map.
  const backdrops = world.layers.filter(({ data }) => data.parallax).map(({ name }) => [name, false]);
  setUpScene(world)(frame, { x, y, daylight: true, layers: Object.fromEntries(backdrops) });
  frame.rect(0, 0, width, height, { shade: -1 });
  // Any colour is nearly white at the highest brightness, so the marks show in every palette.
  for (const place of places) {
    frame.circle(place.x - x, place.y - y, 3, { shade: -4 });
    frame.circle(place.x - x, place.y - y, 2, { colour: 7, brightness: 3 });
  }
  for (const [index, to] of route.entries()) {
    const from = route[index - 1];
    if (from?.scenario === scenario && to.scenario === scenario) {
      frame.line(from.x - x, from.y - y, to.x - x, to.y - y, { colour: 7, brightness: 3 });
    }
  }
  return frame;
}

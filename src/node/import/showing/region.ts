import { Box, Position } from '../../../components/bodies/space.js';
import type { Content } from '../../../content/content.js';
import type { Rect } from '../../../content/scenario.js';
import { Frame } from '../../../render/frame.js';
import { setUpScene } from '../../../scene/scene.js';
import { paletteRender } from '../../../systems/looks/palette-render.js';
import { defineGame } from '../../../world/definition/game.js';
import { createWorld, type World } from '../../../world/world.js';
import { boundsOf, pixelsIn } from '../art/picture.js';
import type { Point } from '../levels/properties.js';

/** A world that only shows a scenario, for content that has no game. */
export function worldShowing(content: Content, scenario: string): World {
  return createWorld(defineGame({ name: 'render', systems: [paletteRender], content, start: scenario }));
}

/** A scenario's bounds; or else the area of its layers and objects; or else one screen. */
export function wholeRegion(world: World): Rect {
  const { bounds } = world.scenarioData;
  if (bounds) return pixelsIn(bounds);
  const areas = [
    ...world.layers
      .filter(({ data }) => !data.parallax)
      .map(({ x, y, columns, rows, cellWidth, cellHeight }) => ({
        x,
        y,
        width: columns * cellWidth,
        height: rows * cellHeight,
      })),
    ...world.query(Position, Box).entities.map((e) => ({ ...world.get(e, Position), ...world.get(e, Box) })),
  ];
  const corners = areas.flatMap(({ x, y, width, height }): Point[] => [
    [x, y],
    [x + width, y + height],
  ]);
  return corners.length > 0 ? pixelsIn(boundsOf(corners)) : { x: 0, y: 0, ...world.game.screen };
}

/** Draws a part of a world's scene as `paletteRender` does, but with every layer where it lies, without parallax. */
export function drawRegion(world: World, { x, y, width, height }: Rect = wholeRegion(world)): Frame {
  const frame = new Frame({
    width,
    height,
    palette: world.content.palette,
    sprites: world.content.sprites,
    fonts: world.content.fonts,
  });
  frame.clear(world.scenarioData.background);
  setUpScene(world)(frame, { x, y, flat: true });
  return frame;
}

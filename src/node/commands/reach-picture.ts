import type { Rect } from '../../content/scenario.js';
import { Frame } from '../../render/frame.js';
import { setUpScene } from '../../scene/scene.js';
import type { ExploreReport } from '../../testing/solver/explore.js';
import type { PlayerPlace } from '../../testing/solver/scouting/hero.js';
import type { SolveResult } from '../../testing/solver/solve.js';
import type { Game } from '../../world/definition/game.js';
import { areaOf, enclosing } from '../../world/staging/room-layout.js';
import { createWorld } from '../../world/world.js';

/** What a search has to show of a scenario. */
type Reach = Pick<SolveResult, 'scenario' | 'reached'> &
  Partial<Pick<SolveResult, 'route'> & Pick<ExploreReport, 'traps' | 'unreached'>>;

const MAX_SIDE = 8192;
/** Around the outermost mark, in pixels. */
const MARGIN = 32;
/** In the default palette, which the marks are drawn in whatever the game's is. */
const COLOURS = { black: 0, none: 2, white: 7, red: 8, yellow: 10, green: 11 };

/** A scenario with a dot on each place that a search reached, a line along any route, and its findings. */
export function drawReach(game: Game, reach: Reach): Pick<Frame, 'width' | 'height' | 'toRgba'> {
  const { scenario, reached, traps = [], unreached = [] } = reach;
  const world = createWorld(game, { scenario });
  const area = [...reached, ...traps, ...unreached]
    .filter((place) => place.scenario === scenario)
    .map(({ x, y }) => ({ x: x - MARGIN, y: y - MARGIN, width: 2 * MARGIN, height: 2 * MARGIN }))
    .reduce((all, one) => enclosing([all, one]), areaOf(game.content, world.scenarioData));
  // A small level lies in the middle of a screen's worth, which leaves room for the labels.
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.min(MAX_SIDE, Math.max(Math.ceil(area[side]), game.screen[side])),
  );
  const x = Math.floor(area.x - Math.max(0, width - area.width) / 2);
  const y = Math.floor(area.y - Math.max(0, height - area.height) / 2);
  const { palette, sprites, fonts } = game.content;
  const level = new Frame({ width, height, palette, sprites, fonts });
  level.clear(world.scenarioData.background ?? 0);
  // A backdrop belongs to one view, and would only confuse a map.
  const backdrops = world.layers.filter(({ data }) => data.parallax).map(({ name }) => [name, false]);
  setUpScene(world)(level, { x, y, daylight: true, layers: Object.fromEntries(backdrops) });
  level.rect(0, 0, width, height, { shade: -1 });

  const marks = new Frame({ width, height });
  marks.clear(COLOURS.none);
  const [blank] = marks.pixels;
  drawMarks(marks, { x, y, width, height }, reach);
  const [under, over] = [level, marks].map((frame) => frame.toRgba());
  for (const [index, pixel] of marks.pixels.entries()) {
    if (pixel !== blank) under.set(over.subarray(4 * index, 4 * index + 4), 4 * index);
  }
  return { width, height, toRgba: () => under };
}

function drawMarks(
  frame: Frame,
  view: Rect,
  { scenario, reached, route = [], traps = [], unreached = [] }: Reach,
): void {
  const here = <T extends PlayerPlace>(places: readonly T[]): T[] =>
    places.flatMap((place) =>
      place.scenario === scenario ? { ...place, x: place.x - view.x, y: place.y - view.y } : [],
    );
  const flag = (words: string, x: number, y: number, colour: number): void => {
    for (const radius of [9, 10, 11])
      frame.circle(x, y, radius, { colour: radius < 11 ? colour : COLOURS.black, hollow: true });
    const { width, height } = frame.measure(words);
    const left = Math.max(2, Math.min(Math.round(x - width / 2), frame.width - width - 2));
    frame.rect(left - 2, y - height - 16, width + 4, height + 4, colour);
    frame.text(words, left, y - height - 14, COLOURS.black);
  };
  for (const { x, y } of here(reached)) {
    frame.circle(x, y, 2, COLOURS.black);
    frame.circle(x, y, 1, COLOURS.green);
  }
  for (const [index, to] of route.entries()) {
    const [from, end] = here([route[index - 1] ?? to, to]);
    if (end) frame.line(from.x, from.y, end.x, end.y, COLOURS.white);
  }
  for (const { type, x, y } of here(unreached)) flag(type, x + 6, y + 6, COLOURS.yellow);
  // Numbered through all scenarios, as their replays are.
  const numbered = traps.map((trap, index) => ({ ...trap, name: `trap ${index + 1}` }));
  for (const { name, x, y } of here(numbered)) flag(name, x, y, COLOURS.red);
}

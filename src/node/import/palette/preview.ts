import type { LayerData, Rect } from '../../../content/scenario.js';
import type { Picture } from '../art/picture.js';
import type { Draft, DraftScenario } from '../draft.js';
import { countPixels, type Histogram } from './colours.js';

const windowSide = 128;
/** A game with more than this many windows of scenery is sampled. */
const mostWindows = 200;

function blend(over: number, under: number): number {
  const alpha = over >>> 24;
  if (alpha === 255 || under === 0) return over;
  const rest = ((under >>> 24) * (255 - alpha)) / 255;
  const mix = (shift: number): number =>
    Math.round((((over >> shift) & 255) * alpha + ((under >> shift) & 255) * rest) / (alpha + rest)) << shift;
  return (Math.round(alpha + rest) << 24) | mix(16) | mix(8) | mix(0);
}

function paint(canvas: Uint32Array, view: Rect, picture: Picture, x: number, y: number): void {
  const left = Math.round(x) + picture.x - view.x;
  const top = Math.round(y) + picture.y - view.y;
  const right = Math.min(view.width, left + picture.width);
  for (let row = Math.max(0, top); row < Math.min(view.height, top + picture.height); row++) {
    for (let column = Math.max(0, left); column < right; column++) {
      const pixel = picture.pixels[(row - top) * picture.width + column - left];
      if (pixel !== 0) canvas[row * view.width + column] = blend(pixel, canvas[row * view.width + column]);
    }
  }
}

/** Gives a function that paints a layer's part of a view, row by row. */
function painterOf(draft: Draft, layer: LayerData): (canvas: Uint32Array, view: Rect) => void {
  const { grid, cell, offset: [x, y] = [0, 0], repeat = '' } = layer;
  if (!grid || layer.hidden || typeof cell !== 'object') return () => {};
  const pictures = grid.tiles.map((tile) => draft.sprites.get(draft.tiles.get(tile)?.sprite ?? '')?.frames[0]);
  const most = (edge: (picture: Picture) => number): number =>
    pictures.reduce((best, picture) => Math.max(best, picture ? edge(picture) : 0), 0);
  const reach = [most((p) => p.x + p.width), most((p) => p.y + p.height)];
  const lead = [most((p) => -p.x), most((p) => -p.y)];
  const span = (axis: 0 | 1, start: number, length: number, cells: number): readonly [number, number] => {
    const first = Math.floor((start - reach[axis]) / cell[axis]);
    const last = Math.floor((start + length + lead[axis]) / cell[axis]);
    return repeat === 'both' || repeat === 'xy'[axis] ? [first, last] : [Math.max(0, first), Math.min(cells - 1, last)];
  };
  const wrap = (index: number, size: number): number => ((index % size) + size) % size;
  return (canvas, view) => {
    const [left, right] = span(0, view.x - x, view.width, grid.columns);
    const [top, bottom] = span(1, view.y - y, view.height, grid.rows);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const tile = grid.cells[wrap(row, grid.rows) * grid.columns + wrap(column, grid.columns)];
        const picture = tile > 0 && pictures[tile - 1];
        if (picture) paint(canvas, view, picture, x + column * cell[0], y + row * cell[1]);
      }
    }
  };
}

function windowsIn({ bounds }: DraftScenario): readonly [across: number, count: number] {
  const across = Math.ceil(bounds.width / windowSide);
  return [across, across * Math.ceil(bounds.height / windowSide)];
}

/**
 * Counts the colours that a player would see in the scenarios: without what other layers cover, and
 * with what translucent ones blend to. `bare` has those that are opaque without the background.
 */
export function countSeenColours(draft: Draft, seen: Histogram, bare: Histogram): void {
  const scenarios = [...draft.scenarios.values()];
  const total = scenarios.reduce((sum, scenario) => sum + windowsIn(scenario)[1], 0);
  for (const scenario of scenarios) {
    const { bounds } = scenario;
    const painters = scenario.layers.map((layer) => painterOf(draft, layer));
    const background = draft.backgrounds.get(scenario);
    const [across, windows] = windowsIn(scenario);
    const taken = Math.min(windows, Math.ceil((windows * mostWindows) / total));
    for (let n = 0; n < taken; n++) {
      // The golden ratio scatters the samples, so that they do not line up in one column.
      const index = taken === windows ? n : Math.floor(((n + ((n * 0.618034) % 1)) * windows) / taken);
      const [x, y] = [(index % across) * windowSide, Math.floor(index / across) * windowSide];
      const [width, height] = [Math.min(windowSide, bounds.width - x), Math.min(windowSide, bounds.height - y)];
      const canvas = new Uint32Array(width * height);
      for (const painter of painters) painter(canvas, { x: bounds.x + x, y: bounds.y + y, width, height });
      countPixels(bare, canvas, 1, 255);
      const shown = background === undefined ? canvas : canvas.map((pixel) => blend(pixel, 0xff000000 | background));
      countPixels(seen, shown, windows / taken);
    }
  }
}

import type { Rect } from '../../../content/scenario.js';
import { enclosing } from '../../../world/staging/room-layout.js';
import type { TileLayer } from '../../../world/staging/tile-layer.js';
import type { Catalogue, Placed } from '../catalogue.js';
import { memo } from '../memo.js';
import type { Ground, Waypoint } from '../scouting/guide.js';
import type { Gait } from '../scouting/hero.js';

/** A square of the terrain, as a number. The next one to the right is 1 more, and that below is `ROW` more. */
export type Cell = number;
const ROW = 2 ** 15;
const STEPS = [-1, 1, -ROW, ROW];

/** What fills a cell. Of several things in one, the later here counts. */
const FILLS = ['nothing', 'air', 'water', 'ledge', 'slope', 'ladder', 'hazard', 'wall'] as const;
type Fill = (typeof FILLS)[number];

/** Cells are read in patches with so many to a side. */
const PATCH = 32;
/** The most that are kept, at 8 kB each. */
const MOST_PATCHES = 1000;
/** There is open air this far above a scenario, in pixels. */
const SKY = 64;

/** A scenario, or all the rooms of one world, laid on the rows from `top`. `area` is in the world's pixels. */
interface Land {
  readonly scenarios: readonly string[];
  readonly area: Rect;
  readonly side: number;
  readonly top: number;
  readonly bottom: number;
}

const holds = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

function fillOfTile(layer: TileLayer, x: number, y: number): Fill {
  const tile = layer.get(layer.columnAt(x), layer.rowAt(y));
  if (tile?.slope) return tile.ceiling ? 'air' : 'slope';
  if (tile?.climb) return 'ladder';
  if (tile?.oneWay || (tile?.solid && tile.boxes)) return 'ledge';
  return tile?.solid ? 'wall' : tile?.water ? 'water' : 'air';
}

/**
 * A rough map of the content's tiles and fixtures, which suggests where to go. It knows nothing of doors, of what moves,
 * or of how far the player jumps: only play proves a way.
 */
export class Terrain {
  readonly #catalogue: Catalogue;
  readonly #lands = new Map<string, Land>();
  readonly #patches = new Map<Cell, Fill[]>();
  #rows = 0;

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  /** Nothing for a place beyond the map. */
  cellAt(scenario: string, x: number, y: number): Cell | undefined {
    const { area, side, top } = this.#lands.get(scenario) ?? this.#lay(scenario);
    const { origin } = this.#catalogue.of(scenario);
    if (!holds(area, x + origin.x, y + origin.y)) return undefined;
    return (top + Math.floor((y + origin.y - area.y) / side)) * ROW + Math.floor((x + origin.x - area.x) / side);
  }

  /** The first cell of the square of so many to a side that holds this one. */
  cornerOf(cell: Cell, side: number): Cell {
    return cell - (cell % side) - (Math.floor(cell / ROW) % side) * ROW;
  }

  /** What a cell is to a player who `falls`, or is seen from above. */
  #groundAt(cell: Cell, falls: boolean): Ground {
    const fill = this.#fillAt(cell);
    if (fill === 'nothing' || fill === 'wall') return 'wall';
    if (fill === 'hazard') return fill;
    if (!falls || fill === 'slope') return 'floor';
    if (fill === 'ladder' || fill === 'water') return fill;
    const below = this.#fillAt(cell + ROW);
    return below === 'wall' || below === 'ledge' || below === 'slope' || below === 'ladder' ? 'floor' : 'air';
  }

  waypointAt(cell: Cell, { falls }: Gait): Waypoint {
    const land = this.#landAt(cell) as Land;
    return { ...centreOf(land, cell), ground: this.#groundAt(cell, falls) };
  }

  /**
   * Goes through the cells around some, the cheapest to get to first, as far as the cost `range`, and on from those for
   * which `visit` is true. `inward` counts the costs toward the first cells. Gives the cell that each was entered from.
   */
  flood(
    first: readonly Cell[],
    { falls, scales }: Gait,
    { range, inward = false }: { range: number; inward?: boolean },
    visit: (cell: Cell, cost: number, ground: Ground) => boolean,
  ): Map<Cell, Cell> {
    const costs = new Map(first.map((cell) => [cell, 0]));
    const sources = new Map<Cell, Cell>();
    const byCost: (Cell[] | undefined)[] = [[...first]];
    for (const [cost, cells = []] of byCost.entries()) {
      for (const cell of cells) {
        const ground = this.#groundAt(cell, falls);
        if (costs.get(cell) !== cost || !visit(cell, cost, ground)) continue;
        for (const step of STEPS) {
          const next = cell + step;
          const beside = this.#groundAt(next, falls);
          if (beside === 'wall') continue;
          const isByWall = scales && (this.#fillAt(next - 1) === 'wall' || this.#fillAt(next + 1) === 'wall');
          const total =
            cost + (inward ? costOf(beside, ground, -step, isByWall) : costOf(ground, beside, step, isByWall));
          if (total > range || total >= (costs.get(next) ?? Infinity)) continue;
          costs.set(next, total);
          sources.set(next, cell);
          byCost[total] ??= [];
          byCost[total].push(next);
        }
      }
    }
    return sources;
  }

  #lay(scenario: string): Land {
    const scenarios = this.#catalogue.roomsWith(scenario);
    const listings = scenarios.map((name) => this.#catalogue.of(name));
    const { side } = listings[0];
    const all = enclosing(
      listings.map(({ area, origin }) => ({ ...area, x: area.x + origin.x, y: area.y + origin.y })),
    );
    const [x, y] = [all.x, all.y - SKY].map((edge) => Math.floor(edge / side) * side);
    const area = { x, y, width: Math.min(all.x + all.width - x, (ROW - 1) * side), height: all.y + all.height - y };
    const top = this.#rows + PATCH;
    this.#rows = top + Math.ceil(area.height / side / PATCH) * PATCH;
    const land = { scenarios, area, side, top, bottom: this.#rows };
    for (const name of scenarios) this.#lands.set(name, land);
    return land;
  }

  #landAt(cell: Cell): Land | undefined {
    return [...this.#lands.values()].find(({ top, bottom }) => cell >= top * ROW && cell < bottom * ROW);
  }

  #fillAt(cell: Cell): Fill {
    const corner = this.cornerOf(cell, PATCH);
    return memo(this.#patches, corner, this.#readPatch)[Math.floor((cell - corner) / ROW) * PATCH + (cell % PATCH)];
  }

  readonly #readPatch = (corner: Cell): Fill[] => {
    if (this.#patches.size >= MOST_PATCHES) this.#patches.clear();
    const fills = new Array<Fill>(PATCH * PATCH).fill('nothing');
    const land = this.#landAt(corner);
    if (land) for (const name of land.scenarios) this.#paint(fills, corner, land, name);
    return fills;
  };

  #paint(fills: Fill[], corner: Cell, land: Land, scenario: string): void {
    const { side } = land;
    const { area, origin, layers, objects } = this.#catalogue.of(scenario);
    const start = centreOf(land, corner);
    const [left, top] = [start.x - origin.x, start.y - origin.y];
    /** Paints each cell whose centre the rectangle holds. */
    const paint = ({ x, y, width, height }: Rect, fillAt: (x: number, y: number) => Fill): void => {
      const indexOf = (at: number): number => Math.max(0, Math.min(PATCH, Math.ceil(at / side)));
      for (let row = indexOf(y - top); row < indexOf(y + height - top); row++) {
        for (let column = indexOf(x - left); column < indexOf(x + width - left); column++) {
          const fill = fillAt(left + column * side, top + row * side);
          if (FILLS.indexOf(fill) > FILLS.indexOf(fills[row * PATCH + column])) fills[row * PATCH + column] = fill;
        }
      }
    };
    const sky = land.scenarios.length > 1 ? 0 : SKY;
    paint({ ...area, y: area.y - sky, height: area.height + sky }, () => 'air');
    for (const layer of layers) paint(area, (x, y) => fillOfTile(layer, x, y));
    for (const object of objects.values()) {
      const { fixture } = object;
      if (fixture) paint(atLeastACell(object, side), () => fixture);
    }
  }
}

function centreOf({ area, side, top }: Land, cell: Cell): { x: number; y: number } {
  return { x: area.x + ((cell % ROW) + 0.5) * side, y: area.y + (Math.floor(cell / ROW) - top + 0.5) * side };
}

/** A thin plank, or a row of spikes, still fills the cells that it lies in. */
function atLeastACell({ x, y, width, height }: Placed, side: number): Rect {
  const [across, down] = [Math.max(0, side - width), Math.max(0, side - height)];
  return { x: x - across / 2, y: y - down / 2, width: width + across, height: height + down };
}

/** Roughly how hard a step to the next cell is; walking costs 1. */
function costOf(from: Ground, to: Ground, step: number, isByWall: boolean): number {
  if (to === 'hazard') return 10;
  if (step === ROW || (from !== 'air' && to !== 'air')) return 1;
  return step !== -ROW ? 2 : isByWall ? 1 : 3;
}

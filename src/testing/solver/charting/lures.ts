import { hypot } from '../../../core/math.js';
import type { Catalogue, Placed } from '../catalogue.js';
import type { Sighting } from '../scouting/survey.js';
import type { Cell, Terrain } from './terrain.js';

/** An object draws the search from this far, in pixels. */
const RANGE = 112;

const isPrize = ({ role }: Placed): boolean => role === 'pickup' || role === 'goal' || role === 'link';
const isCoin = ({ role, item, status }: Placed): boolean => role === 'pickup' && !item && !status;

/** Keeps track of what no run has touched yet, which is where a search should try harder. */
export class Lures {
  readonly #catalogue: Catalogue;
  readonly #terrain: Terrain;
  readonly #wantsAll: boolean;
  readonly #byCell = new Map<Cell | undefined, Placed>();
  readonly #cells = new Map<string, Cell | undefined>();
  /** By scenario and key. */
  readonly #untouched = new Map<string, Map<string, Placed>>();
  /** By scenario and square, the nearest. */
  readonly #nearest = new Map<string, Map<number, Placed | undefined>>();

  /** With `wantsAll`, even a coin that nothing needs is a lure. The catalogue's world must be at the start. */
  constructor(catalogue: Catalogue, terrain: Terrain, wantsAll: boolean) {
    this.#terrain = terrain;
    this.#catalogue = catalogue;
    this.#wantsAll = wantsAll;
    for (const scenario of catalogue.scenarios) this.enter(scenario);
    for (const { key } of catalogue.gone()) this.touch(key);
  }

  /** The first scenario, those that are joined to it, and any other that a run has entered. */
  get scenarios(): string[] {
    return [...this.#untouched.keys()];
  }

  /** The pickups, goals and links that are left. */
  get unreached(): Placed[] {
    return [...this.#untouched.values()].flatMap((objects) => [...objects.values()].filter(isPrize));
  }

  /** Takes in a scenario's objects, once. */
  enter(scenario: string): void {
    if (this.#untouched.has(scenario)) return;
    const wantsCoins = this.#wantsAll || this.#catalogue.isForCollecting(scenario);
    const isLure = (object: Placed): boolean =>
      object.role !== undefined && object.role !== 'block' && (wantsCoins || !isCoin(object));
    const objects = [...this.#catalogue.of(scenario).objects.values()].filter(isLure);
    this.#untouched.set(scenario, new Map(objects.map((object) => [object.key, object])));
    this.#nearest.set(scenario, new Map());
    for (const object of objects) {
      const { x, y, width, height } = object;
      const cell = this.#terrain.cellAt(scenario, x + width / 2, y + height / 2);
      const rival = this.#byCell.get(cell);
      if (!rival || (isPrize(object) && !isCoin(object))) this.#byCell.set(cell, object);
      this.#cells.set(object.key, cell);
    }
  }

  /** Whether a cell has something to make for. Only a coin is of no more use once any run has touched it. */
  at(cell: Cell): boolean {
    const object = this.#byCell.get(cell);
    return object !== undefined && (!isCoin(object) || this.isUnreached(cell));
  }

  /** Whether that is a pickup, goal or link that no run has touched. */
  isUnreached(cell: Cell): boolean {
    const object = this.#byCell.get(cell);
    return object !== undefined && isPrize(object) && this.#untouched.get(object.scenario)?.has(object.key) === true;
  }

  cellOf(key: string): Cell | undefined {
    return this.#cells.get(key);
  }

  touch(key: string): void {
    for (const [scenario, objects] of this.#untouched) if (objects.delete(key)) this.#nearest.get(scenario)?.clear();
  }

  /** The nearest lure, if one is within range. */
  near({ scenario, square, x, y }: Sighting): Placed | undefined {
    const known = this.#nearest.get(scenario);
    const cached = known?.get(square);
    if (cached || known?.has(square)) return cached;
    let nearest: Placed | undefined;
    let least = RANGE;
    for (const object of this.#untouched.get(scenario)?.values() ?? []) {
      const distance = hypot(object.x - x, object.y - y);
      if (distance < least) [nearest, least] = [object, distance];
    }
    known?.set(square, nearest);
    return nearest;
  }
}

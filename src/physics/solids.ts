import { Grid } from './grid.js';
import { type Area, GROUND, KIND, MAX, MIN, MOVE, OWNER, Rects, SKIN, widen, X, Y } from './rects.js';
import type { SolidTiles } from './tiles.js';

/** Everything that stops a body: blocks, solid tiles and the ground line. */
export class Solids {
  /** Blocks that seldom change, so that their index lasts. */
  readonly still = new Grid();
  /** Blocks that may move on any tick. */
  readonly moving = new Grid();
  /** The furthest that a moving block came in this tick along either axis, in pixels. */
  reach = 0;
  /** Grows by the furthest that any solid has gone, in pixels, and by a great deal for any other change. For caches. */
  drift = 0;
  layers: SolidTiles[] = [];
  /** The greatest gradient of any slope in them; 0 if they have none. */
  steepest = 0;
  /** The y of the floor without end. */
  ground = Infinity;
  /** What the last `gather` found. */
  readonly found = new Rects();
  /** Where the next `gather` looks. */
  readonly area: Area = new Float64Array(4);

  /**
   * Lists in `found` all that touches `area` or did so before it moved, and perhaps more. The order
   * and any repeats are accidents of the index: callers must come to the same result for all of them.
   */
  gather(): void {
    const { area, found, layers } = this;
    found.end = 0;
    widen(area, 2 * SKIN);
    if (this.still.end > 0) this.still.search(area, found);
    for (let i = 0; i < layers.length; i++) layers[i].search(area, found);
    if (this.ground < Infinity && area[MAX + Y] >= this.ground) this.#addGround();
    if (this.moving.end === 0) return;
    widen(area, this.reach);
    this.moving.search(area, found);
  }

  #addGround(): void {
    const at = this.found.add();
    const { data } = this.found;
    data[at + MIN + X] = -Infinity;
    data[at + MIN + Y] = this.ground;
    data[at + MAX + X] = data[at + MAX + Y] = Infinity;
    data[at + MOVE + X] = data[at + MOVE + Y] = data[at + OWNER] = 0;
    data[at + KIND] = GROUND;
  }
}

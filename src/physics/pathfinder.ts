import { Ray } from './ray.js';
import { MAX, MIN, X, Y } from './rects.js';
import type { Solids } from './solids.js';

/** The search stays in a square of this many nodes a side, around its start. */
const SIDE = 128;
const NODES = SIDE * SIDE;
/** Costs are whole numbers, so that equal paths tie exactly. */
const STRAIGHT = 1000;
const DIAGONAL = 1414;
/** The next waypoint is the furthest of this many nodes that can be reached in a straight line. */
const LOOK_AHEAD = 6;

/**
 * A* for a box, over a lattice of places for its centre. Every edge is checked by casting the box
 * itself, so thin blocks, partial tiles and gaps that are too narrow all count as they do in play.
 */
export class Pathfinder {
  // The question, each by axis and in pixels.
  /** The centre of the box. */
  readonly from = new Float64Array(2);
  readonly to = new Float64Array(2);
  readonly size = new Float64Array(2);
  /** The size of a cell, and the corner of any one. */
  readonly cell = new Float64Array(2);
  readonly origin = new Float64Array(2);
  /** The answer: where the centre should head now. */
  readonly next = new Float64Array(2);

  readonly ray: Ray;
  /** The place of node 0. */
  readonly #corner = new Float64Array(2);
  readonly #cost = new Int32Array(NODES);
  readonly #parent = new Int16Array(NODES);
  /** `search` for a node that this search has reached, and one more for one that it has finished with. */
  readonly #seen = new Float64Array(NODES);
  #search = 0;
  /** A binary heap of nodes, each packed under its estimate and its distance from the goal. */
  readonly #heap = new Float64Array(NODES * 8);
  #open = 0;
  readonly #solids: Solids;

  constructor(solids: Solids) {
    this.#solids = solids;
    this.ray = new Ray(solids);
  }

  /**
   * Sets `next`, and tells whether a way was found within `budget` nodes. If none was, `next` leads
   * to the place nearest the goal among those tried.
   */
  find(budget: number): boolean {
    const { from, to, size, cell, next, ray } = this;
    const corner = this.#corner;
    const seen = this.#seen;
    const parent = this.#parent;
    next.set(to);
    this.#aim(-1, -1);
    if (this.#arrives()) return true;

    for (let axis = X; axis <= Y; axis++) {
      // The box sits in the middle of the fewest cells that hold it, so it fits every corridor that it can.
      const first = this.origin[axis] + (Math.max(1, Math.ceil(size[axis] / cell[axis])) * cell[axis]) / 2;
      corner[axis] = first + (Math.floor((from[axis] - first) / cell[axis]) - SIDE / 2) * cell[axis];
    }
    this.#search += 2;
    this.#open = 0;
    for (let i = 0; i < 9; i++) {
      const node = (SIDE / 2 - 1 + Math.floor(i / 3)) * SIDE + SIDE / 2 - 1 + (i % 3);
      this.#aim(-1, node);
      const x = ray.move[X] / cell[X];
      const y = ray.move[Y] / cell[Y];
      if (!ray.cast()) this.#reach(node, -1, Math.round(Math.sqrt(x * x + y * y) * STRAIGHT) | 0);
    }

    let best = -1;
    let found = false;
    for (let left = budget; left > 0 && this.#open > 0 && !found; ) {
      const node = this.#pop();
      if (seen[node] > this.#search) continue;
      seen[node]++;
      left--;
      const estimate = this.#estimate(node);
      if (estimate <= DIAGONAL + (STRAIGHT * Math.max(size[X] / cell[X], size[Y] / cell[Y])) / 2) {
        this.#aim(node, -1);
        found = this.#arrives();
      }
      if (found || best < 0 || estimate < this.#estimate(best)) best = node;
      if (!found) this.#expand(node);
    }

    next.set(from);
    let length = 0;
    for (let node = best; node >= 0; node = parent[node]) length++;
    for (let node = best; node >= 0; node = parent[node]) {
      if (length-- > LOOK_AHEAD) continue;
      this.#aim(-1, node);
      if (ray.cast()) continue;
      for (let axis = X; axis <= Y; axis++) next[axis] += ray.move[axis];
      break;
    }
    return found;
  }

  /** Points the ray from one node to another; -1 is the start for the first and the goal for the second. */
  #aim(start: number, end: number): void {
    const { cell, size, ray } = this;
    const corner = this.#corner;
    for (let axis = X; axis <= Y; axis++) {
      const from = start < 0 ? this.from[axis] : corner[axis] + along(start, axis) * cell[axis];
      const to = end < 0 ? this.to[axis] : corner[axis] + along(end, axis) * cell[axis];
      ray.box[MIN + axis] = from - size[axis] / 2;
      ray.box[MAX + axis] = from + size[axis] / 2;
      ray.move[axis] = to - from;
    }
  }

  /** Whether the aimed box comes to cover the goal, which may be too near a wall for its centre. */
  #arrives(): boolean {
    const { ray, size } = this;
    if (!ray.cast()) return true;
    const short = 1 - ray.share;
    return Math.abs(ray.move[X]) * short <= size[X] / 2 && Math.abs(ray.move[Y]) * short <= size[Y] / 2;
  }

  #expand(node: number): void {
    const { ray, cell } = this;
    const solids = this.#solids;
    this.#aim(node, node);
    for (let i = 0; i < 4; i++) solids.area[i] = ray.box[i] + (i < MAX ? -cell[i] : cell[i - MAX]);
    solids.gather();
    for (let y = -1; y <= 1; y++) {
      for (let x = -1; x <= 1; x++) {
        const column = along(node, X) + x;
        const row = along(node, Y) + y;
        if (column < 0 || row < 0 || column >= SIDE || row >= SIDE) continue;
        const other = row * SIDE + column;
        const cost = this.#cost[node] + (x && y ? DIAGONAL : STRAIGHT);
        if (this.#seen[other] > this.#search || (this.#seen[other] === this.#search && this.#cost[other] <= cost))
          continue;
        ray.move[X] = x * cell[X];
        ray.move[Y] = y * cell[Y];
        if (!ray.castAtFound()) this.#reach(other, node, cost);
      }
    }
  }

  /** The cost from a node to the goal with nothing in the way. */
  #estimate(node: number): number {
    const { cell, to } = this;
    const corner = this.#corner;
    const x = Math.abs((to[X] - corner[X]) / cell[X] - along(node, X));
    const y = Math.abs((to[Y] - corner[Y]) / cell[Y] - along(node, Y));
    return Math.min(Math.round(Math.max(x, y) * STRAIGHT + Math.min(x, y) * (DIAGONAL - STRAIGHT)), 1e8) | 0;
  }

  #reach(node: number, parent: number, cost: number): void {
    const heap = this.#heap;
    this.#seen[node] = this.#search;
    this.#cost[node] = cost;
    this.#parent[node] = parent;
    const estimate = this.#estimate(node);
    const key = ((cost + estimate) * SIDE * 2 + Math.min(Math.floor(estimate / STRAIGHT), SIDE)) * NODES + node;
    let at = this.#open++;
    for (; at > 0 && heap[(at - 1) >> 1] > key; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = key;
  }

  #pop(): number {
    const heap = this.#heap;
    const node = (heap[0] - Math.floor(heap[0] / NODES) * NODES) | 0;
    const key = heap[--this.#open];
    let at = 0;
    for (let child = 1; child < this.#open; child = at * 2 + 1) {
      if (child + 1 < this.#open && heap[child + 1] < heap[child]) child++;
      if (heap[child] >= key) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = key;
    return node;
  }
}

/** A node's column or row. */
function along(node: number, axis: number): number {
  return axis === X ? node % SIDE : (node / SIDE) | 0;
}

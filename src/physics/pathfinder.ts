import { Ray } from './ray.js';
import { frontOf, KIND, MAX, MIN, ONE_WAY, OWNER, STRIDE, X, Y } from './rects.js';
import type { Solids } from './solids.js';

/** The search stays in a square of this many nodes a side, around its start. */
const SIDE = 128;
const NODES = SIDE * SIDE;
/** Costs are whole numbers, so that equal paths tie exactly. */
const STRAIGHT = 1000;
const DIAGONAL = 1414;
/** The next waypoint is the furthest of this many nodes that can be reached in a straight line. */
const LOOK_AHEAD = 6;
/** Gaps that lie off the cells are looked for within this many cells of the start. */
const NEARBY = 32;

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
  /** By axis, the lattice's lines in ascending order. The start lies on the middle one, or just after it. */
  readonly #lines = [new Float64Array(SIDE), new Float64Array(SIDE)];
  readonly #flush: number[] = [];
  #best = -1;
  readonly #cost = new Int32Array(NODES);
  readonly #parent = new Int16Array(NODES);
  /** `search` for a node that this search has reached, and one more for one that it has finished with. */
  readonly #seen = new Float64Array(NODES);
  #search = 0;
  /** A binary heap of nodes, each packed under its estimate and its distance from the goal. */
  readonly #heap = new Float64Array(NODES * 8);
  #open = 0;

  constructor(solids: Solids) {
    this.ray = new Ray(solids);
  }

  /**
   * Sets `next`, and tells whether a way was found within `budget` nodes. If none was, `next` leads
   * to the place nearest the goal among those tried.
   */
  find(budget: number): boolean {
    const { from, to, size, cell, next } = this;
    next.set(to);
    this.#aim(-1, -1);
    if (this.#arrives()) return true;

    for (let axis = X; axis <= Y; axis++) {
      // The box sits in the middle of the fewest cells that hold it, so it fits every corridor of cells that it can.
      const first = this.origin[axis] + (Math.max(1, Math.ceil(size[axis] / cell[axis])) * cell[axis]) / 2;
      const corner = first + (Math.floor((from[axis] - first) / cell[axis]) - SIDE / 2) * cell[axis];
      for (let i = 0; i < SIDE; i++) this.#lines[axis][i] = corner + i * cell[axis];
    }
    const found = this.#explore(budget);
    this.#headFor(this.#best);
    if (found || !this.#addFlushLines() || !this.#explore(budget)) return found;
    this.#headFor(this.#best);
    return true;
  }

  /**
   * A gap between things that ignore the cells may lie between two lines. This adds, in place of the furthest lines,
   * those on which the box is flush with such a thing nearby, and tells whether there are any.
   */
  #addFlushLines(): boolean {
    const { from, size, cell, origin, ray } = this;
    const { area, found } = ray.solids;
    for (let i = 0; i < 4; i++) area[i] = from[i & 1] + (i < MAX ? -NEARBY : NEARBY) * cell[i & 1];
    ray.solids.gather();
    const { data, end } = found;
    const flush = this.#flush;
    let isAny = false;
    for (let axis = X; axis <= Y; axis++) {
      flush.length = 0;
      for (let at = 0; at < end; at += STRIDE) {
        if (data[at + KIND] & ONE_WAY || data[at + OWNER] === ray.self) continue;
        for (let side = -1; side <= 1; side += 2) {
          const edge = data[at + frontOf(axis, side)];
          if ((edge - origin[axis]) % cell[axis]) flush.push(edge + (side * size[axis]) / 2);
        }
      }
      if (flush.length === 0) continue;
      isAny = true;
      const lines = [...new Set([...flush, ...this.#lines[axis]])].sort((a, b) => a - b);
      const first = lines.findIndex((line) => line > from[axis]) - 1 - SIDE / 2;
      this.#lines[axis].set(lines.slice(first, first + SIDE));
    }
    return isAny;
  }

  /** Tells whether the goal was reached. Either way, `best` is the node that the way should lead to. */
  #explore(budget: number): boolean {
    const { size, cell, ray } = this;
    const seen = this.#seen;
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
      const estimate = this.#costOf(node, -1);
      if (estimate <= DIAGONAL + (STRAIGHT * Math.max(size[X] / cell[X], size[Y] / cell[Y])) / 2) {
        this.#aim(node, -1);
        found = this.#arrives();
      }
      if (found || best < 0 || estimate < this.#costOf(best, -1)) best = node;
      if (!found) this.#expand(node);
    }
    this.#best = best;
    return found;
  }

  /** Sets `next` on the way to a node. */
  #headFor(best: number): void {
    const { next, ray } = this;
    const parent = this.#parent;
    next.set(this.from);
    let length = 0;
    for (let node = best; node >= 0; node = parent[node]) length++;
    for (let node = best; node >= 0; node = parent[node]) {
      if (length-- > LOOK_AHEAD) continue;
      this.#aim(-1, node);
      if (ray.cast()) continue;
      for (let axis = X; axis <= Y; axis++) next[axis] += ray.move[axis];
      break;
    }
  }

  /** Points the ray from one node to another; -1 is the start for the first and the goal for the second. */
  #aim(start: number, end: number): void {
    const { size, ray } = this;
    for (let axis = X; axis <= Y; axis++) {
      const from = start < 0 ? this.from[axis] : this.#lines[axis][along(start, axis)];
      const to = end < 0 ? this.to[axis] : this.#lines[axis][along(end, axis)];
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
    const { ray, size } = this;
    const { solids } = ray;
    for (let axis = X; axis <= Y; axis++) {
      const line = along(node, axis);
      solids.area[MIN + axis] = this.#lines[axis][Math.max(line - 1, 0)] - size[axis] / 2;
      solids.area[MAX + axis] = this.#lines[axis][Math.min(line + 1, SIDE - 1)] + size[axis] / 2;
    }
    solids.gather();
    for (let y = -1; y <= 1; y++) {
      for (let x = -1; x <= 1; x++) {
        const column = along(node, X) + x;
        const row = along(node, Y) + y;
        if (column < 0 || row < 0 || column >= SIDE || row >= SIDE) continue;
        const other = row * SIDE + column;
        if (this.#seen[other] > this.#search) continue;
        const cost = this.#cost[node] + this.#costOf(node, other);
        if (this.#seen[other] === this.#search && this.#cost[other] <= cost) continue;
        this.#aim(node, other);
        if (!ray.castAtFound()) this.#reach(other, node, cost);
      }
    }
  }

  /** The cost from one node to another, or to the goal for -1, with nothing in the way. */
  #costOf(start: number, end: number): number {
    const { cell, to } = this;
    const columns = this.#lines[X];
    const rows = this.#lines[Y];
    const x = Math.abs((end < 0 ? to[X] : columns[along(end, X)]) - columns[along(start, X)]) / cell[X];
    const y = Math.abs((end < 0 ? to[Y] : rows[along(end, Y)]) - rows[along(start, Y)]) / cell[Y];
    return Math.min(Math.round(Math.max(x, y) * STRAIGHT + Math.min(x, y) * (DIAGONAL - STRAIGHT)), 1e8) | 0;
  }

  #reach(node: number, parent: number, cost: number): void {
    const heap = this.#heap;
    this.#seen[node] = this.#search;
    this.#cost[node] = cost;
    this.#parent[node] = parent;
    const estimate = this.#costOf(node, -1);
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

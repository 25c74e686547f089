import { type Area, GROUND, KIND, MAX, MIN, ONE_WAY, OWNER, overlapsAlong, SKIN, STRIDE, X, Y } from './rects.js';
import type { Solids } from './solids.js';

/** A move longer than this on both axes, in pixels, is looked at one axis at a time: two strips, and not all between. */
const LONG_MOVE = 64;

/** A box that feels its way among solids. One is reused for every body. */
export class Sweep {
  readonly box: Area = new Float64Array(4);
  /** The move that the box is to make, by axis. */
  readonly move = new Float64Array(2);
  /** The owner of the box, whose own block is no obstacle. -1 for none. */
  self = -1;
  /** Whether one-way platforms let it fall. */
  drops = false;
  /** Whether `gather` has left what lies along y for later. */
  onlyX = false;

  /** Set by `findRoom`: the pixels free ahead, the edge that ends them and that edge's owner. */
  room = Infinity;
  edge = Infinity;
  owner = 0;
  /** Whether only one-way platforms are at that edge. */
  oneWay = false;

  constructor(readonly solids: Solids) {}

  /** Finds the solids that could be in the way of `move`, or of its x alone if `onlyX` says so afterwards. */
  gather(): void {
    const { box, move, solids } = this;
    this.onlyX = Math.abs(move[X]) > LONG_MOVE && Math.abs(move[Y]) > LONG_MOVE;
    for (let axis = X; axis <= Y; axis++) {
      const way = axis === Y && this.onlyX ? 0 : move[axis];
      solids.area[MIN + axis] = box[MIN + axis] + Math.min(way, 0);
      solids.area[MAX + axis] = box[MAX + axis] + Math.max(way, 0);
    }
    solids.gather();
  }

  /** Whether a gathered solid can stop the box when that goes in a direction (1 or -1) along an axis. */
  stops(at: number, axis: number, sign: number): boolean {
    const { data } = this.solids.found;
    const kind = data[at + KIND];
    return (
      overlapsAlong(data, at, this.box, 1 - axis) &&
      data[at + OWNER] !== this.self &&
      (kind !== ONE_WAY || (axis === Y && sign > 0 && !this.drops))
    );
  }

  /**
   * Finds the nearest gathered solid in a direction; of equally near ones, a full solid, then the lowest owner.
   * A solid that the box is already inside does not count, so the box may leave it. Nothing leaves the
   * ground by going down, though: below the line, the room is negative.
   */
  findRoom(axis: number, sign: number): void {
    const { data, end } = this.solids.found;
    const front = this.box[(sign > 0 ? MAX : MIN) + axis];
    const face = (sign > 0 ? MIN : MAX) + axis;
    this.room = Infinity;
    this.owner = 0;
    for (let at = 0; at < end; at += STRIDE) {
      const gap = (data[at + face] - front) * sign;
      if (gap > this.room || !(gap >= -SKIN || (face === MIN + Y && data[at + KIND] === GROUND))) continue;
      if (!this.stops(at, axis, sign)) continue;
      const oneWay = data[at + KIND] === ONE_WAY;
      if (gap === this.room && (oneWay === this.oneWay ? data[at + OWNER] > this.owner : oneWay)) continue;
      this.oneWay = oneWay;
      this.room = gap;
      this.edge = data[at + face];
      this.owner = data[at + OWNER] | 0;
    }
  }
}

import {
  type Area,
  frontOf,
  GROUND,
  KIND,
  MAX,
  MIN,
  MOVE,
  MOVING,
  ONE_WAY,
  OWNER,
  overlapsAlong,
  SKIN,
  SLOPED,
  STRIDE,
  X,
  Y,
} from './rects.js';
import { findCut, meetsSlant, sizeOf, thickSide } from './slopes.js';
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
  /** The kinds of solid that do not stop it, as bits. */
  ignores = 0;
  /** The sign of its fall along y; 0 if it has no weight. */
  down = 0;
  /** Whether it goes along the slopes that it meets. If not, they stop it. */
  glides = false;
  /** Set by `glide`: a slope has turned it aside or stopped it. */
  hasTurned = false;
  /** How far `gatherBefore` looks, in pixels. */
  margin = 0.5;
  /** Whether `gather` has left what lies along y for later. */
  onlyX = false;

  /** Set by `measure`: the pixels to one solid, which are negative behind its face, and where that face is. */
  gap = Infinity;
  face = Infinity;
  /** Set by `findRoom`: the pixels free ahead, the edge that ends them and that edge's owner. */
  room = Infinity;
  edge = Infinity;
  owner = 0;
  /** Whether only one-way platforms are at that edge. */
  oneWay = false;
  /** If that edge is a slant, where its slope is among the gathered solids; otherwise -1. */
  slope = -1;
  readonly #cuts = new Float64Array(2);

  constructor(readonly solids: Solids) {}

  /** Finds the solids that could be in the way of `move`, or of its x alone if `onlyX` says so afterwards. */
  gather(): void {
    const { box, move, solids } = this;
    const { area } = solids;
    const moveX = move[X];
    this.onlyX = Math.abs(moveX) > LONG_MOVE && Math.abs(move[Y]) > LONG_MOVE;
    const moveY = this.onlyX ? 0 : move[Y];
    // Each sum is a move or 0, with no branch on which way it goes.
    area[MIN + X] = box[MIN + X] + (moveX - Math.abs(moveX)) / 2;
    area[MIN + Y] = box[MIN + Y] + (moveY - Math.abs(moveY)) / 2;
    area[MAX + X] = box[MAX + X] + (moveX + Math.abs(moveX)) / 2;
    area[MAX + Y] = box[MAX + Y] + (moveY + Math.abs(moveY)) / 2;
    if (this.glides) this.#allowForSlopes();
    solids.gather();
  }

  /** Slopes turn a move aside: by their gradient under weight, and by at most half of it without. */
  #allowForSlopes(): void {
    const { move, down } = this;
    const { area, steepest } = this.solids;
    for (let axis = down === 0 ? X : Y; axis <= Y; axis++) {
      const aside = Math.abs(move[1 - axis]) * (down === 0 ? 0.5 : steepest);
      area[MIN + axis] -= aside;
      area[MAX + axis] += aside;
    }
  }

  /** Finds the solids within `margin` of the box, each where it was before this tick's move. */
  gatherBefore(): void {
    const { box, solids, margin } = this;
    for (let i = 0; i < 4; i++) solids.area[i] = box[i] + (i < MAX ? -margin : margin);
    solids.gather();
    const { data, end } = solids.found;
    for (let at = 0; at < end; at += STRIDE) {
      if (data[at + KIND] & MOVING) for (let i = 0; i < 4; i++) data[at + i] -= data[at + MOVE + (i & 1)];
    }
  }

  /** Whether a gathered solid can stop the box when that goes in a direction (1 or -1) along an axis. */
  stops(at: number, axis: number, sign: number): boolean {
    const { data } = this.solids.found;
    const kind = data[at + KIND];
    if (!overlapsAlong(data, at, this.box, 1 - axis) || data[at + OWNER] === this.self || kind & this.ignores) {
      return false;
    }
    if (!(kind & ONE_WAY)) return true;
    return kind & SLOPED ? this.#stairsStop(at, axis, sign) : axis === Y && sign > 0;
  }

  /** A one-way slope holds what falls on it or walks up it. Where the next one goes on from its tip, that is no step. */
  #stairsStop(at: number, axis: number, sign: number): boolean {
    const { data, end } = this.solids.found;
    if (meetsSlant(data, at, this.box, axis, sign)) return axis === Y || (this.glides && this.down > 0);
    if (axis === X || sign < 0) return false;
    const side = thickSide(data[at + KIND], X);
    for (let next = 0; next < end; next += STRIDE) {
      const apartX = data[next + frontOf(X, -side)] - data[at + frontOf(X, side)];
      const apartY = data[next + MAX + Y] - data[at + MIN + Y];
      if (data[next + KIND] === data[at + KIND] && Math.abs(apartX) + Math.abs(apartY) <= SKIN) return false;
    }
    return true;
  }

  /** Finds how far the box can go in a direction until it touches a gathered solid that is in line with it. */
  measure(at: number, axis: number, sign: number): void {
    const { data } = this.solids.found;
    this.face = data[at + frontOf(axis, -sign)];
    this.gap = (this.face - this.box[frontOf(axis, sign)]) * sign;
    if (data[at + KIND] & SLOPED) this.#measureSlope(at, axis, sign);
  }

  #measureSlope(at: number, axis: number, sign: number): void {
    const { data } = this.solids.found;
    if (!meetsSlant(data, at, this.box, axis, sign)) return;
    findCut(data, at, this.box, axis, this.#cuts);
    const cut = this.#cuts[axis];
    this.face += cut * sign;
    this.gap += cut;
    // A box that only touches the slant along one axis may seem far behind it along the other.
    if (this.gap < 0 && this.gap * sizeOf(data, at, 1 - axis) >= -SKIN * sizeOf(data, at, axis)) this.gap = 0;
  }

  /**
   * Finds the nearest gathered solid in a direction; of equally near ones, a full solid, then the lowest owner.
   * A solid that the box is already inside does not count, so the box may leave it. Nothing leaves the
   * ground by going down, though: below the line, the room is negative.
   */
  findRoom(axis: number, sign: number): void {
    const { data, end } = this.solids.found;
    this.room = Infinity;
    this.edge = sign * Infinity;
    this.owner = 0;
    this.slope = -1;
    for (let at = 0; at < end; at += STRIDE) {
      if (!this.stops(at, axis, sign)) continue;
      this.measure(at, axis, sign);
      const { gap } = this;
      const kind = data[at + KIND];
      if (gap > this.room || !(gap >= -SKIN || (kind & GROUND && axis === Y && sign > 0))) continue;
      const oneWay = (kind & ONE_WAY) !== 0;
      if (gap === this.room && (oneWay === this.oneWay ? data[at + OWNER] > this.owner : oneWay)) continue;
      this.oneWay = oneWay;
      this.room = gap;
      this.edge = this.face;
      this.owner = data[at + OWNER] | 0;
      this.slope = kind & SLOPED && meetsSlant(data, at, this.box, axis, sign) ? at : -1;
    }
  }

  /** Whether the box rests on a gathered solid. */
  stands(): boolean {
    if (this.down === 0) return false;
    this.findRoom(Y, this.down);
    return this.room <= SKIN;
  }

  /** Moves the box along an axis, whatever is in the way. */
  shift(axis: number, pixels: number): void {
    this.box[MIN + axis] += pixels;
    this.box[MAX + axis] += pixels;
  }
}

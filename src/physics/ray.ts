import { type Area, KIND, MAX, MIN, ONE_WAY, OWNER, SKIN, SLOPED, STRIDE, X, Y } from './rects.js';
import { depthInSlope, sizeOf, thickSide } from './slopes.js';
import type { Solids } from './solids.js';

/** A long cast looks at this many pixels at a time, and stops at the first stretch with a hit. */
const STRETCH = 48;
const MOST_STRETCHES = 512;
/** In place of an axis: a hit on the slanted side of a slope. */
export const SLANT = 2;

/** A point or a box that goes in a straight line until it hits a solid. One is reused for every cast. */
export class Ray {
  /** Where it starts. */
  readonly box: Area = new Float64Array(4);
  /** The whole way, by axis. */
  readonly move = new Float64Array(2);
  /** An owner whose block is no obstacle. -1 for none. */
  self = -1;
  /** Whether one-way platforms stop it on its way down. */
  lands = false;

  /** Set by a cast: the share of the way that is free (Infinity if all), and whose edge is hit along which axis. */
  share = Infinity;
  edge = Infinity;
  owner = 0;
  axis = 0;
  /** For a hit on a slant, where that slope is among the gathered solids. */
  slope = 0;

  constructor(readonly solids: Solids) {}

  /** Whether anything is in the way. */
  cast(): boolean {
    const { box, move, solids } = this;
    const length = Math.max(Math.abs(move[X]), Math.abs(move[Y]));
    const stretches = Math.min(Math.floor(length / STRETCH) + 1, MOST_STRETCHES);
    this.share = Infinity;
    for (let i = 0; i < stretches; i++) {
      for (let axis = X; axis <= Y; axis++) {
        const from = (move[axis] * i) / stretches;
        const to = (move[axis] * (i + 1)) / stretches;
        solids.area[MIN + axis] = box[MIN + axis] + Math.min(from, to);
        solids.area[MAX + axis] = box[MAX + axis] + Math.max(from, to);
      }
      solids.gather();
      this.castAtFound();
      if (this.share <= (i + 1) / stretches) return true;
    }
    return false;
  }

  /** Casts against what was last gathered. A solid that the cast starts inside does not count. */
  castAtFound(): boolean {
    const { box, move } = this;
    const { data, end } = this.solids.found;
    this.share = Infinity;
    for (let at = 0; at < end; at += STRIDE) {
      let enter = -Infinity;
      let leave = Infinity;
      let through = X;
      for (let axis = X; axis <= Y; axis++) {
        // A box slides along what it touches. A point must not, or it would slip through every seam.
        const skin = box[MAX + axis] > box[MIN + axis] ? SKIN / 2 : 0;
        const near = data[at + MIN + axis] - box[MAX + axis] + skin;
        const far = data[at + MAX + axis] - box[MIN + axis] - skin;
        const step = move[axis];
        if (step === 0) {
          if (near > 0 || far <= 0) leave = -Infinity;
          continue;
        }
        const first = (step > 0 ? near : far) / step;
        if (first > enter) {
          enter = first;
          through = axis;
        }
        leave = Math.min(leave, (step > 0 ? far : near) / step);
      }
      const kind = data[at + KIND];
      let speed = Math.abs(move[through]);
      let isLanding = through === Y && move[Y] > 0;
      if (kind & SLOPED) {
        // The slant is a third way in. Depths in it are shares of the slope's size.
        const width = sizeOf(data, at, X);
        const height = sizeOf(data, at, Y);
        const skin = SKIN / 2 / Math.min(width, height);
        const depth = depthInSlope(data, at, box) - (box[MAX + X] > box[MIN + X] ? skin : 0);
        const step = (move[X] * thickSide(kind, X)) / width + (move[Y] * thickSide(kind, Y)) / height;
        isLanding = step > 0 && (skin - depth) / step >= enter;
        if (isLanding) {
          enter = -depth / step;
          // Where two slopes meet, rounding must not let a point miss both.
          leave += skin / step / 4;
          through = SLANT;
          speed = step * Math.min(width, height);
        } else if (step < 0) leave = Math.min(leave, -depth / step);
        else if (step === 0 && depth <= 0) continue;
      }
      const owner = data[at + OWNER] | 0;
      if (!(enter * speed >= -SKIN && enter <= leave && leave > 0 && enter <= 1)) continue;
      if (owner === this.self || (kind & ONE_WAY && !(this.lands && isLanding))) continue;
      const share = Math.max(enter, 0);
      // Ties are settled by owner and axis, never by the order of the list.
      if (share < this.share || (share === this.share && owner * 3 - through < this.owner * 3 - this.axis)) {
        this.share = share;
        this.owner = owner;
        this.axis = through;
        if (through === SLANT) this.slope = at;
        else this.edge = data[at + (move[through] > 0 ? MIN : MAX) + through];
      }
    }
    return this.share <= 1;
  }
}

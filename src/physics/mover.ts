import { glide } from './glide.js';
import { GROUND, KIND, MAX, MIN, MOVE, MOVING, ONE_WAY, OWNER, SKIN, SLOPED, STRIDE, X, Y } from './rects.js';
import { isInside } from './slopes.js';
import { Sweep } from './sweep.js';

/** A box that moves among solids: carried and pushed by those that move, and stopped by all. */
export class Mover extends Sweep {
  /** By how many pixels the box may step aside to miss a corner. */
  leeway = 0.5;

  /** Set by `survey`: whether any gathered solid has moved in this tick, is a slope, or held the box before it moved. */
  nearMotion = false;
  nearSlope = false;
  isInSolid = false;

  /** Set by `ride`: the owner of the solid that squeezed the box against another, or 0. */
  crusher = 0;
  /** By axis, how far what it stands on went, and how far solids that ran into it asked it to go. */
  readonly carried = new Float64Array(2);
  readonly pushed = new Float64Array(2);
  /** The box as a moving solid saw it before its move. */
  readonly #relative = new Float64Array(4);

  /** Notes what among the gathered solids asks for more than a plain sweep. */
  survey(): void {
    const { box } = this;
    const relative = this.#relative;
    const { data, end } = this.solids.found;
    this.nearMotion = this.nearSlope = this.isInSolid = false;
    for (let at = 0; at < end; at += STRIDE) {
      const kind = data[at + KIND];
      const hasMoved = data[at + MOVE + X] || data[at + MOVE + Y];
      if (hasMoved) {
        this.nearMotion = true;
        for (let i = 0; i < 4; i++) relative[i] = box[i] + data[at + MOVE + (i & 1)];
      }
      if (kind & SLOPED) this.nearSlope = true;
      if (
        isInside(data, at, hasMoved ? relative : box) &&
        !(kind & (ONE_WAY | GROUND)) &&
        data[at + OWNER] !== this.self
      ) {
        this.isInSolid = true;
      }
    }
  }

  /**
   * Replays the moves of the solids nearby, x then y. The box goes along with the one that it stands
   * on, and gives way to any that runs into it.
   */
  ride(): void {
    const { solids, down, carried, pushed } = this;
    this.margin = solids.reach * Math.max(solids.steepest, 1);
    this.gatherBefore();
    const { data, end } = solids.found;
    let carrier = -1;
    for (let at = 0; at < end && down !== 0; at += STRIDE) {
      if (!data[at + MOVE + X] && !data[at + MOVE + Y]) continue;
      this.measure(at, Y, down);
      const underfoot = Math.abs(this.gap) <= SKIN && this.stops(at, Y, down);
      if (underfoot && (carrier < 0 || data[at + OWNER] < data[carrier + OWNER])) carrier = at;
    }

    this.crusher = 0;
    for (let axis = X; axis <= Y; axis++) {
      let shift = carrier < 0 ? 0 : data[carrier + MOVE + axis];
      let descent = 0;
      carried[axis] = shift;
      pushed[axis] = 0;
      // Three rounds, each looking both ways: give way to what comes nearer; then to all else, which
      // has the last word so that nothing is pushed into a wall; then see what was not given way to.
      for (let pass = 0; pass < 6; pass++) {
        const sign = pass & 1 ? -1 : 1;
        const round = pass >> 1;
        if (pass === 2 && axis === X && this.glides && down !== 0) {
          descent = this.#dropOver(shift);
          if (descent < 0) this.shift(Y, descent * down);
        }
        for (let at = 0; at < end; at += STRIDE) {
          const retreat = data[at + MOVE + axis] * sign;
          if (retreat >= 0 !== (round === 1) || !this.stops(at, axis, sign)) continue;
          this.measure(at, axis, sign);
          if (this.gap < -SKIN) continue;
          const room = this.gap + retreat;
          if (round === 0 && room < Math.min(pushed[axis] * sign, 0)) pushed[axis] = room * sign;
          if (round < 2) shift = Math.min(shift * sign, room) * sign;
          else if (shift * sign > room + SKIN && !(data[at + KIND] & ONE_WAY)) {
            this.crusher = Math.max(this.crusher, data[at + OWNER]) | 0;
          }
        }
      }
      this.box[MIN + axis] += shift;
      this.box[MAX + axis] += shift;
      for (let at = 0; at < end; at += STRIDE) {
        data[at + MIN + axis] += data[at + MOVE + axis];
        data[at + MAX + axis] += data[at + MOVE + axis];
      }
      if (descent > 0) {
        this.findRoom(Y, down);
        this.shift(Y, Math.min(descent, this.room) * down);
      }
    }
  }

  /** How far the slopes would take the box down, or if negative up, while it went this far along x. */
  #dropOver(pixels: number): number {
    const { box, move } = this;
    const start = this.#relative;
    const own = move[X];
    start.set(box);
    move[X] = pixels;
    this.ignores |= MOVING;
    glide(this, X);
    this.ignores &= ~MOVING;
    const drop = (box[MIN + Y] - start[MIN + Y]) * this.down;
    box.set(start);
    move[X] = own;
    return drop;
  }

  /**
   * Goes as far along an axis as `move` asks and the gathered solids allow, and leaves the rest in
   * `move`. Tells whether it was stopped, in which case `edge` and `owner` say by what.
   */
  advance(axis: number): boolean {
    const { move } = this;
    const wanted = move[axis];
    if (wanted === 0) return false;
    if (this.glides && this.nearSlope && (axis === X || this.down === 0)) return glide(this, axis);
    const sign = 2 * +(wanted > 0) - 1;
    this.findRoom(axis, sign);
    const stopped = this.room <= wanted * sign;
    const step = stopped ? this.room * sign : wanted;
    this.shift(axis, step);
    move[axis] -= step;
    return stopped;
  }

  /**
   * For a box that `advance` has just stopped: steps aside if that takes no more than `leeway` and
   * clears the rest of the move, and tells whether it did. It steps only to a side that agrees with
   * `lean` (-1, 0 or 1). If `gradual`, the step is no longer than the rest of the move, and may fall short.
   */
  dodge(axis: number, sign: number, lean: number, gradual: boolean): boolean {
    const { box, move, solids, edge, owner } = this;
    const across = 1 - axis;
    const rest = move[axis] * sign;
    for (let i = 0; i < 4; i++) solids.area[i] = box[i] + (i < MAX ? -1 : 1) * ((i & 1) === axis ? rest : this.leeway);
    solids.gather();
    const { data, end } = solids.found;
    let back = 0;
    let forth = 0;
    for (let at = 0; at < end; at += STRIDE) {
      this.measure(at, axis, sign);
      if (this.gap < -SKIN || this.gap > rest + SKIN || !this.stops(at, axis, sign)) continue;
      back = Math.max(back, box[MAX + across] - data[at + MIN + across]);
      forth = Math.max(forth, data[at + MAX + across] - box[MIN + across]);
    }
    const side = lean || (forth < back ? 1 : -1);
    const needed = side > 0 ? forth : back;
    let step = 0;
    if (needed <= this.leeway + SKIN) {
      this.findRoom(across, side);
      if (this.room >= needed - SKIN) {
        const min = box[MIN + across];
        const max = box[MAX + across];
        this.shift(across, needed * side);
        this.findRoom(axis, sign);
        if (this.room > rest) step = gradual ? Math.min(needed, rest) : needed;
        box[MIN + across] = min + step * side;
        box[MAX + across] = max + step * side;
      }
    }
    this.edge = edge;
    this.owner = owner;
    this.slope = -1;
    return step > 0;
  }
}

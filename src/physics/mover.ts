import { KIND, MAX, MIN, MOVE, ONE_WAY, OWNER, SKIN, STRIDE, WAITING, X, Y } from './rects.js';
import { Sweep } from './sweep.js';

/** A box that moves among solids: carried and pushed by those that move, and stopped by all. */
export class Mover extends Sweep {
  /** By how many pixels the box may step aside to miss a corner. */
  leeway = 0.5;
  /** Set by `ride`: the owner of the solid that squeezed the box against another, or 0. */
  crusher = 0;

  /** Whether anything gathered has moved in this tick. */
  nearMotion(): boolean {
    const { data, end } = this.solids.found;
    for (let at = 0; at < end; at += STRIDE) if (data[at + MOVE + X] || data[at + MOVE + Y]) return true;
    return false;
  }

  /**
   * Replays the moves of the solids nearby, x then y. The box goes along with the one that it stands
   * on, where `down` is the sign of its fall (0 if it has no weight), and gives way to any that runs into it.
   */
  ride(down: number): void {
    const { box, solids } = this;
    for (let i = 0; i < 4; i++) solids.area[i] = box[i] + (i < MAX ? -solids.reach : solids.reach);
    solids.gather();
    const { data, end } = solids.found;
    let carrier = -1;
    for (let at = 0; at < end; at += STRIDE) {
      if (!data[at + MOVE + X] && !data[at + MOVE + Y]) continue;
      for (let i = 0; i < 4; i++) data[at + i] -= data[at + MOVE + (i & 1)];
      const gap = down > 0 ? data[at + MIN + Y] - box[MAX + Y] : box[MIN + Y] - data[at + MAX + Y];
      const underfoot = down !== 0 && Math.abs(gap) <= SKIN && this.stops(at, Y, down);
      if (underfoot && (carrier < 0 || data[at + OWNER] < data[carrier + OWNER])) carrier = at;
    }

    this.crusher = 0;
    for (let axis = X; axis <= Y; axis++) {
      let shift = carrier < 0 ? 0 : data[carrier + MOVE + axis];
      // Three rounds, each looking both ways: give way to what comes nearer; then to all else, which
      // has the last word so that nothing is pushed into a wall; then see what was not given way to.
      for (let pass = 0; pass < 6; pass++) {
        const sign = pass & 1 ? -1 : 1;
        const round = pass >> 1;
        for (let at = 0; at < end; at += STRIDE) {
          const gap = sign > 0 ? data[at + MIN + axis] - box[MAX + axis] : box[MIN + axis] - data[at + MAX + axis];
          const retreat = data[at + MOVE + axis] * sign;
          if (gap < -SKIN || retreat >= 0 !== (round === 1) || !this.stops(at, axis, sign)) continue;
          // What is stacked on the box will be lifted in its turn.
          if (data[at + KIND] === WAITING && axis === Y && sign === -down) continue;
          const room = gap + retreat;
          if (round < 2) shift = Math.min(shift * sign, room) * sign;
          else if (shift * sign > room + SKIN && data[at + KIND] !== ONE_WAY) {
            this.crusher = Math.max(this.crusher, data[at + OWNER]) | 0;
          }
        }
      }
      box[MIN + axis] += shift;
      box[MAX + axis] += shift;
      for (let at = 0; at < end; at += STRIDE) {
        data[at + MIN + axis] += data[at + MOVE + axis];
        data[at + MAX + axis] += data[at + MOVE + axis];
      }
    }
  }

  /**
   * Goes as far along an axis as `move` asks and the gathered solids allow, and leaves the rest in
   * `move`. Tells whether it was stopped, in which case `edge` and `owner` say by what.
   */
  advance(axis: number): boolean {
    const { box, move } = this;
    const wanted = move[axis];
    if (wanted === 0) return false;
    if (axis === Y && this.onlyX) {
      move[X] = 0;
      this.gather();
    }
    const sign = wanted > 0 ? 1 : -1;
    this.findRoom(axis, sign);
    const stopped = this.room <= wanted * sign;
    const step = stopped ? this.room * sign : wanted;
    box[MIN + axis] += step;
    box[MAX + axis] += step;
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
      const gap = sign > 0 ? data[at + MIN + axis] - box[MAX + axis] : box[MIN + axis] - data[at + MAX + axis];
      if (gap < -SKIN || gap > rest + SKIN || !this.stops(at, axis, sign)) continue;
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
        box[MIN + across] += needed * side;
        box[MAX + across] += needed * side;
        this.findRoom(axis, sign);
        if (this.room > rest) step = gradual ? Math.min(needed, rest) : needed;
        box[MIN + across] = min + step * side;
        box[MAX + across] = max + step * side;
      }
    }
    this.edge = edge;
    this.owner = owner;
    return step > 0;
  }
}

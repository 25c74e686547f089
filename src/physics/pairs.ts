/** Pairs of ids, collected in any order and with repeats, then listed in order. It takes linear time and makes no garbage. */
export class Pairs {
  /** After `sort`: first, second, first, second, and so on. Each pair is there once in each direction. */
  list: Int32Array = new Int32Array(64);
  /** The index in `list` past the last pair. */
  end = 0;
  #spare: Int32Array = new Int32Array(64);
  #starts = new Int32Array(64);
  #highest = 0;

  clear(): void {
    this.end = this.#highest = 0;
  }

  add(a: number, b: number): void {
    if (this.end === this.list.length) {
      const larger = new Int32Array(this.end * 2);
      larger.set(this.list);
      this.list = larger;
      this.#spare = new Int32Array(larger.length);
    }
    const { list, end } = this;
    list[end] = list[end + 3] = a;
    list[end + 1] = list[end + 2] = b;
    this.end += 4;
    this.#highest = Math.max(this.#highest, a, b);
  }

  sort(): void {
    if (this.#starts.length < this.#highest + 2) this.#starts = new Int32Array(this.#highest * 2 + 2);
    const { list, end } = this;
    const spare = this.#spare;
    this.#sortBy(1, list, spare);
    this.#sortBy(0, spare, list);
    let kept = 0;
    for (let at = 0; at < end; at += 2) {
      if (kept > 0 && list[at] === list[kept - 2] && list[at + 1] === list[kept - 1]) continue;
      list[kept++] = list[at];
      list[kept++] = list[at + 1];
    }
    this.end = kept;
  }

  /** A stable counting sort by one member of each pair. */
  #sortBy(member: number, from: Int32Array, to: Int32Array): void {
    const { end } = this;
    const starts = this.#starts;
    const highest = this.#highest;
    starts.fill(0, 0, highest + 2);
    for (let at = member; at < end; at += 2) starts[from[at] + 1] += 2;
    for (let id = 0; id < highest; id++) starts[id + 1] += starts[id];
    for (let at = 0; at < end; at += 2) {
      const place = starts[from[at + member]];
      starts[from[at + member]] += 2;
      to[place] = from[at];
      to[place + 1] = from[at + 1];
    }
  }
}

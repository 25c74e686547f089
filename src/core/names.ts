/** This many texts are never forgotten, and the table grows by at least as many between sweeps. */
const KEPT = 8192;

/**
 * Gives each text a number, so that columns can hold text. 0 is the empty text. A number is never given to
 * another text, so a cache that goes by numbers stays right.
 */
export class NameTable {
  /** By number. A sweep replaces the map, so a snapshot that holds the old one keeps its texts. */
  texts = new Map([[0, '']]);
  #ids = new Map([['', 0]]);
  #next = 1;
  #sweepAt = 2 * KEPT;

  idOf(text: string): number {
    let id = this.#ids.get(text);
    if (id === undefined) {
      id = this.#next++;
      this.#ids.set(text, id);
      this.texts.set(id, text);
    }
    return id;
  }

  /** Whether it has grown enough for a sweep, as it does when a label gets a new text on every tick. */
  get isCrowded(): boolean {
    return this.texts.size > this.#sweepAt;
  }

  /** Forgets the later texts that are not needed. */
  sweep(isNeeded: (id: number, text: string) => boolean): void {
    const kept = [...this.texts].filter(([id, text]) => id < KEPT || isNeeded(id, text));
    this.texts = new Map(kept);
    this.#ids = new Map(kept.map(([id, text]) => [text, id]));
    this.#sweepAt = 2 * kept.length;
  }
}

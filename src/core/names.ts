/** Gives each text a small number, so that columns can hold text. 0 is the empty text. Entries are never removed. */
export class NameTable {
  readonly texts: string[] = [''];
  readonly #ids = new Map([['', 0]]);

  idOf(text: string): number {
    let id = this.#ids.get(text);
    if (id === undefined) {
      id = this.texts.push(text) - 1;
      this.#ids.set(text, id);
    }
    return id;
  }
}

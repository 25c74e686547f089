import { checkValues } from './component.js';
import { DEVELOPING } from './developing.js';
import type { Fields, Values } from './field.js';

/** A kind of message between systems. */
export interface EventType<F extends Fields = Fields> {
  readonly name: string;
  readonly fields: F;
  readonly cosmetic: boolean;
}

/** One world's events of one type. */
export interface Events<F extends Fields> {
  /**
   * The events that the running system has not seen yet, oldest first; between ticks, those of the
   * last tick. The objects are reused: copy one to keep it.
   */
  readonly list: readonly Readonly<Values<F>>[];
  /** Sends an event, with defaults for the fields left out. A hot loop may pass nothing and fill in the result. */
  emit(values?: Partial<Values<F>>): Values<F>;
  /** Drops them all, also for the systems that have yet to see them. */
  clear(): void;
}

/**
 * Declares an event. Every running system sees each one exactly once: later systems in this tick,
 * the emitter and earlier ones in the next. A `cosmetic` event, such as a sound, is left out of the
 * hash and outlives a change of scenario.
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineEvent<F extends Fields = Record<never, never>>(
  name: string,
  fields: F = {} as F,
  { cosmetic = false }: { readonly cosmetic?: boolean } = {},
): EventType<F> {
  return { name, fields, cosmetic };
}

type Message = Values<Fields>;

/** An array that keeps its memory when emptied, which `length = 0` on a plain one gives back. */
class Stack<T> {
  readonly items: T[] = [];
  size = 0;

  push(item: T): void {
    this.items[this.size++] = item;
  }
}

/** The live events of one type. Time is counted in turns: each system's place in each tick is one. */
export class EventQueue implements Events<Fields> {
  readonly list: Message[] = [];
  /** For each event in the list, the turn at whose end it is dropped. */
  readonly lastTurns: number[] = [];
  readonly #fresh = new Stack<Message>();
  readonly #spare = new Stack<Message>();
  readonly #defaults: Message;
  /** The same as a list, which is quicker to go through and gives its fractions without allocating. */
  readonly #blanks: readonly (readonly [string, Message[string]])[];
  readonly #references: readonly string[];
  readonly #host: { forbidDrawing(): void; emitted(queue: EventQueue): void };

  constructor(
    readonly type: EventType,
    host: { forbidDrawing(): void; emitted(queue: EventQueue): void },
  ) {
    this.#host = host;
    const fields = Object.entries(type.fields);
    this.#defaults = Object.fromEntries(fields.map(([name, field]) => [name, field.default]));
    this.#blanks = Object.entries(this.#defaults);
    this.#references = fields.filter(([, field]) => field.kind === 'entity').map(([name]) => name);
  }

  emit(values?: Partial<Message>): Message {
    if (DEVELOPING) this.#host.forbidDrawing();
    if (DEVELOPING && values) checkValues(this.type, values);
    const message = this.#spare.size > 0 ? this.#spare.items[--this.#spare.size] : { ...this.#defaults };
    for (const blank of this.#blanks) message[blank[0]] = values?.[blank[0]] ?? blank[1];
    this.#fresh.push(message);
    this.#host.emitted(this);
    return message;
  }

  /** Drops what has been round once by the end of `turn`, and shows what was emitted, until `lastTurn`. */
  advance(turn: number, lastTurn: number): void {
    const { list, lastTurns } = this;
    const fresh = this.#fresh;
    // The oldest is first, so if that stays all do.
    let size = list.length > 0 && lastTurns[0] <= turn ? 0 : list.length;
    for (let index = size; index < list.length; index++) {
      if (lastTurns[index] <= turn) this.#spare.push(list[index]);
      else {
        list[size] = list[index];
        lastTurns[size++] = lastTurns[index];
      }
    }
    for (let index = 0; index < fresh.size; index++) {
      list[size] = fresh.items[index];
      lastTurns[size++] = lastTurn;
    }
    fresh.size = 0;
    // Popping keeps the array's memory.
    while (list.length > size) list.pop();
  }

  clear(): void {
    if (DEVELOPING) this.#host.forbidDrawing();
    this.load([], []);
  }

  /** Replaces the list with copies of these events. */
  load(messages: readonly Message[], lastTurns: readonly number[]): void {
    this.#fresh.size = 0;
    this.list.length = 0;
    messages.forEach((message, index) => {
      this.list.push({ ...this.#defaults, ...message });
      this.lastTurns[index] = lastTurns[index];
    });
  }

  /** Sets references to entities that are gone to 0. */
  clearStaleReferences(alive: Uint8Array): void {
    for (const key of this.#references) {
      for (const message of this.list) if (!alive[message[key] as number]) message[key] = 0;
    }
  }
}

import { DEVELOPING } from '../developing.js';
import { checkValues } from '../entities/component.js';
import type { Fields, Values } from '../entities/field.js';
import type { WorldClock } from './clock.js';
import type { Events, EventType } from './event.js';

type Message = Values<Fields>;

/** What a queue needs of its schedule. */
export interface EventHost {
  readonly visibleFrom: number;
  horizon(clock: WorldClock, slot: number): number;
  forbidDrawing(): void;
  emitted(queue: EventQueue): void;
}

/** An array that keeps its memory when emptied, which `length = 0` on a plain one gives back. */
class Stack<T> {
  readonly items: T[] = [];
  size = 0;

  push(item: T): void {
    this.items[this.size++] = item;
  }
}

/** The live events of one type. Each lasts until its sender's clock and the play clock have both gone round. */
export class EventQueue implements Events<Fields> {
  /** The end of `live` that shows now. */
  readonly list: Message[] = [];
  /** Oldest first, each with the turn in which it was sent and the clock of its sender. */
  readonly live: Message[] = [];
  readonly turns: number[] = [];
  readonly senders: WorldClock[] = [];
  readonly #fresh = new Stack<Message>();
  readonly #spare = new Stack<Message>();
  readonly #defaults: Message;
  /** The same as a list, which is quicker to go through and gives its fractions without allocating. */
  readonly #blanks: readonly (readonly [string, Message[string]])[];
  readonly #references: readonly string[];
  readonly #host: EventHost;

  constructor(
    readonly type: EventType,
    host: EventHost,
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

  clear(): void {
    if (DEVELOPING) this.#host.forbidDrawing();
    this.#fresh.size = this.live.length = this.list.length = 0;
  }

  get oldestTurn(): number {
    return this.live.length > 0 ? this.turns[0] : Infinity;
  }

  /** Makes live what was emitted in a turn. */
  publish(turn: number, sender: WorldClock): void {
    const fresh = this.#fresh;
    for (let index = 0; index < fresh.size; index++) this.add(fresh.items[index], turn, sender);
    fresh.size = 0;
  }

  /** Makes an event live, after all the others. */
  add(message: Message, turn: number, sender: WorldClock): void {
    this.turns[this.live.length] = turn;
    this.senders[this.live.length] = sender;
    this.live.push(message);
    if (turn >= this.#host.visibleFrom) this.list.push(message);
  }

  /** Drops what the play clock, whose horizon is given, and its sender's have both seen by the end of a slot. */
  expire(horizon: number, slot: number): void {
    const { live, turns, senders } = this;
    let size = 0;
    for (let index = 0; index < live.length; index++) {
      if (turns[index] <= horizon && turns[index] <= this.#host.horizon(senders[index], slot)) {
        this.#spare.push(live[index]);
      } else {
        live[size] = live[index];
        turns[size] = turns[index];
        senders[size++] = senders[index];
      }
    }
    // Popping keeps the array's memory.
    while (live.length > size) live.pop();
    this.show();
  }

  /** Brings `list` up to date. */
  show(): void {
    const { list, live, turns } = this;
    let first = live.length;
    while (first > 0 && turns[first - 1] >= this.#host.visibleFrom) first--;
    for (let index = first; index < live.length; index++) list[index - first] = live[index];
    while (list.length > live.length - first) list.pop();
  }

  /** Sets references to entities that are gone to 0. */
  clearStaleReferences(alive: Uint8Array): void {
    for (const key of this.#references) {
      for (const message of this.live) if (!alive[message[key] as number]) message[key] = 0;
    }
  }
}

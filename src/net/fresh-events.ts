import type { Fields, Values } from '../core/entities/field.js';
import type { EventType } from '../core/time/event.js';
import type { World } from '../world/world.js';

type Message = Values<Fields>;

/** An event that a correction moves by up to this many ticks is still the same event. */
const DRIFT = 8;
/** The most events of one type that wait to be taken. Older ones are dropped. */
const MOST_UNREAD = 4096;

/** An event that was given out. It is `undone` from a rollback past it until a later run sends it again. */
interface Given {
  tick: number;
  undone: boolean;
}

/** A sound or a burst is known by its name, wherever a correction puts it. */
function identityOf(type: EventType, message: Message): string {
  const keys = Object.keys(type.fields).filter((key) => !('name' in type.fields && (key === 'x' || key === 'y')));
  return `${type.name} ${keys.map((key) => message[key])}`;
}

/** Lets each cosmetic event through once, however often its tick is run. */
export class FreshEvents {
  /** Those let through since it was last cleared, by the name of their type. */
  readonly latest = new Map<string, Message[]>();
  readonly #unread = new Map<string, Message[]>();
  readonly #given = new Map<string, Given[]>();

  /** Call it after each tick. */
  collect(world: World): void {
    const { schedule, tick } = world;
    for (const { type, list } of schedule.queues) {
      if (!type.cosmetic) continue;
      for (const message of list)
        if (this.#isNew(identityOf(type, message), tick)) this.#keep(type.name, { ...message });
    }
  }

  /** Notes that the ticks after this one are to be run again. */
  undo(tick: number): void {
    for (const all of this.#given.values()) for (const given of all) given.undone ||= given.tick > tick;
  }

  /** Forgets what no tick after this one can repeat. */
  settle(tick: number): void {
    for (const [identity, all] of this.#given) {
      const kept = all.filter((given) => given.tick + (given.undone ? DRIFT : 0) > tick);
      if (kept.length > 0) this.#given.set(identity, kept);
      else this.#given.delete(identity);
    }
  }

  /** The events of a type that have not been taken yet. */
  take(name: string): Message[] {
    return this.#unread.get(name)?.splice(0).slice(-MOST_UNREAD) ?? [];
  }

  #isNew(identity: string, tick: number): boolean {
    const all = listIn(this.#given, identity);
    const same = all.find((given) => given.undone && Math.abs(given.tick - tick) <= DRIFT);
    if (same) Object.assign(same, { tick, undone: false });
    else all.push({ tick, undone: false });
    return !same;
  }

  #keep(name: string, message: Message): void {
    listIn(this.latest, name).push(message);
    const unread = listIn(this.#unread, name);
    if (unread.push(message) >= 2 * MOST_UNREAD) unread.splice(0, MOST_UNREAD);
  }
}

function listIn<T>(lists: Map<string, T[]>, key: string): T[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}

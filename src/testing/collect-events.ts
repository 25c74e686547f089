import type { Fields, Values } from '../core/entities/field.js';
import type { EventType } from '../core/time/event.js';
import type { World } from '../world/world.js';

/** A list that grows by a copy of each event of this type that systems emit from now on. */
export function collectEvents<F extends Fields>(world: World, type: EventType<F>): Values<F>[] {
  const collected: Values<F>[] = [];
  const events = world.events(type);
  // A change of scenario drops pending events, so they are taken before it.
  world.watchers.push({ afterSystems: () => collected.push(...events.list.map((event) => ({ ...event }))) });
  return collected;
}

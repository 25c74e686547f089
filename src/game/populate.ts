import { Kind, Persistent } from '../components/identity.js';
import { Position } from '../components/space.js';
import type { PlacedObject } from '../content/scenario.js';
import type { Part } from '../core/component.js';
import type { Entity } from '../core/entity.js';
import { unknown } from '../core/suggest.js';
import type { World } from './world.js';

/**
 * Spawns the current scenario's objects. A persistent entity that came along takes the place of
 * the first object of its type, and then moves to the object whose id is `at`, if that is given.
 */
export function populate(world: World, at?: string): void {
  const { objects, name } = world.stage;
  const travellers = [...world.query(Persistent, Position, Kind).entities];
  const unplaced = [...travellers];
  const ids = new Map<string, Entity>();
  const overrides: [object: PlacedObject, entity: Entity][] = [];

  function explain(object: PlacedObject, action: () => void): void {
    try {
      action();
    } catch (cause) {
      const place = `Scenario "${name}", "${object.type}" at ${object.x}, ${object.y}`;
      throw new Error(`${place}: ${(cause as Error).message}`, { cause });
    }
  }

  const find = (id: string): Entity => ids.get(id) ?? unknown('object with the id', id, ids.keys());

  /** In a scenario, an entity field holds another object's id. */
  function linked({ component, values }: Part): Part {
    const entries = Object.entries(values).map(([key, value]) => {
      const isId = typeof value === 'string' && component.fields[key]?.kind === 'entity';
      return [key, isId ? (value && find(value)) || 0 : value];
    });
    return { component, values: Object.fromEntries(entries) };
  }

  for (const object of objects) {
    explain(object, () => {
      const place = Position({ x: object.x, y: object.y });
      const index = unplaced.findIndex((traveller) => world.typeOf(traveller) === object.type);
      const entity = index < 0 ? world.spawn(object.type) : unplaced.splice(index, 1)[0];
      world.add(entity, place);
      if (index < 0) overrides.push([object, entity]);
      if (object.id !== undefined) ids.set(object.id, entity);
    });
  }
  for (const [object, entity] of overrides) {
    explain(object, () => world.add(entity, world.types.namedParts(object).map(linked)));
  }
  if (!at) return;
  const entrance = world.get(find(at), Position);
  for (const traveller of travellers) world.set(traveller, Position, entrance);
}

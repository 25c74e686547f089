import { Position } from '../../components/bodies/space.js';
import { Id, Kind, Persistent } from '../../components/identity.js';
import type { PlacedObject } from '../../content/scenario.js';
import { DEVELOPING } from '../../core/developing.js';
import type { Part } from '../../core/entities/component.js';
import type { Entity } from '../../core/entities/entity.js';

import { explained, unknown } from '../../core/suggest.js';
import type { World } from '../world.js';

/**
 * Spawns the current scenario's objects. A persistent entity that came along takes the place of
 * the first object of its type, and then moves to the object whose id is `at`, if that is given.
 */
export function populate(world: World, at?: string): void {
  const travellers = world.query(Persistent, Position, Kind).entities.slice();
  for (const entity of world.query(Id).entities.slice()) world.remove(entity, Id);
  const ids = placeObjects(world, world.stage.objects, travellers.slice());
  if (!at) return;
  const entrance = ids.get(at) ?? unknown(`object in "${world.scenario}" with the id`, at, ids.keys());
  for (const traveller of travellers) world.set(traveller, Position, world.get(entrance, Position));
}

/** Spawns objects, or uses up `standIns` of their types. Returns the entities by their objects' ids. */
export function placeObjects(
  world: World,
  objects: readonly PlacedObject[],
  standIns: Entity[] = [],
): Map<string, Entity> {
  const ids = new Map<string, Entity>();
  const spawned: [object: PlacedObject, entity: Entity][] = [];
  const placing = ({ type, x, y }: PlacedObject, action: () => void): void =>
    DEVELOPING ? explained(`Scenario "${world.scenario}", "${type}" at ${x}, ${y}`, action) : action();

  /** In a scenario, an entity field holds another object's id. */
  function linked({ component, values }: Part): Part {
    const entries = Object.entries(values).map(([key, id]) => {
      if (typeof id !== 'string' || component.fields[key]?.kind !== 'entity') return [key, id];
      if (DEVELOPING && id !== '' && !ids.has(id) && !world.stage.objects.some((object) => object.id === id)) {
        unknown('object with the id', id, ids.keys());
      }
      return [key, ids.get(id) ?? 0];
    });
    return { component, values: Object.fromEntries(entries) };
  }

  for (const object of objects) {
    placing(object, () => {
      const index = standIns.findIndex((standIn) => world.typeOf(standIn) === object.type);
      const entity = index < 0 ? world.spawn(object.type) : standIns.splice(index, 1)[0];
      world.add(entity, Position({ x: object.x, y: object.y }), Id({ name: world.stage.ids.get(object) }));
      if (index < 0) spawned.push([object, entity]);
      if (object.id !== undefined) ids.set(object.id, entity);
    });
  }
  for (const [object, entity] of spawned) {
    placing(object, () => world.add(entity, world.types.namedParts(object).map(linked)));
  }
  return ids;
}

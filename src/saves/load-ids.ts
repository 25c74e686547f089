import { Position } from '../components/bodies/space.js';
import { Id } from '../components/identity.js';
import type { Entity } from '../core/entities/entity.js';
import type { World } from '../world/world.js';

/**
 * Gives the entities of a format 1 save the ids of their scenario's objects, or else `rooms` and `checkpoints` would take
 * all of those for gone. One that is still in its place is known by that. The others go in order, by type.
 */
export function inferIds(world: World): void {
  const unclaimed = new Map(Array.from(world.stage.ids, ([object, id]) => [id, object]));
  const placed = world.query(Position).entities;

  function claim(keyOf: (type: string, place: { x: number; y: number }) => string): void {
    const waiting = new Map<string, Entity[]>();
    for (const e of placed.filter((one) => !world.idOf(one)).reverse()) {
      const key = keyOf(world.typeOf(e), world.get(e, Position));
      if (!waiting.get(key)?.push(e)) waiting.set(key, [e]);
    }
    for (const [id, object] of unclaimed) {
      const e = waiting.get(keyOf(object.type, object))?.pop();
      if (!e) continue;
      world.add(e, Id({ name: id }));
      unclaimed.delete(id);
    }
  }

  claim((type, { x, y }) => `${type}@${x},${y}`);
  claim((type) => type);
}

import { added } from '../core/added.js';
import { defineComponent } from '../core/entities/component.js';
import type { Entity } from '../core/entities/entity.js';
import { f64 } from '../core/entities/field.js';
import { defineResource } from '../core/resource.js';
import type { World } from '../world/world.js';

const Handle = added(defineComponent('foxglow/handle', { value: f64(0, { runtime: true }) }));
const Handles = added(defineResource('foxglow/handles', { issued: 0 }, { persistent: true }));

/** More than any entity's id. */
const STRIDE = 0x800000;

/** Numbers by which a resource can refer to entities. An id would come to mean whatever is spawned next in its place. */
export interface Handles {
  of(entity: Entity): number;
  /** 0 once it is gone. */
  entity(handle: number): Entity;
}

export function handlesOf(world: World): Handles {
  const { value } = world.store(Handle);
  const count = world.resource(Handles);
  return {
    of(entity) {
      if (!world.exists(entity)) return 0;
      if (!world.has(entity, Handle)) world.add(entity, Handle({ value: ++count.issued * STRIDE + entity }));
      return value[entity];
    },
    entity(handle) {
      const entity: Entity = handle % STRIDE;
      return value[entity] === handle && world.exists(entity) ? entity : 0;
    },
  };
}

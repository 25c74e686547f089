import { type Component, defineComponent } from '../core/entities/component.js';
import type { Fields } from '../core/entities/field.js';
import type { Resource } from '../core/resource.js';
import type { World } from '../world/world.js';

/**
 * A standard component if the world uses it, and else a double that no entity has. A game that does without
 * one may give its name to a component of its own, so a tool must not bring the standard one into the world.
 */
export function standard<F extends Fields>(world: World, component: Component<F>): Component<F> {
  if (world.uses(component)) return component;
  const name = `unused ${component.name}`;
  return (
    (world.entities.tables.get(name)?.component as Component<F> | undefined) ?? defineComponent(name, component.fields)
  );
}

/** Likewise a standard resource's value, or else its starting value, which is only to be read. */
export function standardResource<T extends object>(world: World, resource: Resource<T>): T {
  return world.uses(resource) ? world.resource(resource) : resource.initial;
}

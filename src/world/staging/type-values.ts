import type { AnyComponent, Component } from '../../core/entities/component.js';
import type { Fields, Values } from '../../core/entities/field.js';
import type { World } from '../world.js';

/**
 * A component's values in an object type, inherited ones and defaults included, without spawning one: the price
 * of a tower, say. Gives `undefined` if the type lacks the component, or its name is empty, as for an untyped entity.
 */
export function typeValues<F extends Fields>(
  world: World,
  type: string,
  component: Component<F>,
): Values<F> | undefined {
  const parts = type ? world.types.partsOf(type, world.stage.legend) : [];
  const brings = (other: AnyComponent): boolean => other === component || other.needs.some(brings);
  if (!parts.some((part) => brings(part.component))) return undefined;
  const values: Record<string, unknown> = {};
  for (const name in component.fields) {
    values[name] = component.fields[name].default;
    for (const part of parts) if (part.component === component) values[name] = part.values[name] ?? values[name];
  }
  return values as Values<F>;
}

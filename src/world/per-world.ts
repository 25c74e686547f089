import type { World } from './world.js';

/** Makes a function that gives each world one value of its own, made on first use. */
export function perWorld<T>(make: (world: World) => T): (world: World) => T {
  const values = new WeakMap<World, T>();
  return (world) => values.get(world) ?? (values.set(world, make(world)).get(world) as T);
}

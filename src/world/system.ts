import { DEVELOPING } from '../core/developing.js';
import type { Params, Tunables } from '../core/params.js';
import { unknown } from '../core/suggest.js';
import type { Frame } from '../render/frame.js';
import type { World } from './world.js';

interface Named<P extends Tunables> {
  /** Unique in a game. It prefixes the parameters' names, as in `wind.strength`. */
  readonly name: string;
  readonly params?: P;
}

/** A system that changes the world once each tick. */
export interface TickSystem extends Named<Tunables> {
  readonly kind: 'tick';
  setup(world: World, params: Params<Tunables>): () => void;
}

/** A system that draws once for each displayed frame, and changes nothing. */
export interface DrawingSystem extends Named<Tunables> {
  readonly kind: 'drawing';
  setup(world: World, params: Params<Tunables>): (frame: Frame) => void;
}

/** A system of either kind. */
export type System = TickSystem | DrawingSystem;

/** A system, or lists of them to any depth, in running order. */
export type Systems = System | readonly Systems[];

/** What `defineSystem` takes: a name, parameters, and either `setup` or `update`. */
export type SystemDefinition<P extends Tunables> = Named<P> &
  (
    | {
        /**
         * Runs once for each world: fetch stores, queries and events here, and return the function for each tick.
         * Keep nothing in the closure that could not be rebuilt from the world.
         */
        setup(world: World, params: Params<P>): () => void;
      }
    | {
        /** Runs on each tick. List the components that only this uses in the game's `components`. */
        update(world: World, params: Params<P>): void;
      }
  );

/** What `defineDrawing` takes: a name, parameters, and either `setup` or `draw`. */
export type DrawingDefinition<P extends Tunables> = Named<P> &
  (
    | {
        /** Runs once for each world, and returns the function for each frame. */
        setup(world: World, params: Params<P>): (frame: Frame) => void;
      }
    | {
        /** Runs for each frame. */
        draw(frame: Frame, world: World, params: Params<P>): void;
      }
  );

/** Declares a system that runs once each tick, at its place in the game's list. */
/* @__NO_SIDE_EFFECTS__ */
export function defineSystem<P extends Tunables = Record<never, never>>(definition: SystemDefinition<P>): TickSystem {
  const setup = (world: World, params: Params<P>): (() => void) =>
    'setup' in definition ? definition.setup(world, params) : () => definition.update(world, params);
  return { kind: 'tick', name: definition.name, params: definition.params, setup };
}

/** Declares a system that draws, on top of what the drawing systems before it drew. */
/* @__NO_SIDE_EFFECTS__ */
export function defineDrawing<P extends Tunables = Record<never, never>>(
  definition: DrawingDefinition<P>,
): DrawingSystem {
  const setup = (world: World, params: Params<P>): ((frame: Frame) => void) =>
    'setup' in definition ? definition.setup(world, params) : (frame) => definition.draw(frame, world, params);
  return { kind: 'drawing', name: definition.name, params: definition.params, setup };
}

/** Nested systems as one list. */
export function flattenSystems(systems: Systems): System[] {
  if (DEVELOPING && !Array.isArray(systems) && !(systems as System | undefined)?.kind) {
    throw new Error(
      `A list of systems holds something else (${typeof systems}); make each with defineSystem or defineDrawing`,
    );
  }
  return 'kind' in systems ? [systems] : systems.flatMap(flattenSystems);
}

/**
 * A copy of a list in which others stand where one system did. Give `[]` to remove it, or
 * `[gravity, wind]` to put one of your own after it.
 */
export function replaceSystem(systems: Systems, replaced: System, replacement: Systems): System[] {
  const list = flattenSystems(systems);
  if (DEVELOPING) {
    const names = list.map((system) => system.name);
    if (!names.includes(replaced.name)) unknown('system', replaced.name, names);
  }
  return list.flatMap((system) => (system.name === replaced.name ? flattenSystems(replacement) : system));
}

/** The same systems, each skipped while the condition is false. A skipped system misses the events of that tick. */
export function runIf(condition: (world: World) => boolean, systems: Systems): System[] {
  return flattenSystems(systems).map((system) => {
    const setup = (world: World, params: Params<Tunables>): ((frame: Frame) => void) => {
      const run = system.setup(world, params);
      return (frame) => {
        if (condition(world)) run(frame);
      };
    };
    return { ...system, setup } as System;
  });
}

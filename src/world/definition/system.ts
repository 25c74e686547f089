import type { Params, Tunables } from '../../core/params.js';
import type { Frame } from '../../render/frame.js';
import type { World } from '../world.js';
import type { Actions } from './actions.js';

/** What every kind of system declares. */
export interface SystemBase<P extends Tunables> {
  /** Unique in a game. It prefixes the parameters' names, as in `wind.strength`. */
  readonly name: string;
  /** Each is declared with `tunable`. `setup` gets their live values. */
  readonly params?: P;
  /** Actions that it reads, with their default controls. A game's own action of that name rebinds it. */
  readonly actions?: Actions;
  /** The clock that it runs on, such as `ui` for one that goes on during a pause. Default `play`. */
  readonly clock?: string;
  /** @internal Whether that clock is paused as each scenario begins. */
  readonly startsPaused?: boolean;
  /** Where `addSystems` puts it: after the system of this name, or the first of these that is present. `*` is all. */
  readonly after?: string | readonly string[];
  /** Likewise, before that system. Give one of the two, or neither to go last. */
  readonly before?: string | readonly string[];
  /** Systems that `addSystems` adds ahead of it, unless they are there already. */
  readonly needs?: Systems;
}

/** A system that changes the world once each tick. */
export interface TickSystem extends SystemBase<Tunables> {
  /** Tells it from a `DrawingSystem`. */
  readonly kind: 'tick';
  /** Runs once for each world, and returns the function for each tick. */
  setup(world: World, params: Params<Tunables>): () => void;
}

/** A system that draws once for each displayed frame, and changes nothing. */
export interface DrawingSystem extends SystemBase<Tunables> {
  /** Tells it from a `TickSystem`. */
  readonly kind: 'drawing';
  /** Runs once for each world, and returns the function for each frame. */
  setup(world: World, params: Params<Tunables>): (frame: Frame) => void;
}

/** A system of either kind. */
export type System = TickSystem | DrawingSystem;

/** A system, or lists of them to any depth, in running order. */
export type Systems = System | readonly Systems[];

/** What `defineSystem` takes: a name, parameters, and either `setup` or `update`. */
export type SystemDefinition<P extends Tunables> = SystemBase<P> &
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
export type DrawingDefinition<P extends Tunables> = SystemBase<P> &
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
  return { kind: 'tick', ...baseOf(definition), setup };
}

/** Declares a system that draws, on top of what the drawing systems before it drew. */
/* @__NO_SIDE_EFFECTS__ */
export function defineDrawing<P extends Tunables = Record<never, never>>(
  definition: DrawingDefinition<P>,
): DrawingSystem {
  const setup = (world: World, params: Params<P>): ((frame: Frame) => void) =>
    'setup' in definition ? definition.setup(world, params) : (frame) => definition.draw(frame, world, params);
  return { kind: 'drawing', ...baseOf(definition), setup };
}

function baseOf({ name, params, actions, clock, after, before, needs }: SystemBase<Tunables>): SystemBase<Tunables> {
  return { name, params, actions, clock, after, before, needs };
}

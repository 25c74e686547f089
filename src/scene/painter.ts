import type { Entity } from '../core/entities/entity.js';
import type { Params, Tunables } from '../core/params.js';
import type { Frame } from '../render/frame.js';
import { type DrawingSystem, defineDrawing } from '../world/definition/system.js';
import type { World } from '../world/world.js';

/** Draws an entity whose position is at `x`, `y` on the screen. It is called even when that is out of sight. */
export type Paint = (frame: Frame, entity: Entity, x: number, y: number) => void;

/** What `definePainter` takes. */
export interface PainterDefinition<P extends Tunables> {
  /** What a sprite's `paint` field holds to be drawn by it. */
  readonly name: string;
  /** Its tunable parameters, as a system has them. */
  readonly params?: P;
  /** Runs once for each world, and returns the paint function. */
  setup(world: World, params: Params<P>): Paint;
}

/** Each world's paint functions, by name. */
export const painters = /* @__PURE__ */ new WeakMap<World, Record<string, Paint>>();

/** Declares a way to draw entities by code, sorted with the rest of the scene. List it anywhere among the systems. */
/* @__NO_SIDE_EFFECTS__ */
export function definePainter<P extends Tunables = Record<never, never>>(painter: PainterDefinition<P>): DrawingSystem {
  return defineDrawing({
    name: painter.name,
    params: painter.params,
    setup(world, params) {
      painters.set(world, { ...painters.get(world), [painter.name]: painter.setup(world, params) });
      return () => {};
    },
  });
}

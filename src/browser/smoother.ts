import { Position, Velocity } from '../components/bodies/space.js';
import type { Table } from '../core/entities/table.js';
import type { Frame } from '../render/frame.js';
import type { World } from '../world/world.js';

/** A move in one tick that is this many pixels longer than the velocity explains is a teleport. */
const TELEPORT = 8;
/** Likewise for the camera, as a share of the screen's width. */
const CUT = 0.25;

/** Draws a world as it was part of the way through its latest tick, for displays that do not keep step with ticks. */
export class Smoother {
  readonly #table: Table;
  /** For x and for y. `before` is NaN for an entity that the latest tick made. */
  readonly #axes;
  readonly #cameraBefore = { x: 0, y: 0 };
  #end = 0;
  #tick = NaN;
  #epoch = NaN;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    const { entities } = world;
    const table = entities.table(Position);
    this.#table = table;
    this.#axes = (['x', 'y'] as const).map((axis) => ({
      now: table.store[axis],
      before: new Float64Array(table.present.length),
      exact: new Float64Array(table.present.length),
      speed: entities.tables.get(Velocity.name)?.store[axis],
    }));
    // An id can be freed and taken again within one tick.
    const { onDespawned } = entities;
    entities.onDespawned = () => {
      onDespawned?.();
      this.#forgetAbsent();
    };
  }

  /** Call it just before a tick. */
  remember(): void {
    this.#tick = this.#world.tick + 1;
    // What was remembered holds for as long as slow motion takes to show the latest tick.
    if (this.#epoch === this.#world.epoch && this.#world.schedule.play.skipsNext) return;
    this.#end = this.#table.end;
    for (const { now, before } of this.#axes) before.set(now.subarray(0, this.#end));
    this.#forgetAbsent();
    this.#cameraBefore.x = this.#camera.x;
    this.#cameraBefore.y = this.#camera.y;
    this.#epoch = this.#world.epoch;
  }

  /** Draws with positions and camera moved part of a step into the past, and leaves the state exactly as it was. */
  draw(stepsBack: number): Frame {
    const world = this.#world;
    const { phase, rate } = world.schedule.play.state;
    const back = Math.max(0, 1 - phase - rate * (1 - stepsBack));
    const axes = this.#axes;
    const end = this.#end;
    const camera = this.#camera;
    const cameraBefore = this.#cameraBefore;
    if (back === 0 || world.tick !== this.#tick || world.epoch !== this.#epoch) return world.draw();
    const [{ now: xs, before: oldXs, speed: speedX }, { now: ys, before: oldYs, speed: speedY }] = axes;
    const { dt } = world;
    const { present } = this.#table;
    const { x, y } = camera;
    for (const { now, exact } of axes) exact.set(now.subarray(0, end));
    for (let e = 1; e < end; e++) {
      const dx = oldXs[e] - xs[e];
      const dy = oldYs[e] - ys[e];
      const explained = speedX && speedY ? (Math.abs(speedX[e]) + Math.abs(speedY[e])) * dt : 0;
      if (present[e] && Math.abs(dx) + Math.abs(dy) < explained + TELEPORT) {
        xs[e] += dx * back;
        ys[e] += dy * back;
      }
    }
    if (Math.abs(cameraBefore.x - x) + Math.abs(cameraBefore.y - y) < world.game.screen.width * CUT) {
      camera.x += (cameraBefore.x - x) * back;
      camera.y += (cameraBefore.y - y) * back;
    }
    try {
      return world.draw();
    } finally {
      for (const { now, exact } of axes) now.set(exact.subarray(0, end));
      camera.x = x;
      camera.y = y;
    }
  }

  /** Found by name, since asking for the resource would add it to a game that has none. */
  get #camera(): { x: number; y: number } {
    const { ownView, resources } = this.#world;
    return (ownView ?? resources.entries.get('camera')?.value ?? this.#cameraBefore) as { x: number; y: number };
  }

  #forgetAbsent(): void {
    const { present } = this.#table;
    const { before } = this.#axes[0];
    for (let e = 1; e < this.#end; e++) if (!present[e]) before[e] = NaN;
  }
}

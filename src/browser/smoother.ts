import { Position, Velocity } from '../components/space.js';
import type { Table } from '../core/table.js';
import type { World } from '../game/world.js';
import type { Frame } from '../render/frame.js';

/** A move in one tick that is this many pixels longer than the velocity explains is a teleport. */
const TELEPORT = 8;
/** Likewise for the camera, as a share of the screen's width. */
const CUT = 0.25;

/** Draws a world as it was part of the way through its latest tick, for displays that do not keep step with ticks. */
export class Smoother {
  private readonly table: Table;
  /** For x and for y. `before` is NaN for an entity that the latest tick made. */
  private readonly axes;
  private readonly cameraBefore = { x: 0, y: 0 };
  private end = 0;
  private tick = NaN;
  private epoch = NaN;

  constructor(private readonly world: World) {
    const { entities } = world;
    const table = entities.table(Position);
    this.table = table;
    this.axes = (['x', 'y'] as const).map((axis) => ({
      now: table.store[axis],
      before: new Float64Array(table.present.length),
      exact: new Float64Array(table.present.length),
      speed: entities.tables.get(Velocity.name)?.store[axis],
    }));
    // An id can be freed and taken again within one tick.
    const { onDespawned } = entities;
    entities.onDespawned = () => {
      onDespawned?.();
      this.forgetAbsent();
    };
  }

  /** Call it just before a tick. */
  remember(): void {
    this.end = this.table.end;
    for (const { now, before } of this.axes) before.set(now.subarray(0, this.end));
    this.forgetAbsent();
    this.cameraBefore.x = this.camera.x;
    this.cameraBefore.y = this.camera.y;
    this.tick = this.world.tick + 1;
    this.epoch = this.world.epoch;
  }

  /** Draws with positions and camera moved `back` of a tick into the past, and leaves the state exactly as it was. */
  draw(back: number): Frame {
    const { world, axes, end, camera, cameraBefore } = this;
    if (back === 0 || world.tick !== this.tick || world.epoch !== this.epoch) return world.draw();
    const [across, down] = axes;
    const { present } = this.table;
    const { x, y } = camera;
    for (const { now, exact } of axes) exact.set(now.subarray(0, end));
    for (let e = 1; e < end; e++) {
      const dx = across.before[e] - across.now[e];
      const dy = down.before[e] - down.now[e];
      const explained = (Math.abs(across.speed?.[e] ?? 0) + Math.abs(down.speed?.[e] ?? 0)) * world.dt;
      if (present[e] && Math.abs(dx) + Math.abs(dy) < explained + TELEPORT) {
        across.now[e] += dx * back;
        down.now[e] += dy * back;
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
  private get camera(): { x: number; y: number } {
    return (this.world.resources.entries.get('camera')?.value ?? this.cameraBefore) as { x: number; y: number };
  }

  private forgetAbsent(): void {
    const { present } = this.table;
    const { before } = this.axes[0];
    for (let e = 1; e < this.end; e++) if (!present[e]) before[e] = NaN;
  }
}

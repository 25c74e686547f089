import { Position } from '../../components/space.js';
import type { Entity } from '../../core/entity.js';
import { Recording } from '../../saves/replay-recording.js';
import { applyEdit, type Edit } from '../../world/edit.js';
import type { Snapshot } from '../../world/snapshot.js';
import type { Watcher } from '../../world/watcher.js';
import type { World } from '../../world/world.js';
import { adoptTuning, type Tuning, tuningOf } from './tuning.js';

/** The state after a tick, before that tick's edits, with the tuning that held then. */
interface Keyframe {
  readonly snapshot: Snapshot;
  readonly tuning: Tuning;
  readonly bytes: number;
}

const KEPT_SECONDS = 120;
const MAX_BYTES = 32 * 1024 * 1024;
/** A generous guess at a snapshot's resources, events and bookkeeping. */
const BYTES_BESIDE_COLUMNS = 16 * 1024;
const SHORTEST_GAP = 20;

/**
 * Lets a world go back in time. It keeps keyframes and the recorded input, and gets to any tick
 * by playing on from a keyframe in a second world, under the tuning of that time. The live world
 * takes only the state, so its own tuning outlives a rewind.
 */
export class History {
  private recording!: Recording;
  private keyframes: Keyframe[] = [];
  /** Ticks between keyframes. It doubles when they would not fit in memory. */
  private gap = SHORTEST_GAP;
  /** Edits made while in the past. They count if play resumes from there. */
  private pending: Edit[] = [];
  private isSeeking = false;
  private spare: World | undefined;

  private readonly watcher: Watcher = {
    beforeTick: () => {
      if (this.isInPast) this.branch();
      this.recording.beforeTick();
    },
    afterTick: () => {
      this.recording.afterTick();
      if (this.world.tick % this.gap === 0) this.addKeyframe();
    },
    edited: (edit) => (this.isInPast ? this.pending.push(edit) : this.recording.addEdit(edit)),
    restored: () => this.isSeeking || this.restart(),
  };

  constructor(readonly world: World) {
    this.restart();
    world.watchers.push(this.watcher);
  }

  /** The earliest tick that can be gone back to. */
  get first(): number {
    return this.keyframes[0].snapshot.tick;
  }

  /** The latest tick that was played. */
  get last(): number {
    return this.recording.endTick;
  }

  get isInPast(): boolean {
    return this.world.tick < this.last;
  }

  /** The memory that the keyframes take. */
  get bytes(): number {
    return this.keyframes.reduce((sum, keyframe) => sum + keyframe.bytes, 0);
  }

  /** Puts the world in its state at a tick. The future stays until the world is stepped. */
  seek(tick: number): void {
    // Tuning is kept for good; a change to an entity belongs to the moment that is being left.
    for (const edit of this.pending.splice(0)) if (edit.kind !== 'field') this.recording.addEdit(edit);
    const target = Math.max(this.first, Math.min(Math.round(tick), this.last));
    const spare = this.playTo(target);
    for (const [at, edit] of this.recording.edits) {
      if (at > spare.tick && edit.kind !== 'field') applyEdit(spare, edit);
    }
    this.isSeeking = true;
    this.world.restore(spare.snapshot());
    this.isSeeking = false;
  }

  /**
   * Where an entity would be on each coming tick, under the recorded input and the present tuning.
   * It ends with the entity or its scenario; past the recording, the last input goes on.
   */
  trail(entity: Entity, ticks: number): { x: number; y: number }[] {
    const { world } = this;
    const spare = this.spareAt(world.snapshot(), tuningOf(world));
    const { x, y } = spare.store(Position);
    const type = world.typeOf(entity);
    const points = [];
    const isSame = (): boolean =>
      spare.enteredAt === world.enteredAt && spare.has(entity, Position) && spare.typeOf(entity) === type;
    while (points.length <= ticks && isSame()) {
      points.push({ x: x[entity], y: y[entity] });
      if (!this.tryStep(spare)) break;
    }
    return points;
  }

  /** The replay of everything since the recording began, up to the latest tick. */
  replay(): string {
    return this.recording.toText(this.isInPast ? this.playTo(this.last) : this.world);
  }

  dispose(): void {
    this.world.watchers.splice(this.world.watchers.indexOf(this.watcher), 1);
  }

  private restart(): void {
    this.recording = new Recording(this.world);
    this.keyframes = [];
    this.pending = [];
    this.gap = SHORTEST_GAP;
    this.addKeyframe();
  }

  /** Play resumes from the past: what came after is forgotten. */
  private branch(): void {
    const { tick } = this.world;
    this.recording.truncate(tick);
    this.keyframes = this.keyframes.filter(({ snapshot }) => snapshot.tick <= tick);
    for (const edit of this.pending.splice(0)) this.recording.addEdit(edit);
  }

  private addKeyframe(): void {
    const { world } = this;
    const snapshot = world.snapshot();
    const bytes = snapshot.state.entities.bytes.length + BYTES_BESIDE_COLUMNS;
    this.keyframes.push({ snapshot, tuning: tuningOf(world), bytes });
    const oldest = world.tick - KEPT_SECONDS * world.game.tickRate;
    while (this.keyframes[1]?.snapshot.tick <= oldest) this.keyframes.shift();
    if (this.bytes > MAX_BYTES && this.keyframes.length > 2) {
      this.gap *= 2;
      this.keyframes = this.keyframes.filter((_, index) => index % 2 === 0);
    }
  }

  /** The spare world as the live one was at a tick, after that tick's edits. */
  private playTo(tick: number): World {
    const { snapshot, tuning } = this.keyframes.findLast((key) => key.snapshot.tick <= tick) ?? this.keyframes[0];
    const spare = this.spareAt(snapshot, tuning);
    const edits = this.recording.edits.filter(([at]) => at >= snapshot.tick && at <= tick);
    let next = 0;
    do {
      while (edits[next]?.[0] === spare.tick) applyEdit(spare, edits[next++][1]);
    } while (spare.tick < tick && this.tryStep(spare));
    return spare;
  }

  private spareAt(snapshot: Snapshot, tuning: Tuning): World {
    this.spare ??= this.world.twin();
    this.spare.restore(snapshot);
    adoptTuning(this.spare, tuning);
    return this.spare;
  }

  /** Steps with the recorded input. If a system throws, the world stops halfway through that tick, as the live one did. */
  private tryStep(world: World): boolean {
    try {
      world.step(1, this.last > this.recording.firstTick ? this.recording.inputAt(world.tick) : {});
      return true;
    } catch {
      return false;
    }
  }
}

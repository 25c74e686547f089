import { Position } from '../../components/bodies/space.js';
import type { Entity } from '../../core/entities/entity.js';
import { carryState } from '../../saves/carry.js';
import { Recording } from '../../saves/replays/replay-recording.js';
import { applyEdit, type Edit } from '../../world/edit.js';
import type { Snapshot } from '../../world/state/snapshot.js';
import type { Watcher } from '../../world/watcher.js';
import type { World } from '../../world/world.js';
import { adoptTuning, type Tuning, tuningOf } from './tuning.js';

/** What was played in one world. A reload makes a new world, and so begins a new take. */
interface Take {
  readonly world: World;
  readonly recording: Recording;
  spare?: World;
}

/** The state after a tick, before that tick's edits, with the tuning that held then. */
interface Keyframe {
  readonly take: Take;
  readonly snapshot: Snapshot;
  readonly tuning: Tuning;
  readonly bytes: number;
}

const KEPT_SECONDS = 120;
const MAX_BYTES = 32 * 1024 * 1024;
/** A generous guess at a snapshot's resources, events and bookkeeping. */
const BYTES_BESIDE_COLUMNS = 16 * 1024;
const SHORTEST_GAP = 20;

function spareAt({ take, snapshot, tuning }: Keyframe): World {
  take.spare ??= take.world.twin();
  take.spare.restore(snapshot);
  adoptTuning(take.spare, tuning);
  return take.spare;
}

/**
 * Lets a world go back in time. It keeps keyframes and the recorded input, and gets to any tick
 * by playing on from a keyframe in a second world, under the tuning of that time. The live world
 * takes only the state, so its own tuning, code and content outlive a rewind.
 */
export class History {
  private keyframes: Keyframe[] = [];
  /** Ticks between keyframes. It doubles when they would not fit in memory. */
  private gap = SHORTEST_GAP;
  /** Edits made while in the past. They count if play resumes from there. */
  private pending: Edit[] = [];
  private isSeeking = false;
  /** While the live world is at a moment that another played: where its own take begins if play resumes. */
  private entrance: Keyframe | undefined;

  private readonly watcher: Watcher = {
    beforeTick: () => {
      if (this.isInPast || this.entrance) this.branch();
      this.recording.beforeTick();
    },
    afterTick: () => {
      this.recording.afterTick();
      if (this.world.tick % this.gap === 0) this.addKeyframe(this.keyframeFor(this.take));
    },
    edited: (edit) => (this.isInPast || this.entrance ? this.pending.push(edit) : this.recording.addEdit(edit)),
    restored: () => this.isSeeking || this.restart(),
  };

  constructor(public world: World) {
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

  private get take(): Take {
    return this.keyframes[this.keyframes.length - 1].take;
  }

  private get recording(): Recording {
    return this.take.recording;
  }

  /** Records another world. If that has the former one's state, the timeline goes on; if not, a new one begins. */
  follow(world: World, hasState = false): void {
    this.dispose();
    this.world = world;
    world.watchers.push(this.watcher);
    this.pending = [];
    if (hasState) this.entrance = this.keyframeFor(this.newTake());
    else this.restart();
  }

  /** Puts the world in its state at a tick. The future stays until the world is stepped. */
  seek(tick: number): void {
    const { world, take } = this;
    // Tuning is kept for good; a change to an entity belongs to the moment that is being left.
    for (const edit of this.pending.splice(0))
      if (edit.kind !== 'field' && take.world === world) take.recording.addEdit(edit);
    const target = Math.max(this.first, Math.min(Math.round(tick), this.last));
    const spare = this.playTo(target);
    const isOwn = spare === take.spare && take.world === world;
    for (const [at, edit] of isOwn ? take.recording.edits : []) {
      if (at > spare.tick && edit.kind !== 'field') applyEdit(spare, edit);
    }
    this.isSeeking = true;
    try {
      if (isOwn) world.restore(spare.snapshot());
      else if (!carryState(spare, world)) throw new Error(`The game no longer has the scenario "${spare.scenario}"`);
    } finally {
      this.isSeeking = false;
    }
    this.entrance = isOwn ? undefined : this.keyframeFor(this.newTake());
  }

  /** Goes a tick along the timeline, if it has one more and nothing was changed at this moment. Says whether it did. */
  stepForward(): boolean {
    const { tick } = this.world;
    if (!this.isInPast || this.pending.length > 0) return false;
    this.seek(tick + 1);
    // The tick on which a system threw has no end to go to.
    return this.world.tick > tick;
  }

  /**
   * Where an entity would be on each coming tick, under the recorded input and the present tuning.
   * It ends with the entity or its scenario; past the recording, the last input goes on.
   */
  trail(entity: Entity, ticks: number): { x: number; y: number }[] {
    const { world } = this;
    const spare = spareAt(this.keyframeFor(this.entrance?.take ?? this.take));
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

  /** The replay of everything since the recording began or the game was last reloaded, up to the latest tick. */
  replay(): string {
    const { recording } = this;
    return recording.toText(this.isInPast || this.entrance ? this.playTo(this.last) : this.world);
  }

  dispose(): void {
    this.world.watchers.splice(this.world.watchers.indexOf(this.watcher), 1);
  }

  private newTake(): Take {
    return { world: this.world, recording: new Recording(this.world) };
  }

  private restart(): void {
    this.keyframes = [this.keyframeFor(this.newTake())];
    this.entrance = undefined;
    this.pending = [];
    this.gap = SHORTEST_GAP;
  }

  /** Play resumes from the past, or in a new world: what came after is forgotten. */
  private branch(): void {
    const { tick } = this.world;
    this.keyframes = this.keyframes.filter(({ snapshot }) => snapshot.tick <= tick);
    this.recording.truncate(tick);
    if (this.entrance) this.addKeyframe(this.entrance);
    this.entrance = undefined;
    for (const edit of this.pending.splice(0)) this.recording.addEdit(edit);
  }

  private keyframeFor(take: Take): Keyframe {
    const snapshot = this.world.snapshot();
    const bytes = snapshot.state.entities.bytes.length + BYTES_BESIDE_COLUMNS;
    return { take, snapshot, tuning: tuningOf(this.world), bytes };
  }

  private addKeyframe(keyframe: Keyframe): void {
    const { world } = this;
    this.keyframes.push(keyframe);
    const oldest = world.tick - KEPT_SECONDS * world.game.tickRate;
    while (this.keyframes[1]?.snapshot.tick <= oldest) this.keyframes.shift();
    if (this.bytes > MAX_BYTES && this.keyframes.length > 2) {
      this.gap *= 2;
      this.keyframes = this.keyframes.filter(({ take }, index, all) => index % 2 === 0 || take !== all[index - 1].take);
    }
  }

  private keyframeAt(tick: number): Keyframe {
    return this.keyframes.findLast(({ snapshot }) => snapshot.tick <= tick) ?? this.keyframes[0];
  }

  /** A spare world as the live one was at a tick, after that tick's edits. */
  private playTo(tick: number): World {
    const keyframe = this.keyframeAt(tick);
    const spare = spareAt(keyframe);
    const edits = keyframe.take.recording.edits.filter(([at]) => at >= keyframe.snapshot.tick && at <= tick);
    let next = 0;
    do {
      while (edits[next]?.[0] === spare.tick) applyEdit(spare, edits[next++][1]);
    } while (spare.tick < tick && this.tryStep(spare));
    return spare;
  }

  /** Steps with the recorded input. If a system throws, the world stops halfway through that tick, as the live one did. */
  private tryStep(world: World): boolean {
    try {
      const { recording } = this.keyframeAt(world.tick).take;
      world.step(1, recording.endTick > recording.firstTick ? recording.inputAt(world.tick) : {});
      return true;
    } catch {
      return false;
    }
  }
}

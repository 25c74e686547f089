import { DEVELOPING } from '../developing.js';
import type { Entities } from '../entities/entities.js';
import type { InputTracker } from '../input/input-tracker.js';
import { unknown } from '../suggest.js';
import { type ClockHost, WorldClock } from './clock.js';
import type { EventType } from './event.js';
import { type EventHost, EventQueue } from './event-queue.js';

/** A system that is set up in one world. */
export interface Task<Argument = void> {
  readonly name: string;
  readonly clock: WorldClock;
  readonly run: (argument: Argument) => void;
  enabled: boolean;
}

/** Wraps what a system threw in an error that says which system it was, and when. */
export function systemError(name: string, when: string, cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new Error(`System "${name}" failed ${when}: ${reason}`, { cause });
}

/**
 * Runs the systems whose clocks tick, in order, and between them lets structural changes and events through.
 * Events are timed in turns: one begins each step, and each task has one after that, whether or not it runs.
 */
export class Schedule implements ClockHost, EventHost {
  readonly tasks: Task[] = [];
  /** The number of steps that are complete. */
  tick = 0;
  /** The step on which the scenario began. */
  enteredAt = 0;
  readonly clocks: readonly WorldClock[];
  readonly play: WorldClock;
  current: WorldClock | undefined;
  readonly queues: EventQueue[] = [];
  readonly queuesByName = new Map<string, EventQueue>();
  /** Events from before this turn are hidden. */
  visibleFrom = -Infinity;
  /** Set by tools that time or watch systems. It must call `run`. */
  around: ((name: string, run: () => void) => void) | undefined;
  /** True while drawing systems run, which must leave the state alone. */
  drawing = false;
  /** Counts runs of systems of both kinds. It is no part of the state. */
  runs = 0;
  /** No live event is from before this turn, which spares most turns a look at the queues. */
  #oldestTurn = Infinity;
  #anyFresh = false;
  readonly #entities: Entities;

  /**
   * `length` is the number of tasks, known before they are set up because a setup may emit events.
   * `clocks` tells, by name, whether each begins paused; the first is `play`.
   */
  constructor(
    entities: Entities,
    readonly inputs: InputTracker,
    readonly length: number,
    clocks: ReadonlyMap<string, boolean>,
  ) {
    this.#entities = entities;
    this.clocks = Array.from(clocks, ([name, paused]) => new WorldClock(name, paused, this));
    [this.play] = this.clocks;
    entities.onDespawned = () => {
      for (const queue of this.queues) queue.clearStaleReferences(entities.alive.present);
    };
  }

  /** The turn that begins a step. */
  turnOf(step: number): number {
    return step * (this.length + 1);
  }

  clock(name: string): WorldClock {
    for (const clock of this.clocks) if (clock.name === name) return clock;
    return unknown(
      'clock',
      name,
      this.clocks.map((clock) => clock.name),
    );
  }

  queue(type: EventType): EventQueue {
    let queue = this.queuesByName.get(type.name);
    if (!queue) {
      queue = new EventQueue(type, this);
      this.queuesByName.set(type.name, queue);
      this.queues.push(queue);
    } else if (queue.type !== type) {
      throw new Error(`Two events are named "${type.name}"; rename one, yours if the other is Foxglow's`);
    }
    return queue;
  }

  readonly forbidDrawing = (): void => {
    if (DEVELOPING && this.drawing)
      throw new Error('A drawing system must not change the world or use its random numbers');
  };

  /** Runs one step. With `forcePlay`, the play clock has a tick in it whatever stops it. */
  runStep(forcePlay: boolean): void {
    const { tasks, clocks, inputs } = this;
    const entities = this.#entities;
    entities.settle();
    if (inputs.consumed.length > 0) inputs.consumed.length = 0;
    for (const clock of clocks) clock.beginStep(forcePlay && clock === this.play);
    for (let slot = 1; slot <= tasks.length; slot++) {
      const { name, clock, run, enabled } = tasks[slot - 1];
      entities.deferring = true;
      this.runs++;
      try {
        if (!enabled || !clock.runs) continue;
        this.current = clock;
        inputs.override = clock.view;
        // A system sees what was sent since its own last turn.
        this.#show(this.turnOf(clock.lastStep) + slot);
        this.around ? this.around(name, run) : run();
      } catch (cause) {
        throw systemError(name, `on tick ${this.tick}`, cause);
      } finally {
        entities.deferring = false;
        this.current = inputs.override = undefined;
        this.#endTurn(slot, clock);
        entities.settle();
      }
    }
    for (const clock of clocks) clock.endStep();
    if (inputs.consumed.length > 0) inputs.consumed.length = 0;
    this.tick++;
    this.#endTurn(0, this.play);
    this.viewFrom(undefined);
  }

  /** Between steps: gives the time, and the last tick's events, of a clock; or of the steps themselves. */
  viewFrom(clock: WorldClock | undefined): void {
    this.current = clock;
    this.#show(this.turnOf(clock?.lastStep ?? this.tick - 1));
  }

  /** Takes in that the time and the queues were replaced. */
  restored(): void {
    this.visibleFrom = this.turnOf(this.tick - 1);
    this.#oldestTurn = Infinity;
    for (const queue of this.queues) {
      this.#oldestTurn = Math.min(this.#oldestTurn, queue.oldestTurn);
      queue.show();
    }
    for (const clock of this.clocks) clock.runs = clock.state.stood === 0;
  }

  /** An event from outside any system shows at once, as if the last step had ended with it. */
  emitted(queue: EventQueue): void {
    if (this.#entities.deferring) this.#anyFresh = true;
    else {
      queue.publish(this.turnOf(this.tick) - 1, this.play);
      this.#oldestTurn = Math.min(this.#oldestTurn, queue.oldestTurn);
    }
  }

  /** The latest turn whose events all of a clock's systems have had their chance to see, once a slot is over. */
  horizon(clock: WorldClock, slot: number): number {
    return this.turnOf(clock.lastStep) + (clock.runs ? slot : 0);
  }

  #endTurn(slot: number, sender: WorldClock): void {
    const horizon = this.horizon(this.play, slot);
    if (!this.#anyFresh && this.#oldestTurn > horizon) return;
    this.#anyFresh = false;
    let oldest = Infinity;
    for (const queue of this.queues) {
      if (queue.oldestTurn <= horizon) queue.expire(horizon, slot);
      queue.publish(this.turnOf(this.tick) + slot, sender);
      if (queue.oldestTurn < oldest) oldest = queue.oldestTurn;
    }
    this.#oldestTurn = oldest;
  }

  #show(turn: number): void {
    const hidesAny = Math.max(turn, this.visibleFrom) > this.#oldestTurn;
    this.visibleFrom = turn;
    if (hidesAny) for (const queue of this.queues) queue.show();
  }
}

import { DEVELOPING } from './developing.js';
import type { Entities } from './entities.js';
import { EventQueue, type EventType } from './event.js';

/** A system that is set up in one world. */
export interface Task<Argument = void> {
  readonly name: string;
  readonly run: (argument: Argument) => void;
  enabled: boolean;
}

/** Wraps what a system threw in an error that says which system it was, and when. */
export function systemError(name: string, when: string, cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new Error(`System "${name}" failed ${when}: ${reason}`, { cause });
}

/** Runs systems in order, and between them lets structural changes and events through. */
export class Schedule {
  readonly tasks: Task[] = [];
  /** The number of ticks that are complete. */
  tick = 0;
  readonly queues: EventQueue[] = [];
  /** Set by tools that time or watch systems. It must call `run`. */
  around: ((name: string, run: () => void) => void) | undefined;
  /** True while drawing systems run, which must leave the state alone. */
  drawing = false;
  /** Counts runs of systems of both kinds. It is no part of the state. */
  runs = 0;
  /** No queue has anything to show or drop before the end of this turn. */
  #dueTurn = 0;
  readonly queuesByName = new Map<string, EventQueue>();
  readonly #entities: Entities;

  /** `length` is the number of tasks, known before they are set up because a setup may emit events. */
  constructor(
    entities: Entities,
    readonly length: number,
  ) {
    this.#entities = entities;
    entities.onDespawned = () => {
      for (const queue of this.queues) queue.clearStaleReferences(entities.alive.present);
    };
  }

  /** The first turn of the coming tick. Each task has a turn in each tick, and one more begins the tick. */
  get firstTurn(): number {
    return this.tick * (this.length + 1);
  }

  queue(type: EventType): EventQueue {
    let queue = this.queuesByName.get(type.name);
    if (!queue) {
      queue = new EventQueue(type, this);
      this.queuesByName.set(type.name, queue);
      this.queues.push(queue);
    } else if (queue.type !== type) throw new Error(`Two events are named "${type.name}"; rename one of them`);
    return queue;
  }

  readonly forbidDrawing = (): void => {
    if (DEVELOPING && this.drawing)
      throw new Error('A drawing system must not change the world or use its random numbers');
  };

  /** Runs every enabled task once. */
  runTick(): void {
    const { tasks, firstTurn } = this;
    const entities = this.#entities;
    entities.settle();
    this.#dueTurn = firstTurn;
    this.#endTurn(firstTurn);
    for (let index = 0; index < tasks.length; index++) {
      const task = tasks[index];
      entities.deferring = true;
      this.runs++;
      try {
        if (task.enabled) this.around ? this.around(task.name, task.run) : task.run();
      } catch (cause) {
        throw systemError(task.name, `on tick ${this.tick}`, cause);
      } finally {
        entities.deferring = false;
        this.#endTurn(firstTurn + index + 1);
        entities.settle();
      }
    }
    this.tick++;
  }

  #endTurn(turn: number): void {
    if (turn < this.#dueTurn) return;
    const lastTurn = turn + this.length + 1;
    this.#dueTurn = lastTurn;
    for (const queue of this.queues) {
      queue.advance(turn, lastTurn);
      if (queue.list.length > 0) this.#dueTurn = Math.min(this.#dueTurn, queue.lastTurns[0]);
    }
  }

  /** An event from outside any system shows at once, and lasts through the coming tick. */
  emitted(queue: EventQueue): void {
    if (this.#entities.deferring) this.#dueTurn = 0;
    else queue.advance(-1, this.firstTurn + this.length);
  }
}

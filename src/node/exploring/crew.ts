import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Quest } from '../../testing/solver/quest.js';
import type { Outing } from '../../testing/solver/scouting/scout.js';
import type { Task } from '../../testing/solver/search.js';
import { ownFile } from '../game/own-copy.js';
import type { Parcel } from './parcel.js';
import type { Answer, Order } from './worker.js';

/** Threads that each have a copy of a game, and share a search's errands. */
export class Crew {
  readonly #workers: readonly Worker[];
  /** Rejects with what any of them throws. */
  readonly #failure: Promise<never>;

  constructor(gameFile: string, size: number) {
    const script = ownFile('dist/node/exploring/worker.js');
    this.#workers = Array.from({ length: size }, () => new Worker(script, { workerData: gameFile }));
    this.#failure = new Promise((_, reject) => {
      for (const worker of this.#workers) worker.on('error', reject);
    });
    // Until a round is run, nobody waits for it.
    this.#failure.catch(() => {});
  }

  begin(quest: Quest): void {
    for (const worker of this.#workers) worker.postMessage({ quest } satisfies Order);
  }

  /** Runs a round. Each thread takes the next errand when it is free, and the outings are taken in by their order. */
  async run(tasks: readonly Task<Parcel>[]): Promise<void> {
    const outings: Outing<Parcel>[] = [];
    const queue = tasks.entries();
    const work = async (worker: Worker): Promise<void> => {
      const ask = async (order: Order): Promise<Answer> => {
        worker.postMessage(order);
        return (await once(worker, 'message'))[0];
      };
      for (const [index, { errand, fromStart }] of queue) {
        outings[index] = (await ask({ errand })) ?? ((await ask({ errand: fromStart() })) as Outing<Parcel>);
      }
    };
    await Promise.race([this.#failure, Promise.all(this.#workers.map(work))]);
    for (const [index, { absorb }] of tasks.entries()) absorb(outings[index]);
  }

  async dismiss(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }
}

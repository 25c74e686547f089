// Runs the explorer for the editor. It is also the script of the worker that does so.
import type { ReplayData } from '../../saves/replays/replay-format.js';
import type { Script } from '../../testing/script.js';
import { Explorer } from '../../testing/solver/explore.js';
import type { PlayerPlace } from '../../testing/solver/scouting/hero.js';
import { runHere } from '../../testing/solver/search.js';
import { verdictOf } from '../../testing/solver/verdict.js';
import type { Game } from '../../world/definition/game.js';
import type { Snapshot } from '../../world/state/snapshot.js';
import type { WorldOptions } from '../../world/world.js';
import { type Variation, variedGame } from '../workspace/variation.js';

/** What to explore. */
export interface Job {
  /** The game's name and those of its systems, by which a worker knows it among the `modules`. */
  readonly signature: string;
  readonly modules: readonly string[];
  readonly variation: Variation;
  readonly options: WorldOptions;
}

/** A trap, or an object that no run touched. */
export interface Finding extends PlayerPlace {
  /** The object's; a trap has none. */
  readonly type?: string;
  /** The input that leads there, or as near as any did. */
  readonly script: Script | undefined;
}

/** How an exploration stands. */
export interface News {
  readonly words: string;
  readonly isOver: boolean;
  readonly findings: readonly Finding[];
  readonly reached: readonly PlayerPlace[];
}

/** From a worker: news, what the game threw, or `null` if none of the modules gives the game. */
export type Message = News | Error | null;

/** How often there is news, in ms. */
const INTERVAL = 500;
const MOST_FINDINGS = 50;

/** The address of this module, which a worker must share with the page to get the same copy of Foxglow as the game. */
export const address = import.meta.url;

export const signatureOf = ({ name, systems }: Game): string => [name, ...systems.map((system) => system.name)].join();

function newsOf(explorer: Explorer<Snapshot>, isOver: boolean): News {
  const report = explorer.report();
  const { won, complete, simulated, reached } = report;
  const traps = report.traps.map(({ replay, ...place }) => ({
    ...place,
    script: (JSON.parse(replay) as ReplayData).input,
  }));
  // Until the ground is covered, an object may just not have had its turn.
  const unreached = complete || isOver ? report.unreached.slice(0, MOST_FINDINGS) : [];
  const findings = [...traps, ...unreached.map((object) => ({ ...object, script: explorer.wayToward(object) }))];
  const progress = `${won ? 'a run won' : 'no win yet'}; exploring, ${simulated.toLocaleString('en')} ticks`;
  return { words: isOver ? verdictOf(report) : progress, isOver, findings, reached };
}

/** Explores in steps of a few milliseconds. Now and then, and at the end, a step gives news. */
export function* explorationOf(files: Game, { variation, options }: Job): Generator<News | undefined> {
  const explorer = new Explorer<Snapshot>(variedGame(files, variation), options);
  let due = 0;
  for (const _ of runHere(explorer.search)) {
    const news = performance.now() < due ? undefined : newsOf(explorer, false);
    if (news) due = performance.now() + INTERVAL;
    yield news;
  }
  yield newsOf(explorer, true);
}

async function work(job: Job, tell: (message: Message) => void): Promise<void> {
  for (const url of job.modules) {
    const { default: game } = await import(/* @vite-ignore */ url).catch(() => ({}));
    if (!game || signatureOf(game) !== job.signature) continue;
    for (const news of explorationOf(game, job)) if (news) tell(news);
    return;
  }
  tell(null);
}

if (typeof document === 'undefined') {
  const tell = (message: Message): void => postMessage(message);
  addEventListener('message', ({ data }) => work(data, tell).catch(tell));
}

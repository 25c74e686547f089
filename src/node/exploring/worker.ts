// A thread that loads a game and runs errands in it.
import { parentPort, workerData } from 'node:worker_threads';
import type { Quest } from '../../testing/solver/quest.js';
import { type Errand, type Outing, Scout } from '../../testing/solver/scouting/scout.js';
import { loadGame } from '../game/load-game.js';
import { type Parcel, pack, unpack } from './parcel.js';

/** A quest holds for the errands after it, and has no answer. */
export type Order = { readonly quest: Quest } | { readonly errand: Errand<Parcel> };
/** Nothing if the errand's parcel could not be unpacked. */
export type Answer = Outing<Parcel> | undefined;

const game = await loadGame(workerData);
let scout: Scout;

function run(errand: Errand<Parcel>): Answer {
  const from = errand.from && unpack(scout.world, errand.from);
  if (errand.from && !from) return undefined;
  const { kept, ...outing } = scout.run({ ...errand, from });
  return { ...outing, kept: kept.map((keepsake) => ({ ...keepsake, state: pack(keepsake.state) })) };
}

parentPort?.on('message', (order: Order) => {
  if ('quest' in order) scout = new Scout(game, order.quest);
  else parentPort?.postMessage(run(order.errand));
});

import type { Host } from '../host.js';
import { connection } from '../link-protocol.js';
import { SLICE_MS, trialOf } from '../search.js';
import type { Job, Message, News } from './job.js';

/**
 * Explores the game as the session plays it now, until that is over or the signal aborts. A worker does it, given a
 * module to import the game from. A built site has none, so there it runs on the page, in slices.
 */
export async function startExploring(
  host: Host,
  scenario: string,
  signal: AbortSignal,
  tell: (news: News) => void,
): Promise<void> {
  const { address, explorationOf, signatureOf } = await import('./job.js');
  const { game } = host.workspace;
  const modules = [...(connection()?.gameModules.values() ?? [])];
  const job = { signature: signatureOf(game), modules, ...trialOf(host, scenario) };
  if (signal.aborted || (modules.length > 0 && (await runInWorker(address, job, signal, tell)))) return;
  let sliceEnd = 0;
  for (const news of explorationOf(game, job)) {
    if (signal.aborted) return;
    if (news) tell(news);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resume) => setTimeout(resume));
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Gives false if the worker did not find the game. */
function runInWorker(address: string, job: Job, signal: AbortSignal, tell: (news: News) => void): Promise<boolean> {
  const worker = new Worker(address, { type: 'module' });
  return new Promise<boolean>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(true));
    worker.addEventListener('error', () => resolve(false));
    worker.addEventListener('message', ({ data }: MessageEvent<Message>) => {
      if (data instanceof Error) return reject(data);
      if (data && !signal.aborted) tell(data);
      if (!data || data.isOver) resolve(data !== null);
    });
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

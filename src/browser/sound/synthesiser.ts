import type { SoundData } from '../../content/content.js';

/** What the worker sends back for each sound, in the order of asking. */
export type Synthesis = { readonly samples: Float32Array<ArrayBuffer>; readonly sampleRate: number } | Error;

let worker: Worker | undefined;
const waiting: ((answer: Synthesis) => void)[] = [];

/** Makes a `zzfx` or `tune` sound in a worker: on a slow machine, one long note would outlast several frames. */
export function synthesise({ zzfx, tune }: SoundData, loop: boolean): Promise<Synthesis> {
  if (!worker) {
    worker = new Worker(new URL('./synthesiser-worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => waiting.shift()?.(data);
    worker.onerror = () => console.warn('Cannot start the worker that makes sounds');
  }
  worker.postMessage([{ zzfx, tune }, loop]);
  return new Promise((resolve) => waiting.push(resolve));
}

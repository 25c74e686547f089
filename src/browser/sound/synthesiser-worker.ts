import './audio-stand-in.js';
import { ZZFX } from 'zzfx';
import type { SoundData } from '../../content/content.js';
import type { Synthesis } from './synthesiser.js';
import { mixTune } from './tune.js';

const { sampleRate } = ZZFX;
const build = (parameters: readonly number[]): number[] => ZZFX.buildSamples(...parameters);

self.onmessage = ({ data: [{ tune, zzfx = [] }, loop] }: MessageEvent<[SoundData, boolean]>) => {
  try {
    const [volume = 1, , ...shape] = zzfx;
    const samples = tune ? mixTune(tune, loop, sampleRate, build) : new Float32Array(build([volume, 0, ...shape]));
    postMessage({ samples, sampleRate } satisfies Synthesis, { transfer: [samples.buffer] });
  } catch (error) {
    postMessage(error);
  }
};

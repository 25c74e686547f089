import type { SoundData } from '../../content/content.js';
import { synthesise } from './synthesiser.js';

type Recording = Promise<AudioBuffer | undefined>;

/** The samples that are copied between two chances to draw. A whole tune at once would hold up several frames. */
const SLICE = 1 << 17;

/** The samples of each sound, fetched or made once. */
export class Recordings {
  readonly #once = new WeakMap<SoundData, Recording>();
  readonly #looped = new WeakMap<SoundData, Recording>();
  readonly #context: BaseAudioContext;

  constructor(context: BaseAudioContext) {
    this.#context = context;
  }

  /** A sound that cannot be made is reported once, and is silent. */
  load(sound: SoundData, loop = false): Recording {
    const cache = loop && sound.tune ? this.#looped : this.#once;
    const urls = sound.urls ?? (sound.url ? [sound.url] : undefined);
    const recording =
      cache.get(sound) ??
      (urls ? this.#decodeFirst(urls) : this.#make(sound, loop)).catch((error: Error) => {
        console.warn(`Cannot play ${urls?.join(' or ') ?? 'a sound'}: ${error.message}`);
        return undefined;
      });
    cache.set(sound, recording);
    return recording;
  }

  /** The first of the files that this browser can play. */
  async #decodeFirst([url, ...others]: readonly string[]): Promise<AudioBuffer> {
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return await this.#context.decodeAudioData(await response.arrayBuffer());
    } catch (error) {
      if (others.length === 0) throw error;
      return this.#decodeFirst(others);
    }
  }

  async #make(sound: SoundData, loop: boolean): Promise<AudioBuffer> {
    const made = await synthesise(sound, loop);
    if (made instanceof Error) throw made;
    const buffer = this.#context.createBuffer(1, made.samples.length, made.sampleRate);
    for (let start = 0; start < made.samples.length; start += SLICE) {
      if (start > 0) await new Promise((resolve) => setTimeout(resolve));
      buffer.copyToChannel(made.samples.subarray(start, start + SLICE), 0, start);
    }
    return buffer;
  }
}

import type { SoundData } from '../content/content.js';
import { synthesise } from './synthesiser.js';

/** A sound that is ready later than this, in seconds, is dropped rather than played out of time. */
const LATEST = 0.5;

interface Music {
  readonly sound?: SoundData;
  source?: AudioBufferSourceNode;
}

/** One game's way into an audio context: its effects, its music and their levels. */
export class Speaker {
  readonly #master: GainNode;
  readonly #musicLevel: GainNode;
  readonly #buffers = new WeakMap<SoundData, Promise<AudioBuffer | undefined>>();
  readonly #loops = new WeakMap<SoundData, Promise<AudioBuffer | undefined>>();
  #music: Music = {};
  readonly #context: AudioContext;

  constructor(context: AudioContext) {
    this.#context = context;
    this.#master = context.createGain();
    this.#musicLevel = context.createGain();
    this.#musicLevel.connect(this.#master).connect(context.destination);
  }

  setLevels(master: number, music: number): void {
    const level = Math.fround(Math.min(1, Math.max(0, master)) || 0);
    if (this.#master.gain.value !== level) this.#master.gain.value = level;
    if (this.#musicLevel.gain.value !== music) this.#musicLevel.gain.value = music;
  }

  /** Plays a sound once. While the context is suspended it is dropped, or all would come at once on resuming. */
  async play(sound: SoundData, volume: number, pitch: number): Promise<void> {
    const context = this.#context;
    if (context.state !== 'running') return;
    const asked = context.currentTime;
    const buffer = await this.load(sound);
    if (!buffer || context.currentTime - asked > LATEST) return;
    // The buffer is made once, so ZzFX's randomness of pitch is applied here.
    const randomness = sound.zzfx ? (sound.zzfx[1] ?? 0.05) : 0;
    const source = this.#start(buffer, (sound.volume ?? 1) * volume, this.#master);
    source.playbackRate.value = pitch * (1 + randomness * (Math.random() * 2 - 1));
  }

  /** Makes this the music. What is playing already plays on. */
  loop(sound: SoundData | undefined): void {
    if (sound === this.#music.sound) return;
    this.#music.source?.stop();
    const music: Music = { sound };
    this.#music = music;
    if (!sound) return;
    this.load(sound, true).then((buffer) => {
      if (!buffer || this.#music !== music) return;
      music.source = this.#start(buffer, sound.volume ?? 1, this.#musicLevel);
      music.source.loop = true;
    });
  }

  /** A sound that cannot be made is reported once, and is silent. */
  load(sound: SoundData, loop = false): Promise<AudioBuffer | undefined> {
    const cache = loop && sound.tune ? this.#loops : this.#buffers;
    const buffer =
      cache.get(sound) ??
      this.#make(sound, loop).catch((error: Error) => {
        console.warn(`Cannot play ${sound.url ?? 'a sound'}: ${error.message}`);
        return undefined;
      });
    cache.set(sound, buffer);
    return buffer;
  }

  async #make(sound: SoundData, loop: boolean): Promise<AudioBuffer> {
    const context = this.#context;
    if (sound.url) {
      const response = await fetch(sound.url);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return context.decodeAudioData(await response.arrayBuffer());
    }
    const made = await synthesise(sound, loop);
    if (made instanceof Error) throw made;
    const buffer = context.createBuffer(1, made.samples.length, made.sampleRate);
    buffer.copyToChannel(made.samples, 0);
    return buffer;
  }

  #start(buffer: AudioBuffer, volume: number, output: AudioNode): AudioBufferSourceNode {
    const source = this.#context.createBufferSource();
    const gain = this.#context.createGain();
    source.buffer = buffer;
    gain.gain.value = volume;
    source.connect(gain).connect(output);
    source.start();
    return source;
  }
}

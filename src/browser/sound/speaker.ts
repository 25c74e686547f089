import type { SoundData } from '../../content/content.js';
import { clamp } from '../../core/math.js';
import { Recordings } from './recordings.js';
import { adjust, type Mix, Voice } from './voice.js';

/** A sound that is ready later than this, in seconds, is dropped rather than played out of time. */
const LATEST = 0.5;

/** The loudness of each kind of sound, from 0 to 1. `master` multiplies the others. */
type Levels = Readonly<Record<'master' | 'music' | 'effects' | 'loops', number>>;

/** One game's way into an audio context: its effects, loops and music, and their levels. */
export class Speaker {
  readonly recordings: Recordings;
  readonly #context: BaseAudioContext;
  readonly #buses: Record<keyof Levels, GainNode>;
  readonly #effects = new Set<Voice>();
  #loops = new Map<number, Voice>();
  #music: Voice | undefined;
  /** The music before this one, which may still be fading out. */
  #lastMusic: Voice | undefined;

  constructor(context: BaseAudioContext) {
    const busInto = (output: AudioNode): GainNode => {
      const bus = context.createGain();
      bus.connect(output);
      return bus;
    };
    const master = busInto(context.destination);
    this.#context = context;
    this.recordings = new Recordings(context);
    this.#buses = { master, music: busInto(master), effects: busInto(master), loops: busInto(master) };
  }

  setLevels(levels: Levels): void {
    let bus: keyof Levels;
    for (bus in levels) adjust(this.#buses[bus].gain, clamp(levels[bus], 0, 1));
  }

  /** Plays a sound once. While the context is suspended it is dropped, or all would come at once on resuming. */
  async play(sound: SoundData, mix: Mix): Promise<void> {
    const context = this.#context;
    if (context.state !== 'running') return;
    // The samples are made once, so ZzFX's randomness of pitch is applied here.
    const randomness = sound.zzfx ? (sound.zzfx[1] ?? 0.05) : 0;
    const pitch = mix.pitch * (1 + randomness * (Math.random() * 2 - 1));
    const voice = new Voice(sound, { ...mix, pitch }, this.#buses.effects);
    const forget = (): boolean => this.#effects.delete(voice);
    const asked = context.currentTime;
    this.#effects.add(voice);
    voice.source.onended = forget;
    const buffer = await this.recordings.load(sound);
    if (buffer && context.currentTime - asked <= LATEST) voice.start(buffer);
    else forget();
  }

  /** Fades out each playing of this sound that `play` began, or of any sound. */
  stop(sound: SoundData | 'all' | undefined, fade: number): void {
    for (const voice of this.#effects) {
      if (sound !== 'all' && sound !== voice.sound) continue;
      voice.stop(fade);
      this.#effects.delete(voice);
    }
  }

  /** Makes these the loops, each under a number of its own. Those that are playing already play on. */
  setLoops(wanted: readonly (readonly [id: number, sound: SoundData, mix: Mix])[]): void {
    const before = this.#loops;
    this.#loops = new Map();
    for (const [id, sound, mix] of wanted) {
      let voice = before.get(id);
      if (voice?.sound === sound) before.delete(id);
      else voice = this.#loop(sound, mix, this.#buses.loops);
      voice.mix(mix);
      this.#loops.set(id, voice);
    }
    for (const voice of before.values()) voice.stop();
  }

  /** Cross-fades to this music, or to silence. What is playing already plays on. */
  setMusic(sound: SoundData | undefined, fade: number): void {
    if (sound === this.#music?.sound) return;
    if (fade === 0) this.#lastMusic?.stop();
    this.#music?.stop(fade);
    this.#lastMusic = this.#music;
    this.#music = sound && this.#loop(sound, { volume: 1, pitch: 1 }, this.#buses.music, fade);
  }

  #loop(sound: SoundData, mix: Mix, bus: GainNode, fade = 0): Voice {
    const voice = new Voice(sound, mix, bus);
    voice.source.loop = true;
    this.recordings.load(sound, true).then((buffer) => buffer && voice.start(buffer, fade));
    return voice;
  }
}

import type { SoundData } from '../../content/content.js';

/** The shortest fade out, in seconds: a sound that is cut in mid-wave clicks. */
const SHORTEST_FADE = 0.01;

/** How a sound is heard. `volume` multiplies its own and `pitch` its speed; `pan` is from -1, the left, to 1. */
export interface Mix {
  readonly volume: number;
  readonly pitch: number;
  readonly pan?: number;
}

/** Sets a parameter, unless that changes nothing. Web Audio throws at a number that is not finite. */
export function adjust(param: AudioParam, value: number): void {
  const wanted = Number.isFinite(Math.fround(value)) ? Math.fround(value) : 0;
  if (param.value !== wanted) param.value = wanted;
}

/** One playing of a sound. It can be mixed and stopped before its samples are there. */
export class Voice {
  readonly source: AudioBufferSourceNode;
  readonly #level: GainNode;
  /** Fades in and out have a node each, so that one may begin in the middle of the other. */
  readonly #fadeIn: GainNode;
  readonly #fadeOut: GainNode;
  readonly #panner: StereoPannerNode | undefined;
  #isStopped = false;

  constructor(
    readonly sound: SoundData,
    mix: Mix,
    output: AudioNode,
  ) {
    const { context } = output;
    this.source = context.createBufferSource();
    this.#level = context.createGain();
    this.#fadeIn = context.createGain();
    this.#fadeOut = context.createGain();
    // A panner makes a sound in the middle quieter, so one without a place does not pass through any.
    this.#panner = mix.pan === undefined ? undefined : context.createStereoPanner();
    this.#panner?.connect(output);
    this.source.connect(this.#level).connect(this.#fadeIn).connect(this.#fadeOut);
    this.#fadeOut.connect(this.#panner ?? output);
    this.mix(mix);
  }

  mix({ volume, pitch, pan = 0 }: Mix): void {
    adjust(this.#level.gain, (this.sound.volume ?? 1) * volume);
    adjust(this.source.playbackRate, pitch);
    if (this.#panner) adjust(this.#panner.pan, pan);
  }

  /** Begins to sound, unless it was stopped meanwhile. */
  start(buffer: AudioBuffer, fade = 0): void {
    if (this.#isStopped) return;
    this.source.buffer = buffer;
    if (fade > 0) this.#ramp(this.#fadeIn, 0, fade);
    this.source.start();
  }

  stop(fade = 0): void {
    const { source } = this;
    if (source.buffer) {
      // A second call can only cut short a fade that is under way.
      const end = this.#isStopped ? 0 : this.#ramp(this.#fadeOut, 1, Math.max(fade, SHORTEST_FADE));
      source.stop(end);
    }
    this.#isStopped = true;
  }

  /** Takes a gain from 0 to 1 or back, and gives the time at which it gets there. */
  #ramp({ gain, context }: GainNode, from: 0 | 1, seconds: number): number {
    const end = context.currentTime + seconds;
    gain.setValueAtTime(from, context.currentTime).linearRampToValueAtTime(1 - from, end);
    return end;
  }
}

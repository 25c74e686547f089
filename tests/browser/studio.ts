// Renders a session's sound through an OfflineAudioContext, and measures it.

const RATE = 44_100;

/** A WAV file, as an address, of a sine wave of half the full height. */
export function tone(hertz, seconds) {
  const samples = Int16Array.from(
    { length: RATE * seconds },
    (_, at) => 16_384 * Math.sin((2 * Math.PI * hertz * at) / RATE),
  );
  const head = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data....', 'latin1');
  const sizes = { 4: 36 + samples.byteLength, 24: RATE, 28: RATE * 2, 40: samples.byteLength };
  for (const [at, size] of Object.entries(sizes)) head.writeUInt32LE(size, Number(at));
  return `data:audio/wav;base64,${Buffer.concat([head, Buffer.from(samples.buffer)]).toString('base64')}`;
}

/** Runs on the page, before the game: its audio context will render five seconds, and only when `record` says. */
export function goOffline() {
  window.AudioContext = class extends OfflineAudioContext {
    /** How many sounds have their samples. */
    ready = 0;
    state = 'running';
    constructor() {
      super(2, 5 * 44_100, 44_100);
      window.studio = this;
    }
    decodeAudioData(bytes) {
      return super.decodeAudioData(bytes).then((buffer) => ++this.ready && buffer);
    }
    createBuffer(...shape) {
      return ++this.ready && super.createBuffer(...shape);
    }
  };

  /** Runs each cue, and then two frames, at its time in seconds. */
  window.record = async (cues) => {
    for (const [time, cue] of Object.entries(cues)) {
      studio.suspend(Number(time)).then(async () => {
        cue();
        show(2);
        await new Promise((resolve) => setTimeout(resolve));
        studio.resume();
      });
    }
    window.tape = await studio.startRendering();
  };
}

/** How loud a pitch is in the left and right ear, in the 50 ms around each time, as a percentage of a `tone`. */
export function loudness(page, hertz, ...times) {
  const measure = ([frequency, moments]) =>
    moments.map((time) =>
      [0, 1].map((ear) => {
        const samples = tape
          .getChannelData(ear)
          .subarray((time - 0.025) * tape.sampleRate, (time + 0.025) * tape.sampleRate);
        const along = (wave) =>
          samples.reduce((sum, sample, at) => sum + sample * wave((2 * Math.PI * frequency * at) / tape.sampleRate), 0);
        return Math.round((400 * Math.hypot(along(Math.sin), along(Math.cos))) / samples.length);
      }),
    );
  return page.evaluate(measure, [hertz, times]);
}

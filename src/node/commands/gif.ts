import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import type { Playback } from '../../saves/replays/replay-playback.js';

/** GIF counts time in hundredths of a second, and this divides them and 60 ticks evenly. */
const FRAMES_PER_SECOND = 20;
const LAST_FRAME_MS = 1000;

/** Plays a replay to its end as an animated GIF. The frame's bytes are its colour indices, so nothing is lost. */
export function playAsGif(playback: Playback, scale: number): Uint8Array {
  const { world } = playback;
  const gif = GIFEncoder();
  const ticks = Math.max(1, Math.round(world.game.tickRate / FRAMES_PER_SECOND));
  const { palette } = world.draw().surface;
  let colours: number[][] | undefined = Array.from({ length: 256 }, (_, at) => [
    ...palette.subarray(at * 4, at * 4 + 3),
  ]);

  function addFrame(delay: number): void {
    const { pixels, width, height } = world.draw();
    const scaled = new Uint8Array(width * height * scale * scale);
    for (let y = 0, at = 0; y < height * scale; y++) {
      const row = Math.floor(y / scale) * width;
      for (let x = 0; x < width * scale; x++) scaled[at++] = pixels[row + Math.floor(x / scale)];
    }
    gif.writeFrame(scaled, width * scale, height * scale, { palette: colours, delay });
    // The first frame's colours serve them all.
    colours = undefined;
  }

  do addFrame(1000 * ticks * world.dt);
  while (playback.step(ticks));
  addFrame(LAST_FRAME_MS);
  gif.finish();
  return gif.bytesView();
}

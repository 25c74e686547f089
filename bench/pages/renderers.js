// What the sprite sides share.
import { time } from '../measure.js';
import { BALL, COLOURS, likeness, SCREEN, SIZE, swarmPicture } from '../work/swarm.js';

const nextFrame = requestAnimationFrame.bind(window);

export function canvasOf({ width, height }) {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** Pictures side by side. */
export function sheetCanvas(pictures) {
  const canvas = canvasOf({ width: SIZE * pictures.length, height: SIZE });
  pictures.forEach((pixels, index) => {
    const rgba = Uint8ClampedArray.from([...pixels].flatMap((colour) => [...COLOURS[colour], colour ? 255 : 0]));
    canvas.getContext('2d').putImageData(new ImageData(rgba, SIZE, SIZE), index * SIZE, 0);
  });
  return canvas;
}

export const ballCanvas = () => sheetCanvas([BALL]);

/** One of `COLOURS` as a number, for a tint. */
export const tintOf = (colour) => COLOURS[colour].reduce((sum, part) => sum * 256 + part);

/** Makes WebGL's draw calls do nothing while `stubbed`. Call it before the context is made. */
export function stubDrawCalls() {
  const state = { stubbed: true };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
      const real = prototype[name];
      if (!real) continue;
      prototype[name] = function (...args) {
        if (!state.stubbed) real.apply(this, args);
      };
    }
  }
  return state;
}

/** A side that draws one frame in each animation frame of the page. `frame` is given the frame's number, and `picture` how many there have been. */
export function spriteSide({ canvas, frame, drawCalls = {}, picture = swarmPicture }) {
  let frames = 0;
  return {
    async run(count) {
      const times = [];
      while (times.length < count) {
        await new Promise(nextFrame);
        times.push(time(() => frame(frames++)));
      }
      return times;
    },
    /** Draws one more frame, for real, and tells how much of it is right. */
    verify() {
      drawCalls.stubbed = false;
      frame(frames++);
      const copy = canvasOf(SCREEN).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return likeness(copy.getImageData(0, 0, SCREEN.width, SCREEN.height).data, picture(frames));
    },
  };
}

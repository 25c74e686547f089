import { play } from 'foxglow/browser';
import { COUNT } from '../../work/swarm.js';
import { spawnSwarm, swarmGame } from '../../work/swarm-game.js';
import { spriteSide } from '../renderers.js';

/** The real browser loop, with a clock that gives it one tick a frame. `smoothed` keeps it half a tick out of step. */
export default function start({ smoothed = false } = {}) {
  let onFrame;
  window.requestAnimationFrame = (callback) => {
    onFrame = callback;
  };
  const session = play(swarmGame(COUNT));
  spawnSwarm(session.world);
  const context = session.canvas.getContext('2d');
  return spriteSide({
    canvas: session.canvas,
    byDepth: true,
    lag: smoothed ? 0.5 : 0,
    frame(number) {
      onFrame(((smoothed && number > 0 ? number - 0.5 : number) * 1000) / 60);
      // Reading a pixel makes the canvas finish.
      context.getImageData(0, 0, 1, 1);
    },
  });
}

import { play } from 'foxglow/browser';
import { castPicture } from '../../work/cast.js';
import { castGame, gameLook, spawnCast } from '../../work/cast-game.js';
import { COUNT, swarmPicture } from '../../work/swarm.js';
import { spawnSwarm, swarmGame } from '../../work/swarm-game.js';
import { spriteSide } from '../renderers.js';

/** The real browser loop, with a clock that gives it one tick a frame. `smoothed` keeps it half a tick out of step, and `game` gives it the cast in place of the swarm. */
export default function start({ smoothed = false, game = false } = {}) {
  let onFrame;
  window.requestAnimationFrame = (callback) => {
    onFrame = callback;
  };
  const session = play(game ? castGame() : swarmGame(COUNT));
  if (game) spawnCast(session.world, gameLook);
  else spawnSwarm(session.world);
  const context = session.canvas.getContext('2d');
  return spriteSide({
    canvas: session.canvas,
    picture: game ? castPicture : (frames) => swarmPicture(frames, { byDepth: true, lag: smoothed ? 0.5 : 0 }),
    frame(number) {
      onFrame(((smoothed && number > 0 ? number - 0.5 : number) * 1000) / 60);
      // Reading a pixel makes the canvas finish.
      context.getImageData(0, 0, 1, 1);
    },
  });
}

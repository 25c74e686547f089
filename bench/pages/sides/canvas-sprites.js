import { SCREEN, swarm, wayOn } from '../../work/swarm.js';
import { ballCanvas, canvasOf, spriteSide } from '../renderers.js';

/** An opaque canvas, a bitmap and whole coordinates: the usual advice for speed. */
export default async function start() {
  const canvas = document.body.appendChild(canvasOf(SCREEN));
  const context = canvas.getContext('2d', { alpha: false });
  context.imageSmoothingEnabled = false;
  const ball = await createImageBitmap(ballCanvas());
  const sprites = swarm();
  return spriteSide({
    canvas,
    frame(number) {
      const dt = wayOn(number) / 60;
      context.fillRect(0, 0, SCREEN.width, SCREEN.height);
      for (const sprite of sprites) {
        sprite.x += sprite.speedX * dt;
        sprite.y += sprite.speedY * dt;
        context.drawImage(ball, Math.round(sprite.x), Math.round(sprite.y));
      }
      // Reading a pixel makes the canvas finish.
      context.getImageData(0, 0, 1, 1);
    },
  });
}

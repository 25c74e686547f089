import { WEBGL } from 'phaser';
import { SCREEN, swarm, wayOn } from '../../work/swarm.js';
import { startPhaser } from '../phaser.js';
import { ballCanvas, spriteSide, stubDrawCalls } from '../renderers.js';

/** Images, which unlike Sprites have no animation to update; one texture; no depths and no physics. */
export default async function start() {
  const drawCalls = stubDrawCalls();
  const scene = await startPhaser({ ...SCREEN, type: WEBGL, pixelArt: true });
  scene.textures.addCanvas('ball', ballCanvas());
  const starts = swarm();
  const images = starts.map(({ x, y }) => scene.add.image(x, y, 'ball').setOrigin(0));
  const speedX = Float64Array.from(starts, (start) => start.speedX);
  const speedY = Float64Array.from(starts, (start) => start.speedY);

  return spriteSide({
    canvas: scene.game.canvas,
    drawCalls,
    frame(number) {
      const dt = wayOn(number) / 60;
      for (let i = 0; i < images.length; i++) {
        const image = images[i];
        image.x += speedX[i] * dt;
        image.y += speedY[i] * dt;
      }
      scene.game.step((number * 1000) / 60, 1000 / 60);
    },
  });
}

import { Particle, ParticleContainer, Rectangle, Sprite, Texture } from 'pixi.js';
import { SCREEN, swarm, wayOn } from '../../work/swarm.js';
import { startPixi } from '../pixi.js';
import { ballCanvas, spriteSide, stubDrawCalls } from '../renderers.js';

/** One texture, so one batch; no culling, events or sorting. Of a particle, only the position is dynamic. */
export default async function start({ particles = false } = {}) {
  const drawCalls = stubDrawCalls();
  const app = await startPixi();
  const texture = Texture.from(ballCanvas());
  texture.source.scaleMode = 'nearest';

  const starts = swarm();
  const sprites = starts.map(({ x, y }) => new (particles ? Particle : Sprite)({ texture, x, y }));
  if (particles) {
    const boundsArea = new Rectangle(0, 0, SCREEN.width, SCREEN.height);
    const container = new ParticleContainer({ texture, boundsArea, dynamicProperties: { position: true } });
    for (const sprite of sprites) container.addParticle(sprite);
    app.stage.addChild(container);
  } else for (const sprite of sprites) app.stage.addChild(sprite);
  const speedX = Float64Array.from(starts, (start) => start.speedX);
  const speedY = Float64Array.from(starts, (start) => start.speedY);

  return spriteSide({
    canvas: app.canvas,
    drawCalls,
    frame(number) {
      const dt = wayOn(number) / 60;
      for (let i = 0; i < sprites.length; i++) {
        const sprite = sprites[i];
        sprite.x += speedX[i] * dt;
        sprite.y += speedY[i] * dt;
      }
      app.render();
    },
  });
}

import { Application, Ticker } from 'pixi.js';
import { SCREEN } from '../work/swarm.js';

/** Starts Pixi in WebGL with an empty stage, and with no loop or events, so that the caller renders it. */
export async function startPixi() {
  const app = new Application();
  await app.init({ ...SCREEN, preference: 'webgl', autoStart: false, antialias: false, roundPixels: true });
  Ticker.system.stop();
  document.body.append(app.canvas);
  app.stage.eventMode = 'none';
  return app;
}

import { Ambient } from '../components/looks/light.js';
import { Bursts } from '../components/looks/particles.js';
import type { LayerData } from '../content/scenario.js';
import { Darkness } from '../render/darkness.js';
import type { Frame } from '../render/frame.js';
import type { TileLayer } from '../world/staging/tile-layer.js';
import type { World } from '../world/world.js';
import { drawBursts } from './bursts.js';
import { setUpLights } from './lights.js';
import { setUpObjects } from './objects.js';
import { LayerPainter } from './tiles.js';
import type { View } from './view.js';

/** How shadows look: by how many levels they darken, and the share of the sprite's height that they have. */
export interface Shadows {
  readonly shadowDepth: number;
  readonly shadowHeight: number;
}

/** What is kept for each frame that is drawn on. It is only a cache. */
interface Canvas {
  readonly layers: WeakMap<TileLayer, LayerPainter>;
  darkness?: Darkness;
}

const canvases = /* @__PURE__ */ new WeakMap<Frame, Canvas>();

export const DEFAULT_SHADOWS: Shadows = { shadowDepth: 1, shadowHeight: 0.5 };

/** Returns a function that draws any view of the world over what is on a frame of any size. */
export function setUpScene(world: World, shadows = DEFAULT_SHADOWS): (frame: Frame, view: View) => void {
  const objects = setUpObjects(world);
  const lights = setUpLights(world);
  const ambient = world.resource(Ambient);
  world.resource(Bursts);

  function drawPlane(frame: Frame, { layers }: Canvas, view: View, plane: LayerData['plane']): void {
    for (const layer of world.layers) {
      if ((layer.data.plane ?? 'back') !== plane) continue;
      const painter = layers.get(layer) ?? new LayerPainter(layer, frame);
      layers.set(layer, painter);
      painter.draw(view, world.scenarioTicks * world.dt, plane === 'scenery');
    }
  }

  return (frame, view) => {
    const canvas = canvases.get(frame) ?? { layers: new WeakMap() };
    canvases.set(frame, canvas);
    drawPlane(frame, canvas, view, 'back');
    objects.shadows(frame, view, shadows.shadowDepth, shadows.shadowHeight);
    frame.surface.list.byDepth(() => {
      drawPlane(frame, canvas, view, 'scenery');
      objects.draw(frame, view);
    });
    drawBursts(world, frame.surface, view);
    drawPlane(frame, canvas, view, 'front');

    const shade = view.daylight ? 0 : (world.scenarioData.ambient ?? 0) + ambient.brightness;
    if (shade > 0) frame.rect(0, 0, frame.width, frame.height, { shade });
    else if (shade < 0) {
      canvas.darkness ??= new Darkness(frame.surface);
      canvas.darkness.begin(-shade, view.x, view.y);
      lights(canvas.darkness, view);
      canvas.darkness.apply();
    }
  };
}

import { Camera } from '../../components/camera.js';
import { tunable } from '../../core/params.js';
import { DEFAULT_SHADOWS, setUpScene } from '../../scene/scene.js';
import { viewOf } from '../../scene/view.js';
import { defineDrawing } from '../../world/system.js';

/** Draws what the camera sees: back layers, shadows, objects and scenery by depth, particles, front layers, light. */
export const paletteRender = defineDrawing({
  name: 'paletteRender',
  params: {
    shadowDepth: tunable(DEFAULT_SHADOWS.shadowDepth, {
      min: 0,
      max: 4,
      step: 1,
      doc: 'Levels by which a shadow darkens',
    }),
    shadowHeight: tunable(DEFAULT_SHADOWS.shadowHeight, {
      min: 0,
      max: 1,
      doc: "A shadow's share of its sprite's height",
    }),
  },
  setup(world, params) {
    const drawScene = setUpScene(world, params);
    world.resource(Camera);
    return (frame) => drawScene(frame, viewOf(world));
  },
});

import { Camera } from '../../components/looks/camera.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { magnify } from '../../render/magnify.js';
import { DEFAULT_SHADOWS, setUpScene } from '../../scene/scene.js';
import { cropOf, viewOf, zoomOf } from '../../scene/view.js';
import { defineDrawing } from '../../world/definition/system.js';

/** Draws what the camera sees: back layers, shadows, objects and scenery by depth, particles, front layers, light. */
export const paletteRender = defineDrawing({
  name: 'paletteRender',
  params: {
    shadowDepth: tunable(DEFAULT_SHADOWS.shadowDepth, {
      min: 0,
      max: 4,
      step: 1,
      doc: tooltip('Levels by which a shadow darkens'),
    }),
    shadowHeight: tunable(DEFAULT_SHADOWS.shadowHeight, {
      min: 0,
      max: 1,
      doc: tooltip("A shadow's share of its sprite's height"),
    }),
  },
  setup(world, params) {
    const drawScene = setUpScene(world, params);
    world.resource(Camera);
    return (frame) => {
      // A zoom enlarges the middle of the whole view, so that parallax and light stay as they are without it.
      const zoom = zoomOf(world);
      const left = cropOf(frame.width, zoom);
      const top = cropOf(frame.height, zoom);
      const view = viewOf(world);
      view.x -= left;
      view.y -= top;
      drawScene(frame, view);
      if (zoom > 1) magnify(frame.surface, left, top, zoom);
    };
  },
});

import { Player } from '../../components/bodies/motion.js';
import { Position } from '../../components/bodies/space.js';
import { Camera } from '../../components/looks/camera.js';
import { Transition } from '../../components/looks/transition.js';
import { hypot } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import type { Frame } from '../../render/frame.js';
import { centresOf } from '../../rules/centres.js';
import { viewOf, zoomOf } from '../../scene/view.js';
import { defineDrawing, defineSystem, type System } from '../../world/definition/system.js';

const BLACK = { colour: 0, brightness: -4 };

const timing = defineSystem({
  name: 'transition',
  clock: 'ui',
  params: {
    seconds: tunable(0.3, {
      min: 0,
      slider: [0, 2],
      unit: 's',
      doc: tooltip('To cover the picture, and again to uncover it'),
    }),
  },
  setup(world, params) {
    const state = world.resource(Transition);
    /** Lasts only until the end of the step. Entering resets the resource, and the new scenario must begin covered. */
    let isCovered = false;
    world.onEnter(() => {
      state.cover = +isCovered;
      isCovered = false;
    });
    return () => {
      const ticks = Math.round(params.seconds / world.dt);
      state.isLeaving = world.destination !== undefined;
      isCovered = state.isLeaving && state.cover === 1;
      if (isCovered) return;
      const covered = Math.round(state.cover * ticks) + (state.isLeaving ? 1 : -1);
      state.cover = ticks && Math.max(0, Math.min(1, covered / ticks));
      // Also while nothing leaves, since a later system of this step may yet call `goto`.
      if (ticks) world.postponeGoto();
      if (state.isLeaving) world.clock().hold('transition');
    };
  },
});

/** Blacks out all but a circle, which at an `open` of 1 just takes in the farthest corner. */
function drawIris(frame: Frame, x: number, y: number, open: number): void {
  const { width, height } = frame;
  const radius = open * hypot(Math.max(x, width - x), Math.max(y, height - y));
  for (let row = 0; row < height; row++) {
    const rise = row + 0.5 - y;
    const reach = Math.sqrt(Math.max(0, radius * radius - rise * rise));
    frame.rect(0, row, x - reach, 1, BLACK);
    frame.rect(x + reach, row, width, 1, BLACK);
  }
}

const picture = defineDrawing({
  name: 'transitionRender',
  params: {
    style: tunable('fade', { options: ['fade', 'wipe', 'iris'], doc: tooltip('An iris closes on the player') }),
  },
  setup(world, params) {
    const state = world.resource(Transition);
    const players = world.query(Player, Position);
    const centre = centresOf(world);
    world.resource(Camera);
    return (frame) => {
      const { cover, isLeaving } = state;
      const { width, height } = frame;
      if (cover === 0) return;
      if (cover === 1) frame.rect(0, 0, width, height, BLACK);
      else if (params.style === 'fade') frame.rect(0, 0, width, height, { shade: -4 * cover });
      else if (params.style === 'wipe')
        frame.rect(width * (isLeaving ? cover - 1 : 1 - cover), 0, width, height, BLACK);
      else {
        const view = viewOf(world);
        const player = players.first;
        const x = player ? (centre.x(player) - view.x) * zoomOf(world) : width / 2;
        const y = player ? (centre.y(player) - view.y) * zoomOf(world) : height / 2;
        drawIris(frame, Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height, y)), 1 - cover);
      }
    };
  },
});

/**
 * Changes scenario with a fade, a wipe or an iris. After a `goto`, play stands until the picture is covered; then the
 * new scenario begins, and is uncovered. Add it last, since it covers only what the systems before it drew.
 */
export const transition: readonly System[] = [timing, picture];

import type { Host } from '../host.js';
import { COLOURS } from '../kit/theme.js';
import { boundsOf } from '../overlays/picking.js';

const TRAIL_SECONDS = 3;
/** The entity's outline is drawn this often along its trail. */
const GHOST_SECONDS = 0.25;

/** While the game is paused in the past, draws the selected entity's future, and again after each change. */
export function addGhostTrail(host: Host): void {
  let points: readonly { x: number; y: number }[] = [];
  let drawnFor: readonly unknown[] = [];

  const isActive = (): boolean => host.session.paused && host.history.isInPast && host.subject !== 0;
  host.addOverlay((context, { pixel }) => {
    const { world, subject } = host;
    const causes = [world, world.tick, world.epoch, subject, JSON.stringify(world.parameters.overrides)];
    if (causes.some((cause, index) => cause !== drawnFor[index])) {
      points = host.history.trail(subject, Math.round(TRAIL_SECONDS / world.dt));
      drawnFor = causes;
    }
    const { width, height } = boundsOf(world, subject);
    context.lineJoin = context.lineCap = 'round';
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x + width / 2, y + height / 2);
    // A dark edge keeps the line readable on any art.
    for (const [colour, lineWidth] of [
      [`${COLOURS.back}b0`, 5],
      [COLOURS.cool, 2],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = lineWidth * pixel;
      context.stroke();
    }
    context.lineWidth = pixel;
    context.fillStyle = `${COLOURS.cool}38`;
    const gap = Math.max(1, Math.round(GHOST_SECONDS / world.dt));
    for (let index = gap; index < points.length; index += gap) {
      context.globalAlpha = 1 - (0.6 * index) / points.length;
      context.fillRect(points[index].x, points[index].y, width, height);
      context.strokeRect(points[index].x, points[index].y, width, height);
    }
  }, isActive);
}

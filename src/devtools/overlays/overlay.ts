import type { Session } from '../../browser/session.js';
import { Camera } from '../../components/looks/camera.js';
import type { Rect } from '../../content/scenario.js';
import { snap, toWorld, zoomOf } from '../../scene/view.js';
import type { World } from '../../world/world.js';
import { element } from '../kit/dom.js';

/** The part of the world that is on screen. */
export interface View extends Rect {
  /** One CSS pixel in the world's pixels, for thin lines and small text. */
  readonly pixel: number;
}

/** Draws over the game, in world coordinates. The line width starts at 1.5 CSS pixels. */
export type Painter = (context: CanvasRenderingContext2D, view: View) => void;

/** The top left corner of the screen in the world, and how much the camera magnifies. */
export function viewOrigin(world: World): { x: number; y: number; zoom: number } {
  if (!world.uses(Camera)) return { x: 0, y: 0, zoom: 1 };
  const { x, y } = toWorld(world, { x: 0, y: 0 });
  return { x: snap(x), y: snap(y), zoom: zoomOf(world) };
}

/** A canvas at the display's full resolution that lies over the game's. */
export class Overlay {
  /** Each painter, with the test of whether it has anything to draw. */
  readonly painters = new Map<Painter, () => boolean>();
  private readonly canvas = element('canvas', 'fg-overlay');
  private readonly context = this.canvas.getContext('2d') as CanvasRenderingContext2D;

  constructor(
    private readonly session: Session,
    signal: AbortSignal,
  ) {
    session.canvas.after(this.canvas);
    signal.addEventListener('abort', () => this.canvas.remove());
  }

  draw(): void {
    const { canvas, context, session } = this;
    const painters = [...this.painters].filter(([, isActive]) => isActive());
    // Even an empty canvas of this size costs time to composite.
    canvas.hidden = painters.length === 0;
    if (canvas.hidden) return;
    const { left, top, width, height } = session.canvas.style;
    Object.assign(canvas.style, { left, top, width, height });
    const { screen } = session.world.game;
    const pixel = screen.width / Number.parseFloat(width);
    const scale = devicePixelRatio / pixel;
    const size = { width: Math.round(screen.width * scale), height: Math.round(screen.height * scale) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const { x, y, zoom } = viewOrigin(session.world);
    const view = { x, y, width: screen.width / zoom, height: screen.height / zoom, pixel: pixel / zoom };
    context.clearRect(0, 0, canvas.width, canvas.height);
    for (const [paint] of painters) {
      context.save();
      try {
        context.setTransform(scale * zoom, 0, 0, scale * zoom, -x * scale * zoom, -y * scale * zoom);
        context.lineWidth = 1.5 * view.pixel;
        paint(context, view);
      } finally {
        context.restore();
      }
    }
  }
}

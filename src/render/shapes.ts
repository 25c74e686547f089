import type { Surface } from './surface.js';

// Each shape touches a pixel at most once, so that it can be a shadow, and costs no more than its visible part.

export function outlineRect(
  surface: Surface,
  x: number,
  y: number,
  width: number,
  height: number,
  effect: number,
): void {
  if (width < 3 || height < 3) {
    surface.fill(x, y, width, height, effect);
    return;
  }
  surface.fill(x, y, width, 1, effect);
  surface.fill(x, y + height - 1, width, 1, effect);
  surface.fill(x, y + 1, 1, height - 2, effect);
  surface.fill(x + width - 1, y + 1, 1, height - 2, effect);
}

export function drawLine(surface: Surface, x0: number, y0: number, x1: number, y1: number, effect: number): void {
  const steep = Math.abs(y1 - y0) > Math.abs(x1 - x0);
  const start = steep ? y0 : x0;
  const end = steep ? y1 : x1;
  const last = Math.min(Math.max(start, end), steep ? surface.height : surface.width);
  for (let along = Math.max(0, Math.min(start, end)); along <= last; along++) {
    const across = (steep ? x0 : y0) + Math.round(((along - start) * (steep ? x1 - x0 : y1 - y0)) / (end - start || 1));
    surface.fill(steep ? across : along, steep ? along : across, 1, 1, effect);
  }
}

/** How far a circle's row reaches from its middle column; -1 outside the circle. */
function reach(radius: number, row: number): number {
  const square = radius * radius + radius * 0.8 - row * row;
  return square < 0 ? -1 : Math.floor(Math.sqrt(square));
}

export function drawCircle(
  surface: Surface,
  x: number,
  y: number,
  radius: number,
  effect: number,
  outline?: boolean,
): void {
  const last = Math.min(y + radius, surface.height);
  for (let row = Math.max(0, y - radius); row <= last; row++) {
    const outer = reach(radius, row - y);
    const inner = outline ? Math.min(outer, reach(radius, Math.abs(row - y) + 1) + 1) : 0;
    if (inner) {
      surface.fill(x - outer, row, outer - inner + 1, 1, effect);
      surface.fill(x + inner, row, outer - inner + 1, 1, effect);
    } else surface.fill(x - outer, row, outer * 2 + 1, 1, effect);
  }
}

import type { Frame } from '../render/frame.js';
import type { MenuStyle } from './menu-data.js';

/** The place in a sprite's side for a place in a panel's: the thirds at the ends as they are, the middle repeated. */
function sourceOf(at: number, size: number, side: number): number {
  const end = Math.min(Math.floor(side / 3), size >> 1);
  if (at < end) return at;
  return at >= size - end ? side - size + at : end + ((at - end) % (side - 2 * end));
}

/** Draws a panel of any size: from the nine slices of the style's `panel` sprite, or else plain with round corners. */
export function drawPanel(
  frame: Frame,
  x: number,
  y: number,
  width: number,
  height: number,
  { panel, fill = 0, border = 5 }: Partial<MenuStyle> = {},
): void {
  [x, y, width, height] = [x, y, width, height].map(Math.round);
  if (!panel) {
    frame.rect(x + 2, y + 2, width - 1, height, { shade: -2 });
    frame.rect(x + 1, y, width - 2, height, border);
    frame.rect(x, y + 1, width, height - 2, border);
    frame.rect(x + 2, y + 1, width - 4, height - 2, fill);
    frame.rect(x + 1, y + 2, width - 2, height - 4, fill);
    return;
  }
  const [image] = frame.atlas.get(panel).images;
  const { pixels } = frame;
  for (let row = Math.max(0, y); row < Math.min(frame.height, y + height); row++) {
    const start = sourceOf(row - y, height, image.height) * image.width;
    for (let column = Math.max(0, x); column < Math.min(frame.width, x + width); column++) {
      const byte = image.pixels[start + sourceOf(column - x, width, image.width)];
      if (byte) pixels[row * frame.width + column] = byte;
    }
  }
}

/** Draws a bar that is filled to a share from 0 to 1. It looks neither empty nor full unless it is. */
export function drawBar(
  frame: Frame,
  x: number,
  y: number,
  width: number,
  height: number,
  share: number,
  { accent = 10, border = 5 }: Partial<MenuStyle> = {},
): void {
  const filled = share >= 1 ? width : share > 0 ? Math.max(1, Math.floor(share * width)) : 0;
  frame.rect(x, y, width, height, border);
  frame.rect(x, y, filled, height, accent);
}

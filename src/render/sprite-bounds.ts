import type { Frame } from './frame.js';

/**
 * The rectangle that holds all of a sprite's frames, from the point at which it is drawn.
 *
 * @example
 * const { x, width } = spriteBounds(frame, 'logo');
 * frame.sprite('logo', (frame.width - width) / 2 - x, 20);
 */
export function spriteBounds(frame: Frame, name: string): { x: number; y: number; width: number; height: number } {
  const { left, top, right, bottom } = frame.atlas.get(name);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

import type { Rect } from '../../content/scenario.js';
import { Frame } from '../../render/frame.js';
import type { Game } from '../../world/definition/game.js';
import { element } from '../kit/dom.js';
import type { Level } from './model/level.js';
import { Preview } from './preview.js';

/** The side of the pieces in which a room is drawn, and the longest side of its picture, in pixels. */
const SIDE = 512;
/** A room of more pieces than this gets no picture, which would take too long. */
const MOST_PIECES = 100;

/** Gives a function that draws an area of a level in small. */
export function roomPainter(game: Game): (level: Level, area: Rect) => HTMLCanvasElement {
  const preview = new Preview(game);
  const frame = new Frame({ ...game.content, width: SIDE, height: SIDE });
  const piece = Object.assign(element('canvas'), { width: SIDE, height: SIDE });
  return (level, { x, y, width, height }) => {
    const scale = Math.min(1, SIDE / Math.max(width, height));
    const picture = Object.assign(element('canvas'), { width: width * scale, height: height * scale });
    const context = picture.getContext('2d');
    if (!context || Math.ceil(width / SIDE) * Math.ceil(height / SIDE) > MOST_PIECES) return picture;
    context.scale(scale, scale);
    preview.show(level);
    for (let top = 0; top < height; top += SIDE) {
      for (let left = 0; left < width; left += SIDE) {
        preview.draw(frame, { x: Math.round(x + left), y: Math.round(y + top), daylight: true });
        piece.getContext('2d')?.putImageData(new ImageData(frame.surface.expand(), SIDE), 0, 0);
        context.drawImage(piece, left, top);
      }
    }
    return picture;
  };
}

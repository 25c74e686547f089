import { atan2, definePainter, type Entity, Intent, Position, sin } from 'foxglow';
import { CELL } from './board.js';
import { Segment, Snake } from './components.js';

const BEADS_PER_CELL = 5;
/** Sizes are frames of the sprite `bead`, each half a pixel more in radius. */
const BODY = 7;
const HEAD = 8;
const OUTLINE = 2;
/** The cells over which the tail narrows. */
const TAPER = 2.5;

interface Bead {
  x: number;
  y: number;
  size: number;
}

/** Paints a snake as a string of round beads that glides along its segments. */
export const scales = definePainter({
  name: 'scales',
  setup(world) {
    const snake = world.store(Snake);
    const segment = world.store(Segment);
    const position = world.store(Position);
    const { pace } = world.store(Intent);
    const segments = world.query(Segment);

    /** From the head to the tail, measured from the head's cell. */
    function beadsOf(e: Entity): Bead[] {
      const path = segments.entities.filter((part) => segment.snake[part] === e);
      path.sort((a, b) => segment.step[b] - segment.step[a]);
      const lag = 1 - Math.min(1, snake.progress[e]);
      const reach = Math.min(snake.length[e] - 2, path.length - lag);
      if (path.length === 0) return [{ x: 0, y: 0, size: HEAD }];
      return Array.from({ length: Math.floor(reach * BEADS_PER_CELL) + 1 }, (_, index) => {
        const behind = index / BEADS_PER_CELL;
        const at = Math.min(path.length - 1, Math.floor(behind + lag));
        const part = path[at];
        const along = (at + 1 - behind - lag) * CELL;
        const sway = Math.min(1, behind / 2) * sin((snake.steps[e] - lag - behind) * 2.4);
        return {
          x: position.x[part] - position.x[e] + segment.x[part] * along + Math.abs(segment.y[part]) * sway,
          y: position.y[part] - position.y[e] + segment.y[part] * along + Math.abs(segment.x[part]) * sway,
          size: index < 3 ? HEAD : Math.round(BODY * Math.min(1, 0.3 + (reach - behind) / TAPER)),
        };
      });
    }

    return (frame, e, left, top) => {
      const beads = beadsOf(e);
      const [x, y] = [left + CELL / 2, top + CELL / 2 - 1];
      const skin = pace[e] > 1 && world.tick % 12 < 6 ? 8 : snake.colour[e];
      const dab = (bead: Bead, size: number, rise: number, colour: number, brightness = 0): void =>
        frame.sprite('bead', x + bead.x, y + bead.y - rise, { frame: size, colour, brightness, flat: true });
      for (const bead of beads) dab(bead, bead.size + OUTLINE, 0, skin, -3);
      for (const bead of beads) dab(bead, bead.size, 0, skin, -1);
      for (const bead of beads) dab(bead, bead.size - 1, 1, skin);
      for (let index = BEADS_PER_CELL; index < beads.length; index += 4) {
        dab(beads[index], Math.floor(beads[index].size / 2), 1, snake.markings[e]);
      }
      const angle = Math.round((atan2(snake.headingY[e], snake.headingX[e]) * 180) / Math.PI);
      frame.sprite('face', x + beads[0].x, y + beads[0].y, {
        animation: 'flick',
        time: world.tick * world.dt + e * 0.37,
        angle,
      });
    };
  },
});

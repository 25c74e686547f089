// The physics scene, as every engine gets it. Bodies walk along blocks, turn at walls, fall off the ends,
// and come back in at the opposite edge, so that the mix of walking, falling and landing never settles.
import { seeded } from './random.js';

export const BODY = { width: 12, height: 14 };
export const GRAVITY = 900;
export const MAX_FALL = 300;
/** Each block lies somewhere in a plot of its own. */
const PLOT = { width: 128, height: 64 };

/** One block for every five bodies, at the same density for any number. */
export function terraces(bodyCount) {
  const random = seeded();
  const blockCount = bodyCount / 5;
  const columns = Math.round(Math.sqrt(blockCount / 2));
  const plot = (i) => ({ x: (i % columns) * PLOT.width, y: Math.floor(i / columns) * PLOT.height });
  const blocks = Array.from({ length: blockCount }, (_, i) => {
    const width = Math.round(random(32, 112));
    const { x, y } = plot(i);
    return { x: x + Math.round(random(0, PLOT.width - width)), y: y + Math.round(random(20, 48)), width, height: 16 };
  });
  const bodies = Array.from({ length: bodyCount }, () => {
    const { x, y } = plot(Math.floor(random(0, blockCount)));
    return {
      x: x + random(0, PLOT.width - BODY.width),
      y: y + 2,
      speed: random(20, 60),
      way: random(0, 2) < 1 ? -1 : 1,
    };
  });
  return { blocks, bodies, width: columns * PLOT.width, height: plot(blockCount - 1).y + PLOT.height };
}

/** The same numbers in the same area, with no plots: blocks of mixed widths lie anywhere, and bodies are dropped anywhere. */
export function scattered(bodyCount) {
  const random = seeded();
  const { blocks, bodies, width, height } = terraces(bodyCount);
  const anywhere = () => ({ x: random(0, width), y: random(0, height) });
  return {
    blocks: blocks.map(() => ({ ...anywhere(), width: 16 * 2 ** Math.floor(random(0, 5)), height: 16 })),
    bodies: bodies.map((body) => ({ ...body, ...anywhere() })),
    width,
    height,
  };
}

/** The shares of bodies (`{ x, y, grounded }`) that stand, that are more than a pixel inside a block, and that have moved on. */
export function survey({ blocks, bodies: starts }, bodies) {
  const share = (test) => bodies.filter(test).length / bodies.length;
  const isIn = ({ x, y }, block) =>
    x + BODY.width > block.x + 1 &&
    x < block.x + block.width - 1 &&
    y + BODY.height > block.y + 1 &&
    y < block.y + block.height - 1;
  return {
    standing: share((body) => body.grounded),
    sunk: share((body) => blocks.some((block) => isIn(body, block))),
    moved: share(({ x, y }, i) => x !== starts[i].x && y !== starts[i].y),
  };
}

import { animation, Box, defineGame, movement, Position, paletteRender, Sprite, Velocity } from 'foxglow';
import { CAST, cast, FRAME_TICKS, FRAMES } from './cast.js';
import { PALETTE, rowsOf, SCREEN, SIZE } from './swarm.js';
import { turnBack } from './swarm-game.js';

export function castGame() {
  const animations = { walk: { frames: [0, 1], seconds: FRAME_TICKS / 60 } };
  const sprites = Object.fromEntries(
    FRAMES.map((frames, i) => [`image${i}`, { frames: frames.map(rowsOf), animations }]),
  );
  const systems = [turnBack, movement, animation, paletteRender];
  return defineGame({ name: 'cast', systems, capacity: CAST, screen: SCREEN, content: { palette: PALETTE, sprites } });
}

/** Fills a world of that game. `lookOf` gives further fields for each member's `Sprite`. */
export function spawnCast(world, lookOf) {
  for (const member of cast()) {
    const { x, y, speedX, speedY, image, flipX, frame } = member;
    const sprite = Sprite({ image: `image${image}`, flipX, frame, ...lookOf(member) });
    world.spawn(Position({ x, y }), Velocity({ x: speedX, y: speedY }), Box({ width: SIZE, height: SIZE }), sprite);
  }
  return world;
}

/** The looks of the scene that is compared with the peers. */
export const gameLook = ({ frame, isTinted, colour, warp, angle }) => ({
  playing: 'walk',
  time: (frame * FRAME_TICKS) / 60,
  colour: isTinted ? colour : -1,
  angle: warp === 'turned' ? angle : 0,
  scale: warp === 'scaled' ? 2 : 1,
});

import { WEBGL } from 'phaser';
import { CAST, cast, castPicture, FRAMES, frameOf } from '../../work/cast.js';
import { SCREEN, SIZE, wayOn } from '../../work/swarm.js';
import { startPhaser } from '../phaser.js';
import { sheetCanvas, spriteSide, stubDrawCalls, tintOf } from '../renderers.js';

/** One atlas and no physics. An Image changes its frame, which is cheaper than a Sprite's animation. */
export default async function start() {
  const drawCalls = stubDrawCalls();
  const scene = await startPhaser({ ...SCREEN, type: WEBGL, pixelArt: true });
  const atlas = scene.textures.addCanvas('cast', sheetCanvas(FRAMES.flat()));
  const frames = FRAMES.flat().map((_, i) => atlas.add(i, 0, i * SIZE, 0, SIZE, SIZE));

  const members = cast();
  const images = members.map(({ x, y, flipX, isTinted, colour, warp, angle }) => {
    const image = scene.add.image(x + SIZE / 2, y + SIZE / 2, 'cast', 0).setFlipX(flipX);
    if (warp === 'scaled') image.setScale(2);
    if (warp === 'turned') image.setAngle(angle);
    if (isTinted) image.setTint(tintOf(colour));
    return image;
  });

  return spriteSide({
    canvas: scene.game.canvas,
    drawCalls,
    picture: castPicture,
    frame(number) {
      const dt = wayOn(number) / 60;
      for (let i = 0; i < CAST; i++) {
        const image = images[i];
        const member = members[i];
        image.x += member.speedX * dt;
        image.y += member.speedY * dt;
        image.depth = Math.round(image.y) * CAST + i;
        const frame = frames[member.image * 2 + frameOf(member, number + 1)];
        if (image.frame !== frame) image.setFrame(frame, false, false);
      }
      scene.game.step((number * 1000) / 60, 1000 / 60);
    },
  });
}

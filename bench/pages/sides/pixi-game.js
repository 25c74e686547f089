import { Rectangle, Sprite, Texture } from 'pixi.js';
import { CAST, cast, castPicture, FRAMES, frameOf } from '../../work/cast.js';
import { SIZE, wayOn } from '../../work/swarm.js';
import { startPixi } from '../pixi.js';
import { sheetCanvas, spriteSide, stubDrawCalls, tintOf } from '../renderers.js';

/** One atlas, so one batch; no culling or events. A plain Sprite changes its texture, which is cheaper than an AnimatedSprite. */
export default async function start() {
  const drawCalls = stubDrawCalls();
  const app = await startPixi();
  app.stage.sortableChildren = true;
  const { source } = Texture.from(sheetCanvas(FRAMES.flat()));
  source.scaleMode = 'nearest';
  const textures = FRAMES.flat().map((_, i) => new Texture({ source, frame: new Rectangle(i * SIZE, 0, SIZE, SIZE) }));

  const members = cast();
  const sprites = members.map(({ x, y, flipX, isTinted, colour, warp, angle }) => {
    const sprite = app.stage.addChild(
      new Sprite({ texture: textures[0], x: x + SIZE / 2, y: y + SIZE / 2, anchor: 0.5 }),
    );
    const scale = warp === 'scaled' ? 2 : 1;
    sprite.scale.set(flipX ? -scale : scale, scale);
    if (warp === 'turned') sprite.angle = angle;
    if (isTinted) sprite.tint = tintOf(colour);
    return sprite;
  });

  return spriteSide({
    canvas: app.canvas,
    drawCalls,
    picture: castPicture,
    frame(number) {
      const dt = wayOn(number) / 60;
      for (let i = 0; i < CAST; i++) {
        const sprite = sprites[i];
        const member = members[i];
        sprite.x += member.speedX * dt;
        sprite.y += member.speedY * dt;
        sprite.zIndex = Math.round(sprite.y) * CAST + i;
        sprite.texture = textures[member.image * 2 + frameOf(member, number + 1)];
      }
      app.render();
    },
  });
}

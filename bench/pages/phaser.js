import * as Phaser from 'phaser';

/** Starts a Phaser game with one empty scene and stops its loop, so that the caller steps it. */
export async function startPhaser(config) {
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      ...config,
      banner: false,
      audio: { noAudio: true },
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });
  scene.game.loop.stop();
  return scene;
}

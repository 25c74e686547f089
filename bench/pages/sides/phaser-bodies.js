import { HEADLESS } from 'phaser';
import { time } from '../../measure.js';
import { BODY, GRAVITY, MAX_FALL, survey, terraces } from '../../work/terraces.js';
import { startPhaser } from '../phaser.js';

/**
 * A group against a static group, with the dynamic tree off, as Phaser advises above 5,000 bodies.
 * Only the physics world is stepped, and its objects are zones, which have nothing to draw.
 */
export default async function start({ count }) {
  const arcade = { gravity: { x: 0, y: GRAVITY }, useTree: false, fixedStep: false };
  const { physics, add } = await startPhaser({ type: HEADLESS, physics: { default: 'arcade', arcade } });
  const scene = terraces(count);
  const zone = ({ x, y }, { width, height }) => add.zone(x, y, width, height).setOrigin(0);
  const blocks = physics.add.staticGroup(scene.blocks.map((block) => zone(block, block)));
  const group = physics.add.group();
  const walkers = scene.bodies.map((start) => {
    const walker = zone(start, BODY);
    group.add(walker);
    // A full bounce turns it at a wall.
    walker.body
      .setVelocityX(start.speed * start.way)
      .setBounceX(1)
      .setMaxVelocityY(MAX_FALL);
    return walker;
  });
  physics.add.collider(group, blocks);

  function tick() {
    for (const walker of walkers) {
      if (walker.y > scene.height) walker.y = -BODY.height;
      if (walker.x > scene.width) walker.x = -BODY.width;
      else if (walker.x < -BODY.width) walker.x = scene.width;
    }
    physics.world.update(0, 1000 / 60);
    physics.world.postUpdate();
  }
  const read = () => walkers.map(({ x, y, body }) => ({ x, y, grounded: body.touching.down }));
  return { run: (ticks) => Array.from({ length: ticks }, () => time(tick)), verify: () => survey(scene, read()) };
}

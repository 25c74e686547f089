import { figure } from './measure.js';

const atLeast = (bound, unit = '') => ({ text: `≥ ${bound}${unit}`, unit, isMet: (value) => value >= bound });
const atMost = (bound, unit = '') => ({ text: `≤ ${bound}${unit}`, unit, isMet: (value) => value <= bound });
const noTarget = (text = 'none') => ({ text, unit: '', isMet: () => true });
/** "The same" allows for this much noise. */
const SAME = atMost(1.1);
const DEMOS = ['fox', 'island', 'snakes'];

/** Each row's key, work and target. */
const ROWS = [
  ['blit', "A per-pixel loop's time for a 16 px sprite over the blitter's", atLeast(12)],
  ['effects', "A plain copy's time over the slowest effect's", atLeast(0.7)],
  ['spritesVsPixi', "50,000 sprites: the CPU side of Pixi's Sprite over our whole frame", atLeast(3)],
  ['spritesVsPhaser', "The same for Phaser's Image", atLeast(3)],
  ['spritesVsCanvas', 'The same for finished Canvas2D frames', atLeast(30)],
  ['spritesVsParticles', "The same for Pixi's ParticleContainer", noTarget('aim: 1')],
  ['smoothing', 'Our frame when it falls between two ticks, over one in step', noTarget()],
  ['physicsVsArcade', "10,000 bodies among 2,000 blocks: Phaser Arcade's tick over ours", atLeast(20)],
  ['bodies', '10,000 bodies over 1,000', atMost(12)],
  ['bodiesBeyond', '100,000 bodies over 10,000', atMost(12)],
  ['contacts', '10,000 boxes in contact over 1,000', atMost(12)],
  ['monsters', '10,000 monsters over 1,000', atMost(12)],
  ['sortedSprites', '50,000 depth-sorted sprites over 5,000', atMost(12)],
  ['tintedSprites', 'A tick and frame of 50,000 brightened sprites over plain ones', noTarget()],
  ['largeMap', 'A tick and frame on 1,000² tiles over 100²', SAME],
  ['staticBlocks', 'The 10,000 bodies with 20,000 more static blocks, over without', SAME],
  ['hugeBlock', 'The same with one block 10⁷ px wide and high', atMost(1.5)],
  ['farBlock', 'The same with one block 10¹² px away', atMost(1.5)],
  ['movingBlocks', 'The same with 200 of the blocks moving', noTarget()],
  ['spawning', 'Replacing 200 of 50,000 sprites a tick over the quiet tick, with `topDown`', atMost(2)],
  ['spawningMixed', 'The same with three kinds of entity at random', atMost(2)],
  ['spawningBare', 'One kind, with `movement` as the only system', atMost(2)],
  ['garbageBodies', 'Garbage of a tick and frame, 10,000 bodies', atMost(2, ' kB')],
  ['garbageMonsters', 'The same for 10,000 monsters in a whole game', atMost(2, ' kB')],
  ...DEMOS.map((name) => [`${name}Memory`, `Growth of ${name} in a million ticks`, atMost(500, ' kB')]),
  ['snapshot', 'A snapshot of 10,000 bodies over copying their columns to new arrays', atMost(5)],
  ['snapshotVsOverwrite', 'The same over copying them into arrays that exist', atMost(5)],
  ['restore', 'A restore over copying them into arrays that exist', atMost(5)],
  ...DEMOS.map((name) => [`${name}Fps`, `The slowest level of ${name}, CPU throttled 6×`, atLeast(60, ' fps')]),
  ...DEMOS.map((name) => [`${name}EnteringFps`, `The same for a level's first 3 s in ${name}`, atLeast(60, ' fps')]),
  ['ghostTrail', 'A ghost trail of three seconds in fox', atMost(50, ' ms')],
];

/** The results as a Markdown table whose columns line up. */
export function table(results) {
  const lines = ROWS.filter(([key]) => key in results).map(([key, work, { text, unit, isMet }]) => {
    const { value, detail } = results[key];
    return [`\`${key}\``, `${figure(value)}${unit}${isMet(value) ? '' : ' **missed**'}`, text, work, detail];
  });
  const head = ['Key', 'Result', 'Target', 'Work', 'Measured'];
  const widths = head.map((_, column) => Math.max(...[head, ...lines].map((line) => line[column].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...lines]
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

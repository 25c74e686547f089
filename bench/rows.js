// What the benchmark reports: each suite's rows, as key, work and target. A ratio's work reads "this over that".
import { existsSync, readdirSync } from 'node:fs';

const atLeast = (bound, unit = '') => ({ text: `≥${bound}${unit}`, unit, isMet: (value) => value >= bound });
const atMost = (bound, unit = '') => ({ text: `≤${bound}${unit}`, unit, isMet: (value) => value <= bound });
const NONE = { text: '', unit: '', isMet: () => true };
/** "The same" allows for this much noise. */
const SAME = atMost(1.1);

const games = new URL('../games/', import.meta.url);
export const DEMOS = readdirSync(games).filter((name) => existsSync(new URL(`${name}/game.ts`, games)));

export const ROWS = {
  game: [
    ['gameVsPixi', "20,000 sprites as in a game: Pixi's frame over ours", atLeast(3)],
    ['gameVsPhaser', "Phaser's", atLeast(3)],
  ],
  looks: [
    ['mixedSprites', 'Drawing 16 images, half flipped, over one plain', atMost(1.4)],
    ['tintedSprites', 'Also recoloured and brightened', atMost(2)],
    ['scaledSprites', 'At `scale: 2`', atMost(8)],
    ['turnedSprites', 'Each at its own angle', atMost(15)],
    ['seeThroughSprites', 'At half opacity', atMost(3)],
  ],
  sprites: [
    ['spritesVsPixi', "50,000 plain sprites: Pixi's frame over ours", atLeast(3)],
    ['spritesVsPhaser', "Phaser's", atLeast(3)],
    ['spritesVsCanvas', "Canvas2D's", atLeast(30)],
    ['spritesVsParticles', "Pixi's ParticleContainer's", NONE],
    ['smoothing', 'Ours between two ticks', NONE],
  ],
  blitter: [
    ['blit', 'A per-pixel loop over the blitter', atLeast(12)],
    ['effects', 'A copy over the slowest effect', atLeast(0.7)],
  ],
  sorting: [['sortedSprites', '50,000 sprites over 5,000', atMost(12)]],
  physics: [['physicsVsArcade', "10,000 bodies: Phaser Arcade's tick over ours, median of three", atLeast(20)]],
  bodies: [['bodies', '10,000 bodies over 1,000', atMost(12)]],
  bodiesBeyond: [['bodiesBeyond', '100,000 over 10,000', atMost(13)]],
  bodiesScattered: [['bodiesScattered', 'The same, dropped at random among blocks of mixed widths', atMost(13)]],
  slopes: [['slopes', '10,000 walkers on hills over flat tiles', atMost(1.5)]],
  blocks: [
    ['staticBlocks', 'With 20,000 more blocks, over without', SAME],
    ['hugeBlock', 'With one 10⁷ px wide', atMost(1.5)],
    ['farBlock', 'With one 10¹² px away', atMost(1.5)],
    ['movingBlocks', 'With 200 moving', atMost(1.5)],
  ],
  contacts: [['contacts', '10,000 boxes over 1,000', atMost(12)]],
  monsters: [['monsters', '10,000 over 1,000', atMost(12)]],
  map: [['largeMap', '1,000² tiles over 100²', SAME]],
  spawning: [['spawning', 'Replacing 200 of 50,000 sprites, over a quiet tick', atMost(2)]],
  spawningMixed: [['spawningMixed', 'Of three kinds', atMost(2)]],
  spawningBare: [['spawningBare', 'With `movement` alone', atMost(2)]],
  snapshots: [
    ['snapshot', '10,000 bodies, over copying their columns', atMost(5)],
    ['snapshotVsOverwrite', 'Over copying into existing arrays', atMost(5)],
    ['restore', 'Likewise', atMost(5)],
  ],
  match: [
    ['matchFrame', "Fox's worst frame at eight ticks of rollback, over a plain frame and ten ticks", atMost(1)],
    ['matchBytes', 'Sent to each peer in a second, on keys', { ...NONE, unit: ' B' }],
  ],
  garbage: [
    ['garbageBodies', 'In a tick and frame of 10,000', atMost(2, ' kB')],
    ['garbageMonsters', '', atMost(2, ' kB')],
  ],
  memory: DEMOS.map((name, i) => [`${name}Memory`, i ? '' : 'Growth in a million ticks', atMost(500, ' kB')]),
  demos: [
    ...DEMOS.map((name, i) => [`${name}Fps`, i ? '' : 'The slowest level, CPU throttled 6×', atLeast(60)]),
    ...DEMOS.map((name, i) => [`${name}EnteringFps`, i ? '' : 'Its first three seconds', atLeast(60)]),
  ],
  trail: [['ghostTrail', 'Three seconds of it, in fox', atMost(50, ' ms')]],
};

import fc from 'fast-check';
import {
  Box,
  createWorld,
  defineGame,
  definePainter,
  Elevation,
  Player,
  Position,
  paletteRender,
  Sprite,
  Statuses,
} from 'foxglow';
import { expect, test } from 'vitest';

const content = {
  statuses: { petrified: { look: { colour: 17 } } },
  sprites: {
    flag: { frames: [['89b', 'a..'], ['cc']], animations: { wave: { frames: [1] } } },
    tall: { frames: [['3', '4', '5']], offset: [1, -2] },
    empty: [],
  },
};
const dot = definePainter({ name: 'dot', setup: () => (frame, _, x, y) => frame.rect(x, y, 1, 1, 14) });

const styles = [
  { frame: 1 },
  { playing: 'wave' },
  { hidden: true },
  { layer: 1 },
  { brightness: 1 },
  { colour: 0 },
  { flipX: true },
  { flipY: true },
  { scale: 2 },
  { angle: 90 },
  { tiled: true },
  { paint: 'dot' },
];
const oddities = [...styles.map(Sprite), Box(), Elevation({ height: 2 }), Player(), Statuses({ active: 'petrified' })];

/** With `spaced`, a hidden sprite follows each one, which leaves no run of plain sprites. */
function picture(sprites, spaced) {
  const screen = { width: 12, height: 12 };
  const capacity = sprites.length * (spaced ? 2 : 1);
  const world = createWorld(defineGame({ name: 'crowd', screen, systems: [paletteRender, dot], content, capacity }));
  for (const parts of sprites) {
    world.spawn(parts);
    if (spaced) world.spawn(Sprite({ hidden: true }));
  }
  return world.draw().pixels;
}

test.each(oddities.map((part) => [`${part.component.name} ${JSON.stringify(part.values)}`, part]))(
  'a crowd of plain sprites looks the same as they do apart, also around one with %s',
  (_, oddity) => {
    const place = fc.oneof({ weight: 20, arbitrary: fc.double({ min: -4, max: 13, noNaN: true }) }, fc.double());
    const image = fc.constantFrom('flag', 'flag', 'tall', 'empty');
    const crowd = fc.array(fc.record({ x: place, y: place, image }), { minLength: 1, maxLength: 70, size: 'max' });
    fc.assert(
      fc.property(crowd, fc.nat(), (members, odd) => {
        const sprites = members.map(({ x, y, image }) => [Position({ x: x || 0, y: y || 0 }), Sprite({ image })]);
        const flagAt = (x) => [Position({ x, y: 5 }), Sprite({ image: 'flag' })];
        sprites.splice(odd % sprites.length, 0, [flagAt(5), oddity]);
        // This one has the same depth and overlaps it, so that its place in the order shows too.
        sprites.push(flagAt(4));
        expect(picture(sprites, false)).toEqual(picture(sprites, true));
      }),
      { seed: 1, numRuns: 15 },
    );
  },
);

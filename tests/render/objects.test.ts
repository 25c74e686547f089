import fc from 'fast-check';
import {
  Ambient,
  Box,
  Camera,
  definePainter,
  Elevation,
  Light,
  Player,
  Position,
  paletteRender,
  Sprite,
  Statuses,
} from 'foxglow';
import { describe, expect, test } from 'vitest';
import { colours, levels } from './picture.js';
import { sceneOf } from './scene.js';

const at = (x, y, width = 2, height = 2) => [Position({ x, y }), Box({ width, height })];
const sprites = {
  red: ['88', '88'],
  blue: ['cc', 'cc'],
  flag: ['89', 'a.'],
  tall: { frames: [['3', '3', '3']], offset: [0, -2] },
};

describe('an entity', () => {
  test('is drawn by its distance from the camera', () => {
    const world = sceneOf(4, 2, { sprites });
    world.spawn(at(-99, -50), Sprite({ image: 'flag' }));
    Object.assign(world.resource(Camera), { x: -100, y: -50 });
    expect(colours(world.draw())).toEqual(['.89.', '.a..']);
  });

  test('without an image fills its box, and when hidden shows nothing', () => {
    const world = sceneOf(5, 2);
    world.spawn(at(0, 0, 3, 1), Sprite({ colour: 8 }));
    world.spawn(at(4, 0, 1, 9), Sprite());
    world.spawn(at(0, 1), Sprite({ colour: 9, hidden: true }));
    expect(colours(world.draw())).toEqual(['888.7', '....7']);
  });

  test('flips, scales and turns about the centre of its box', () => {
    const picture = (style) => {
      const world = sceneOf(5, 3, { sprites: { arrow: { frames: [['89']], offset: [0, 0] } } });
      world.spawn(at(1, 1, 1, 1), Sprite({ image: 'arrow', ...style }));
      return colours(world.draw());
    };
    expect(picture({ flipX: true })).toEqual(['.....', '98...', '.....']);
    expect(picture({ angle: 90 })).toEqual(['.....', '.8...', '.9...']);
    expect(picture({ scale: 3 })).toEqual(['88899', '88899', '88899']);
  });

  test('can repeat its image to fill a box of any size', () => {
    const world = sceneOf(6, 4, { sprites });
    world.spawn(at(-1e9 - 1, 0, 1e9 + 5, 3), Sprite({ image: 'flag', tiled: true }));
    world.spawn(at(5, 3), Sprite({ image: 'blue' }));
    expect(colours(world.draw())).toEqual(['9898..', '.a.a..', '9898..', '.....c']);
  });

  test('shows as long as any part of its image is on the screen', () => {
    const ship = { frames: [Array(300).fill('4'.repeat(500))], offset: [-499, -299] };
    for (const brightness of [0, -1]) {
      const world = sceneOf(3, 2, { sprites: { ship } });
      world.spawn(at(501, 300), Sprite({ image: 'ship', brightness }));
      expect(colours(world.draw())).toEqual(['...', '..4']);
    }
  });

  test('looks the same when it is only moved or mirrored as after a full turn', () => {
    const int = (min, max) => fc.integer({ min, max });
    const thing = fc.tuple(int(-25, 25), int(-9, 12), int(0, 9), fc.boolean(), fc.boolean(), int(-1, 3));
    const art = { frames: [['0123456789abcdefghij', 'k.l', '', 'mno']], offset: [-3, -1] };
    fc.assert(
      fc.property(fc.array(thing, { maxLength: 20 }), (things) => {
        const [moved, turned] = [0, 360].map((angle) => {
          const world = sceneOf(21, 9, { sprites: { art } });
          for (const [x, y, size, flipX, flipY, colour] of things) {
            const box = size ? Box({ width: size / 2, height: size * 1.25 }) : [];
            world.spawn(Position({ x: x / 1.3, y }), box, Sprite({ image: 'art', flipX, flipY, colour, angle }));
          }
          return [...world.draw().pixels];
        });
        expect(moved).toEqual(turned);
      }),
      { seed: 4, numRuns: 40 },
    );
  });
});

describe('the draw order', () => {
  test('is by layer, then by feet, with the player on top at equal depth', () => {
    const top = (red, blue) => {
      const world = sceneOf(1, 1, { sprites });
      world.spawn(at(0, 0), Sprite({ image: 'red' }), red);
      world.spawn(at(0, 0), Sprite({ image: 'blue' }), blue);
      return { 8: 'red', c: 'blue' }[colours(world.draw())[0]];
    };
    expect(top([], [])).toBe('blue');
    expect(top(Player(), [])).toBe('red');
    expect(top(Player(), Box({ height: 3 }))).toBe('blue');
    expect(top(Box({ height: 9000 }), Box({ height: 8000 }))).toBe('red');
    expect(top(Sprite({ layer: 1 }), Box({ height: 1e12 }))).toBe('red');
    expect(top([], Sprite({ layer: -128 }))).toBe('red');
  });

  test('has the hero in front of back layers, behind front ones, and among scenery by its feet', () => {
    const layers = [
      { name: 'crowns', plane: 'front', rows: ['..C'] },
      { name: 'trees', plane: 'scenery', rows: ['', '', 'T'] },
      { name: 'grass', rows: ['ggg', 'ggg', 'ggg', 'ggg'] },
    ];
    const legend = { C: { colour: 9 }, T: { sprite: 'tall' }, g: { colour: 11 } };
    const world = sceneOf(3, 4, { sprites, cell: 1, legend, scenarios: { wood: { layers } } });
    const hero = world.spawn(at(0, 0, 3, 2), Sprite({ colour: 8 }));
    expect(colours(world.draw())).toEqual(['389', '388', '3bb', 'bbb']);
    world.set(hero, Position, { y: 1 });
    expect(colours(world.draw())).toEqual(['3b9', '888', '888', 'bbb']);
  });

  test('takes in what a painter draws', () => {
    const beam = definePainter({ name: 'beam', setup: () => (frame, _, x, y) => frame.rect(x, y, 99, 1, 10) });
    const world = sceneOf(4, 1, { sprites }, [paletteRender, beam]);
    world.spawn(at(2, 0, 2, 3), Sprite({ image: 'blue' }));
    const lamp = world.spawn(at(-90, 0), Sprite({ paint: 'beam' }));
    world.spawn(at(0, -1), Sprite({ image: 'red' }));
    expect(colours(world.draw())).toEqual(['aacc']);
    world.set(lamp, Sprite, { paint: 'bean' });
    expect(() => world.draw()).toThrow(/painter "bean".*beam/);
  });
});

describe('a status', () => {
  const statuses = {
    petrified: { frozen: true, look: { colour: 17 } },
    poisoned: { look: { colour: 11 } },
    glowing: { look: { brightness: 2, light: 3 } },
    burning: { look: { overlay: 'flame' } },
  };
  const content = { statuses, sprites: { fox: ['...', '097'], flame: { frames: [['a', 'a']], offset: [-1, -2] } } };
  const look = (active, age0 = 0) => {
    const world = sceneOf(3, 2, content);
    world.spawn(at(0, 0, 3, 2), Sprite({ image: 'fox' }), Statuses({ active, age0 }));
    const frame = world.draw();
    return [colours(frame).join('/'), levels(frame)[1]];
  };

  test.each([
    ['', '.../.97', '...'],
    ['petrified', '.../hhh', '1.5'],
    ['poisoned', '.../bbb', '1.5'],
    ['glowing', '.../.97', '666'],
    ['hurt', '.../777', '367'],
    ['burning', '.a./.a7', '...'],
    ['poisoned glowing burning petrified', '.a./hah', '3.7'],
  ])('"%s" has its look', (active, picture, brightness) => {
    expect(look(active)).toEqual([picture, brightness]);
  });

  test('that blinks shows for the first half of each cycle', () => {
    expect([4, 5, 9, 10].map((age) => look('hurt', age)[0])).toEqual(['.../777', '.../.97', '.../.97', '.../777']);
  });

  test('can light the dark', () => {
    const world = sceneOf(9, 1, { ...content, scenarios: { cave: { ambient: -3 } } });
    world.spawn(at(4, 0, 1, 1), Statuses({ active: 'glowing' }));
    expect(levels(world.draw())).toEqual(['113...311']);
  });
});

test('what flies is drawn higher, and darkens the ground under it but not those who stand there', () => {
  const bat = ['2..2', '2..2', '2222', '2222'];
  const world = sceneOf(4, 8, { sprites: { bat }, scenarios: { field: { background: 11 } } });
  world.spawn(at(0, 4, 4, 4), Sprite({ image: 'bat' }), Elevation({ height: 4 }));
  world.spawn(at(3, 7, 1, 1), Sprite({ colour: 8, layer: -1 }));
  expect(colours(world.draw())).toEqual(['2bb2', '2bb2', '2222', '2222', 'bbbb', 'bbbb', 'bbbb', 'bbb8']);
  expect(levels(world.draw()).slice(4)).toEqual(['....', '....', '3..3', '333.']);
});

describe('light', () => {
  const cave = (ambient) => sceneOf(41, 41, { scenarios: { cave: { ambient, background: 4 } } });

  test('is full near a lamp, fades outwards, and ends at its radius', () => {
    const world = cave(-4);
    world.spawn(at(20, 20, 1, 1), Light({ radius: 18 }));
    const frame = world.draw();
    expect(levels(frame)[20]).toBe('0000112233.....................3322110000');
    expect(levels(frame)[1]).toBe('0'.repeat(41));
    expect(new Set(colours(frame).join(''))).toEqual(new Set('4'));
  });

  test('of the scenario can be changed while it runs', () => {
    const world = cave(-1);
    const seen = [0, -2, 1, 3].map((brightness) => {
      world.resource(Ambient).brightness = brightness;
      return [...new Set(levels(world.draw()).join(''))].join('');
    });
    expect(seen).toEqual(['3', '1', '.', '6']);
  });
});

import fc from 'fast-check';
import { createWorld, defineGame } from 'foxglow';
import { expect, test } from 'vitest';
import { Controls } from '../../src/browser/input/controls.js';
import { Gamepads } from '../../src/browser/input/gamepads.js';
import { tiltOf } from '../../src/browser/input/stick.js';
import { pad, plugged } from './pad.js';

const game = defineGame({
  name: 'pads',
  systems: [],
  actions: { dash: ['KeyC', 'Pad0:1'], wave: ['Pad0:3'], wave2: ['KeyV'], left2: ['KeyJ', 'Pad1:14'] },
});

/** `tickWith` reads some gamepads and gives the next tick's input. */
function rig() {
  const controls = new Controls(game.actions);
  const gamepads = new Gamepads(controls);
  const tickWith = (...pads) => {
    gamepads.read(plugged(pads), 0.2);
    return controls.next();
  };
  return { controls, gamepads, tickWith };
}

test('two gamepads are two players, whichever slots they are in', () => {
  const first = pad({ axes: [0.1, -0.15], pressed: [0] });
  const { held, axes } = rig().tickWith(null, first, null, pad({ axes: [-0.9, 0], pressed: [2] }));
  expect(held.toSorted()).toEqual(['fire@2', 'jump', 'left@2']);
  expect(axes).toEqual({ x: 0, y: 0, 'x@2': -1, 'y@2': 0 });
});

test("four players each have their own stick and the game's actions, and a menu obeys any", () => {
  const world = createWorld(game);
  const pads = [pad(), pad({ pressed: [0, 3, 13] }), pad({ axes: [1, 0], pressed: [1] }), pad({ pressed: [3, 8] })];
  const { controls, tickWith } = rig();
  controls.set('KeyJ', true);
  world.step(1, tickWith(...pads));
  const { input } = world;
  const actions = ['left', 'right', 'down', 'jump', 'dash', 'wave', 'cancel'];
  const heldBy = (player) => actions.filter((action) => input.of(player).held(action)).join();
  expect([1, 2, 3, 4].map(heldBy)).toEqual(['', 'left,down,jump', 'right,dash', 'wave,cancel']);
  expect([1, 2, 3, 4].map((player) => input.of(player).axis('x'))).toEqual([0, 0, 1, 0]);
  expect([input.held('jump2'), input.any.pressed('down'), input.any.pressed('cancel')]).toEqual([true, true, true]);
});

test('unplugging a gamepad releases it, and the other stays player 2', () => {
  const { tickWith } = rig();
  tickWith(pad({ axes: [1, 0], pressed: [0] }), pad());
  expect(tickWith(null, pad({ pressed: [0] }))).toMatchObject({ held: ['jump@2'], axes: { x: 0 } });
});

test('a gamepad that comes back gets its player again, even under another index', () => {
  const { gamepads, tickWith } = rig();
  const [a, b, c, d, e] = ['a', 'b', 'c', 'd', 'e'].map((id) => pad({ id }));
  const seatsWith = (...pads) => tickWith(...pads) && Array.from(gamepads.seated, (each) => each?.id ?? '-').join('');
  expect(seatsWith(a, b, c, d, e)).toBe('abcd');
  expect(seatsWith(null, null, null, d)).toBe('---d');
  expect(seatsWith(c, e, a, d)).toBe('aecd');
});

test('however gamepads of one model come and go, none that stays changes its player', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { maxLength: 30 }), (changes) => {
      const { gamepads, tickWith } = rig();
      const pads = [null, null, null, null];
      for (const slot of changes) {
        const before = gamepads.seated;
        pads[slot] = pads[slot] ? null : pad();
        tickWith(...pads);
        before.forEach(
          ({ index }, seat) => void expect(gamepads.seated[seat]?.index).toBe(index === slot ? undefined : index),
        );
        expect(gamepads.seated.filter(Boolean)).toHaveLength(pads.filter(Boolean).length);
      }
    }),
    { seed: 1 },
  );
});

test.each([
  ['rests askew', [0.23, 0.23]],
  ['is pushed the other way', [1, 0]],
  ['leans the same way', [-0.7, 0]],
])('a key, a touch and the d-pad each win over a stick that %s', (_, axes) => {
  for (const control of ['ArrowLeft', 'Touch:left', undefined]) {
    const { controls, tickWith } = rig();
    if (control) controls.set(control, true);
    const input = tickWith(pad({ axes, pressed: control ? [] : [14] }));
    expect(input).toMatchObject({ held: ['left'], axes: { x: 0, y: 0 } });
  }
});

test('a tap between two ticks wins for its tick, and a firm push across it counts', () => {
  const { controls, tickWith } = rig();
  const pushed = pad({ axes: [1, 1] });
  controls.set('KeyA', true);
  controls.set('KeyA', false);
  expect(tickWith(pushed)).toMatchObject({ held: ['left', 'down'], axes: { x: 0, y: 1 } });
  expect(tickWith(pushed)).toMatchObject({ held: ['down', 'right'], axes: { x: 1, y: 1 } });
});

test('a push of the stick can be captured as the d-pad', () => {
  const { controls, tickWith } = rig();
  const captured = [];
  controls.capture = (control) => captured.push(control);
  expect([tickWith(pad({ axes: [-1, 0] })).held, captured]).toEqual([[], ['Pad0:14']]);
});

test('the dead zone is round, and a tilt keeps its direction and grows alike all round', () => {
  const angles = fc.double({ min: 0, max: 7, noNaN: true });
  fc.assert(
    fc.property(angles, fc.constantFrom(0, 0.2, 0.5), (angle, deadZone) => {
      const at = (length) => tiltOf(length * Math.cos(angle), length * Math.sin(angle), deadZone);
      expect(Math.hypot(...at(deadZone * 0.99))).toBe(0);
      const [x, y] = at((deadZone + 0.9) / 2);
      expect(Math.hypot(x - Math.cos(angle) / 2, y - Math.sin(angle) / 2)).toBeLessThan(0.05);
    }),
    { seed: 1 },
  );
  expect([tiltOf(1, -1, 0.2), tiltOf(0.97, 0, 0.95), tiltOf(NaN, 1, 0.2)]).toEqual([
    [1, -1],
    [1, 0],
    [0, 0],
  ]);
});

test('in an unknown layout, buttons 12 to 15 steer nothing but can be bound, and a hat is the d-pad', () => {
  const { controls, tickWith } = rig();
  const odd = (hat, ...pressed) => pad({ mapping: '', axes: [...Array(9).fill(0), hat], pressed });
  expect(tickWith(odd(0, 0, 14)).held).toEqual(['jump']);
  expect(controls.isDown('Pad0:19')).toBe(true);
  const held = [-1, -5 / 7, 1 / 7, 5 / 7, 1, 9 / 7].map((hat) => tickWith(odd(hat)).held.join());
  expect(held).toEqual(['up', 'right,up', 'down', 'left', 'left,up', '']);
});

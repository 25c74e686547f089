import fc from 'fast-check';
import { createWorld, defineGame } from 'foxglow';
import { expect, test } from 'vitest';
import { Controls } from '../../src/browser/input/controls.js';
import { padDirections } from '../../src/browser/input/touch.js';

const game = defineGame({ name: 'keys', systems: [] });

function tap(controls, control) {
  controls.set(control, true);
  controls.set(control, false);
}

const heldOver = (controls, ticks) => Array.from({ length: ticks }, () => controls.next().held.join());

test('a tap shorter than a tick is held for exactly one', () => {
  const controls = new Controls(game.actions);
  tap(controls, 'Space');
  expect(heldOver(controls, 3)).toEqual(['jump', '', '']);
});

test('every press reaches the game exactly once, however presses fall between ticks', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer({ min: 0, max: 2 }), fc.integer({ min: 2, max: 5 }))), (script) => {
      const controls = new Controls(game.actions);
      const world = createWorld(game);
      let isDown = false;
      let made = 0;
      let seen = 0;
      for (const [changes, ticks] of script) {
        for (let change = 0; change < changes; change++) {
          isDown = !isDown;
          made += +isDown;
          controls.set('Space', isDown);
        }
        for (let tick = 0; tick < ticks; tick++) {
          world.step(1, controls.next());
          seen += +world.input.pressed('jump');
        }
        expect([seen, world.input.held('jump')]).toEqual([made, isDown]);
      }
    }),
    { seed: 1 },
  );
});

test('two taps within a tick count as two', () => {
  const controls = new Controls(game.actions);
  tap(controls, 'Space');
  tap(controls, 'Space');
  expect(heldOver(controls, 5)).toEqual(['jump', '', 'jump', '', '']);
});

test('an action stays held while any of its controls is', () => {
  const controls = new Controls(game.actions);
  controls.set('KeyD', true);
  tap(controls, 'ArrowRight');
  expect(heldOver(controls, 3)).toEqual(['right', 'right', 'right']);
});

test('a flood of taps leaves a short queue that ends released', () => {
  const controls = new Controls(game.actions);
  for (let count = 0; count < 1000; count++) tap(controls, 'Space');
  expect(heldOver(controls, 12).slice(8)).toEqual(['', '', '', '']);
});

test('taps in a pause are dropped, and what is still down is kept', () => {
  const controls = new Controls(game.actions);
  tap(controls, 'Space');
  controls.set('KeyA', true);
  controls.dropTaps();
  expect(heldOver(controls, 2)).toEqual(['left', 'left']);
});

test('a captured press does not reach the game, even when another control changes meanwhile', () => {
  const controls = new Controls(game.actions);
  const captured = [];
  controls.capture = (control) => captured.push(control);
  controls.set('Space', true);
  controls.set('Space', true);
  controls.set('KeyA', true);
  expect([captured, heldOver(controls, 1)]).toEqual([['Space'], ['left']]);
  controls.set('Space', false);
  tap(controls, 'Space');
  expect(heldOver(controls, 1)).toEqual(['left,jump']);
});

test('the touch pad has a dead centre, four directions and diagonals', () => {
  expect(padDirections(0.1, 0.1)).toEqual([]);
  expect(padDirections(0.8, 0.3)).toEqual(['right']);
  expect(padDirections(-2, -2)).toEqual(['left', 'up']);
});

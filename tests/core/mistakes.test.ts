import { createWorld, defineGame, Position, Velocity } from 'foxglow';
import { expect, test } from 'vitest';

const game = (more = {}) => defineGame({ name: 'slips', systems: [], ...more });
const binding = (controls) => () => game({ actions: { build: controls } });

test.for([
  ['q', 'did you mean "KeyQ"?'],
  ['1', 'did you mean "Digit1"?'],
  ['space', 'did you mean "Space"?'],
  ['Up', 'did you mean "ArrowUp"?'],
  ['Shift', 'did you mean "ShiftLeft"?'],
  ['MouseRight', 'a button such as "Mouse2"'],
])('the binding "%s", which would never fire, is refused', ([control, mend]) => {
  expect(binding([control])).toThrow(`The action "build" is bound to "${control}"`);
  expect(binding([control])).toThrow(mend);
});

test('a binding is a list of any real controls', () => {
  expect(binding(['F12', 'NumpadAdd', 'BracketLeft', 'IntlBackslash', 'PageUp', 'Mouse4', 'Pad1:16'])).not.toThrow();
  expect(binding('KeyQ')).toThrow('needs a list of controls');
});

test('a misspelt outcome or axis is refused', () => {
  const world = createWorld(game());
  expect(() => world.end('win')).toThrow('There is no outcome "win"; did you mean "won"?');
  expect(world.outcome).toBe('running');
  expect(() => world.input.axis('horizontal')).toThrow('choose from x, y, x2, y2');
  expect(world.input.axis('x3')).toBe(0);
});

test('what is not a component is named as such', () => {
  const world = createWorld(game());
  const entity = world.spawn(Position());
  expect(() => world.query([Position, Velocity])).toThrow('Expected a component');
  expect(() => world.get(entity, 'position')).toThrow('Expected a component');
  expect(() => world.remove(entity, Position())).toThrow('Expected a component');
});

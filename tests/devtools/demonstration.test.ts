import { saveMenu } from 'foxglow';
import { expect, test } from 'vitest';
import { demonstrator } from '../../src/devtools/demonstration.js';
import { worldWith } from '../menus/support.js';

test.each([
  ['jump', undefined],
  ['jump@2', undefined],
  ['autoSaved', ['right']],
])('with %s held, a demonstration gives %j', (action, held) => {
  const world = worldWith(saveMenu);
  const pilots = [];
  const session = { actions: world.game.actions };
  const host = { world, session, on() {}, start() {}, beforeTick: (pilot) => pilots.push(pilot) };
  demonstrator(host)('field', [[5, 'right']]);
  expect(pilots[0]({ held: [action] })?.held).toEqual(held);
});

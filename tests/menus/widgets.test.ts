import * as foxglow from 'foxglow';
import { collectEvents } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { centreOf, content, drag, gameWith, pick, selectedIn, tap, viewOf, worldWith } from './support.js';

const { createWorld, defineDrawing, defineGame, defineMenu, defineResource, Frame, Picked, widgets } = foxglow;
const Hero = defineResource('hero', { hard: false, speed: 0.5, hat: 'cap', name: 'AL', bag: ['gem', 'key'] });
const numbered = (count) => Array.from({ length: count }, (_, index) => ({ label: `${index}` }));

function opened(menu) {
  const world = worldWith(widgets, defineMenu({ name: 'test', action: 'fire', ...menu }));
  tap(world, 'fire');
  return world;
}

test('a press goes round the ends; a held key repeats after a delay, scrolls, and stops at the end', () => {
  const world = opened({ items: numbered(40) });
  tap(world, 'up');
  expect(viewOf(world)).toMatchObject({ selected: 39, top: 40 - viewOf(world).rows });
  tap(world, 'down');
  world.step(21, { held: ['down'] });
  expect(selectedIn(world)).toBe('1');
  world.step(6, { held: ['down'] });
  expect(selectedIn(world)).toBe('3');
  world.step(400, { held: ['down'] });
  expect(selectedIn(world)).toBe('39');
});

test('a grid moves both ways, also into a short last row', () => {
  const world = opened({ items: numbered(10), columns: 4 });
  const path = ['left', 'down', 'down', 'right', 'down'].map((way) => tap(world, way) ?? selectedIn(world));
  expect(path).toEqual(['3', '7', '9', '8', '0']);
});

test('a menu of any length and wording keeps its panel on the screen', () => {
  for (const count of [0, 1, 9, 500]) {
    const items = numbered(count).map(({ label }) => ({ label: label.repeat(90), hint: 'Hint' }));
    const world = opened({ title: 'Title', text: 'Some words', items, at: [1, 1] });
    tap(world, 'down', 'right', 'confirm');
    world.draw();
    const { x, y, width, height } = viewOf(world).panel;
    expect([x >= 0, y >= 0, x + width <= 320, y + height <= 180]).toEqual([true, true, true, true]);
  }
});

test('toggles, sliders and choices change a resource, by keys and by pointer', () => {
  const world = opened({
    items: [
      { label: 'Hard', toggle: [Hero, 'hard'] },
      { label: 'Speed', slider: [Hero, 'speed'] },
      { label: 'Hat', choice: [Hero, 'hat'], choices: ['cap', 'crown', 'none'] },
    ],
  });
  const hero = world.resource(Hero);
  tap(world, 'confirm', 'down', 'left', 'left', 'down', 'left');
  expect(hero).toMatchObject({ hard: true, speed: 0.3, hat: 'none' });
  const { area, trackX, trackWidth } = viewOf(world);
  const { y } = centreOf(world, 1);
  drag(world, centreOf(world, 0));
  drag(world, { x: area.x + trackX + 1, y }, { x: area.x + trackX + trackWidth * 0.8, y: 0 });
  drag(world, { x: area.x + area.width - 8, y: centreOf(world, 2).y });
  expect(hero).toMatchObject({ hard: false, speed: 0.8, hat: 'cap' });
});

test('a click picks, while a drag scrolls, and a resting pointer selects nothing', () => {
  const world = opened({ items: numbered(30), rows: 5 });
  const picked = collectEvents(world, Picked);
  const [first, last] = [centreOf(world, 0), centreOf(world, 4)];
  drag(world, last, first);
  expect([viewOf(world).top, picked]).toEqual([4, []]);
  drag(world, last);
  expect(picked).toMatchObject([{ menu: 'test', id: '8', index: 8 }]);
  tap(world, 'up');
  expect(selectedIn(world)).toBe('7');
});

test('nested menus go back one at a time, and a disabled item does nothing', () => {
  const inner = {
    items: [
      { label: 'Locked', disabled: true, close: 'all' },
      { label: 'Leave', close: 'all' },
    ],
  };
  const world = opened({ items: [{ label: 'Outer', menu: { items: [{ label: 'Inner', menu: inner }] } }] });
  pick(world, 'Outer', 'Inner');
  expect(selectedIn(world)).toBe('Leave');
  pick(world, 'Locked');
  tap(world, 'menuBack');
  expect([selectedIn(world), world.clock().holds]).toEqual(['Inner', ['menu']]);
  pick(world, 'Inner', 'Leave');
  expect([viewOf(world), world.clock().holds]).toEqual([undefined, []]);
});

test('items may come from the state, and go while they are selected', () => {
  const items = (world) => {
    const { bag } = world.resource(Hero);
    return bag.map((label, index) => ({ label, ask: 'Drop it?', run: () => bag.splice(index, 1) }));
  };
  const world = opened({ items });
  pick(world, 'key', 'Yes', 'gem', 'Yes');
  expect([world.resource(Hero).bag, viewOf(world).items]).toEqual([[], []]);
  tap(world, 'fire');
  expect(viewOf(world)).toBeUndefined();
});

test('a name is spelt from a grid of letters, up to its length', () => {
  const world = opened({ items: [{ label: 'Name', entry: [Hero, 'name'], length: 3 }] });
  const picked = collectEvents(world, Picked);
  tap(world, 'confirm');
  for (const index of [38, 13, 13, 25, 39]) drag(world, centreOf(world, index));
  expect([world.resource(Hero).name, picked.map(({ id }) => id), selectedIn(world)]).toEqual(['ANN', ['Name'], 'Name']);
});

test("a scenario's menu is open from its first frame, holds nothing, and keeps its presses from flow", () => {
  const title = defineMenu({
    name: 'start',
    scenario: 'title',
    items: [{ label: 'Idle' }, { label: 'Play', to: 'field' }],
  });
  const scenarios = { ...content.scenarios, title: { menu: true, next: 'field' } };
  const world = createWorld(
    defineGame({ ...gameWith(widgets, title), start: 'title', content: { ...content, scenarios } }),
  );
  expect([selectedIn(world), world.clock().holds]).toEqual(['Idle', []]);
  pick(world, 'Idle');
  expect(world.scenario).toBe('title');
  pick(world, 'Play');
  expect([world.scenario, viewOf(world)]).toEqual(['field', undefined]);
});

test('mistakes name their mend', () => {
  const lone = defineMenu({ name: 'lone', action: 'fire', items: [] });
  expect(() => tap(worldWith(lone), 'fire')).toThrow('give addSystems the system widgets');
  expect(() => tap(opened({ items: [{ label: 'A', menu: 'tset' }] }), 'confirm')).toThrow('did you mean "test"');
  expect(() => opened({ items: [{ label: 'A', toggle: [Hero, 'hrad'] }] })).toThrow('use one of hard');
});

test('a panel keeps the corners of its sprite and repeats the rest, within the frame', () => {
  const frame = new Frame({ width: 6, height: 4, sprites: { box: ['123', '456', '789'] } });
  frame.clear(0);
  foxglow.drawPanel(frame, 1, 0, 4, 4, { panel: 'box' });
  foxglow.drawPanel(frame, 5, -1, 9, 3, { panel: 'box' });
  expect(frame.pixels.map((byte) => byte & 31).join('')).toBe('012234' + '045567' + '045560' + '078890');
});

test('any text names the present control of an action, for the device in use', () => {
  const pictureOf = (text, page) => {
    const world = worldWith(defineDrawing({ name: 'sign', draw: (frame) => frame.text(text, 4, 4) }));
    Object.assign(world.page, page);
    return world.draw().pixels.join();
  };
  const rebound = { actions: { jump: ['Pad0:1', 'Numpad0'] } };
  for (const [page, name] of [
    [{}, 'Space'],
    [{ device: 'gamepad' }, 'A'],
    [{ device: 'touch' }, 'jump'],
    [rebound, 'Numpad 0'],
  ]) {
    expect(pictureOf('Press {jump}, {not}', page), name).toBe(pictureOf(`Press ${name}, {not}`));
  }
});

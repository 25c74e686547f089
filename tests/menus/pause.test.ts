import * as foxglow from 'foxglow';
import { checkDeterminism } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { gameWith, pick, selectedIn, tap, viewOf, worldWith } from './support.js';

const { addSystems, createWorld, defineGame, defineSystem, loadWorld, Player, Position, saveWorld } = foxglow;
const { hud, optionsMenu, pauseMenu, platformer, SaveRequest, saveMenu, widgets } = foxglow;
const placeIn = (world) => world.get(world.query(Player).first, Position);
const pictureOf = (world) => world.draw().pixels.join();

test('cancel stops play under a menu, and a second press goes on from the same place', () => {
  const [world, straight] = [worldWith(pauseMenu), worldWith()];
  for (const each of [world, straight]) each.step(5, { held: ['right'] });
  expect(pictureOf(world)).toBe(pictureOf(straight));

  world.step(40, { held: ['right', 'cancel'] });
  straight.step(1, { held: ['right'] });
  expect([placeIn(world), world.outcome]).toEqual([placeIn(straight), 'running']);
  expect(pictureOf(world)).not.toBe(pictureOf(straight));

  world.step();
  world.step(1, { held: ['cancel'] });
  for (const each of [world, straight]) each.step(20, { held: ['right'] });
  expect([placeIn(world), world.outcome]).toEqual([placeIn(straight), 'running']);
  expect(pictureOf(world)).toBe(pictureOf(straight));
});

test('the jump that chooses Resume does not jump', () => {
  const world = worldWith(pauseMenu);
  world.step(30);
  const before = placeIn(world);
  tap(world, 'cancel');
  world.step(10, { held: ['jump'] });
  expect([viewOf(world), placeIn(world)]).toEqual([undefined, before]);
});

test('Restart and Quit ask first, and the answer at hand is no', () => {
  const world = worldWith(pauseMenu);
  const start = placeIn(world).x;
  world.step(30, { held: ['right'] });
  tap(world, 'cancel');
  for (const label of ['Restart', 'Quit']) {
    pick(world, label);
    tap(world, 'confirm');
    expect([selectedIn(world), world.outcome, placeIn(world).x > start]).toEqual([label, 'running', true]);
  }
  pick(world, 'Restart', 'Yes');
  expect([placeIn(world).x, viewOf(world), world.clock().holds]).toEqual([start, undefined, []]);
  tap(world, 'cancel');
  pick(world, 'Quit', 'Yes');
  expect(world.outcome).toBe('quit');
});

test('Quit leads to a title, where cancel opens nothing', () => {
  const world = createWorld(defineGame({ ...gameWith(pauseMenu), start: 'title' }), { scenario: 'field' });
  tap(world, 'cancel');
  pick(world, 'Quit', 'Yes');
  tap(world, 'cancel');
  expect([world.scenario, world.outcome, viewOf(world)]).toEqual(['title', 'running', undefined]);
});

test('pause only opens, and any player may work the menu', () => {
  const world = worldWith(pauseMenu);
  tap(world, 'pause', 'pause');
  expect(viewOf(world).name).toBe('pause');
  world.step(1, { players: [{}, {}, { held: ['cancel'] }] });
  expect(viewOf(world)).toBeUndefined();
});

test('a save in the middle of a question goes on from there', () => {
  const [world, other] = [worldWith(pauseMenu), worldWith(pauseMenu)];
  tap(world, 'cancel');
  pick(world, 'Quit');
  loadWorld(other, saveWorld(world));
  expect([other.hash(), pictureOf(other)]).toEqual([world.hash(), pictureOf(world)]);
  pick(other, 'Yes');
  expect(other.outcome).toBe('quit');
});

test('random play with every menu saves, replays and rewinds exactly', () => {
  const opener = foxglow.defineMenu({ name: 'all', action: 'fire', items: [{ label: 'Saves', menu: 'saves' }] });
  checkDeterminism(gameWith(pauseMenu, saveMenu, opener));
});

test("the page's options, bindings and language change the picture and never the state", () => {
  const [world, other] = [worldWith(pauseMenu), worldWith(pauseMenu)];
  Object.assign(other.page.options, { music: 0, shake: false });
  other.page.translate = (text) => `${text} ${text} ${text}`;
  for (const each of [world, other]) {
    tap(each, 'cancel');
    pick(each, 'Options');
    tap(each, 'left', 'right');
    pick(each, 'Screen shake');
  }
  expect(other.hash()).toBe(world.hash());
  expect(viewOf(other).area).toEqual(viewOf(world).area);
  expect(pictureOf(other)).not.toBe(pictureOf(world));
  const peeking = defineSystem({ name: 'peeking', update: ({ page }) => void page });
  expect(() => worldWith(peeking).step()).toThrow('Only drawing may read world.page');
});

test('a full slot is replaced only after a yes, and an empty one cannot be loaded', () => {
  const world = worldWith(pauseMenu, saveMenu);
  const press = (action, ...held) => {
    world.step(2, { held });
    world.step(1, { held: [action, ...held] });
    return world.events(SaveRequest).list.map((request) => ({ ...request }));
  };
  const openSlot = () => {
    tap(world, 'cancel');
    pick(world, 'Saved games', 'Slot 2');
  };
  openSlot();
  expect(viewOf(world).items.map(({ disabled }) => Boolean(disabled))).toEqual([false, true, true, false]);
  expect(press('confirm')).toEqual([{ slot: '2', action: 'save' }]);
  openSlot();
  expect([press('confirm', 'slotFull'), press('left', 'slotFull')]).toEqual([[], []]);
  expect(press('confirm', 'slotFull')).toEqual([{ slot: '2', action: 'save' }]);
});

test('the slot `auto` is listed while the page says that it is full, and cannot be saved to', () => {
  const world = worldWith(pauseMenu, saveMenu);
  const labels = () => viewOf(world).items.map(({ label }) => label);
  const press = (...actions) => {
    for (const action of actions) {
      world.step(2, { held: ['autoSaved', 'slotFull'] });
      world.step(1, { held: ['autoSaved', 'slotFull', action] });
    }
  };
  tap(world, 'cancel');
  pick(world, 'Saved games');
  expect(labels()).toEqual(['Slot 1', 'Slot 2', 'Slot 3', 'Back']);
  press('up', 'up');
  expect(labels()).toEqual(['Slot 1', 'Slot 2', 'Slot 3', 'Autosave', 'Back']);
  press('confirm');
  expect(labels()).toEqual(['Load', 'Delete', 'Back']);
  press('confirm', 'left', 'confirm');
  expect(world.events(SaveRequest).list).toEqual([{ slot: 'auto', action: 'load' }]);
});

test('addSystems brings what a system needs once, before and after all, whether at once or in turns', () => {
  const own = { ...hud, name: 'own' };
  const namesOf = (systems) => systems.map(({ name }) => name);
  const around = ['widgets', 'optionsMenu', 'pauseMenu', 'saveMenu', ...namesOf(platformer), 'own', 'widgetRender'];
  expect(namesOf(addSystems(platformer, pauseMenu, saveMenu, widgets, own))).toEqual(around);
  expect(namesOf(addSystems(addSystems(platformer, pauseMenu), own, saveMenu))).toEqual(around);
  expect(namesOf(addSystems([], optionsMenu))).toEqual(['widgets', 'optionsMenu', 'widgetRender']);
});

test('with shake and flashing off, a shaken and hurt hero is drawn steadily, and a tick still sees the shake', () => {
  const picturesOf = (options) => {
    const seen = [];
    const world = worldWith(defineSystem({ name: 'aim', update: (now) => void seen.push(foxglow.viewOf(now)) }));
    Object.assign(world.page.options, options);
    world.step(30);
    world.resource(foxglow.Camera).shake = 9;
    const hero = world.query(Player).first;
    world.add(hero, foxglow.Energy({ recovering: 60 }));
    foxglow.inflict(world, hero, 'hurt');
    const pictures = Array.from({ length: 12 }, () => world.step() ?? pictureOf(world));
    return { count: new Set(pictures).size, seen };
  };
  const calm = picturesOf({ shake: false, flashing: false });
  expect([calm.count, picturesOf({ shake: false }).count]).toEqual([1, 2]);
  expect(calm.seen).toEqual(picturesOf({}).seen);
});

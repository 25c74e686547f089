import * as fox from 'foxglow';
import { expect, test } from 'vitest';
import { house, houseGame, room } from './house.js';

const { Box, Energy, Position, Remembered, Returns, rooms } = fox;
const east = room(6, 0, ['......', '......', '######']);
const west = (top, floor = '...@..', more) => ({ west: room(0, 0, [top, floor, '######'], more), east });

function leaveAndReturn({ goTo }) {
  goTo('east', 'right');
  goTo('west', 'left');
}

function kill({ world, all }, type, index = 0) {
  world.set(all(type)[index], Energy, { value: 0 });
  world.step(2);
}

test('what was killed, opened, taken or dug stays so, also after a save and for a new world', () => {
  const play = house(west('mm...#', '.@koD.'));
  // It is the same monster wherever it dies, even in the other's place.
  play.world.set(play.all('monster')[0], Position, { x: 16 });
  kill(play, 'monster');
  play.world.layer().set(5, 0, '');
  play.goTo('east', 'right');
  const later = house(west('mm...#', '.@koD.'));
  fox.loadWorld(later.world, fox.saveWorld(play.world));
  for (const { world, goTo, count, all, items } of [play, later]) {
    goTo('west', 'left');
    expect([count('coin'), count('key'), count('door'), items('coin')]).toEqual([0, 0, 0, 1]);
    expect(all('monster').map((e) => world.idOf(e))).toEqual(['monster@16,0']);
    expect(world.layer().get(5, 0)).toBeUndefined();
  }
  expect(later.world.hash()).toBe(play.world.hash());
});

test('an object with an id stays gone though the author has moved it since the save', () => {
  const withBoss = (x) => west('......', '...@..', { objects: [{ type: 'monster', id: 'boss', x, y: 0 }] });
  const play = house(withBoss(0));
  kill(play, 'monster');
  play.goTo('east', 'right');
  const later = house(withBoss(32));
  fox.loadWorld(later.world, fox.saveWorld(play.world));
  later.goTo('west', 'left');
  expect(later.count('monster')).toBe(0);
});

test('a monster comes back on entering, or after a death, if the author says so', () => {
  const types = { bat: [Box(), Energy(), Returns()], ogre: [Box(), Energy(), Returns({ when: 'dying' })] };
  const play = house(west('bgm...'), { types, legend: { b: 'bat', g: 'ogre' } });
  const counts = () => ['bat', 'ogre', 'monster'].map(play.count);
  for (const type of ['bat', 'ogre', 'monster']) kill(play, type);
  leaveAndReturn(play);
  expect(counts()).toEqual([1, 0, 0]);
  play.die();
  expect(counts()).toEqual([1, 1, 0]);
});

test('a key that a monster dropped waits for the player', () => {
  const play = house(west('......', 'm..@..'), { types: { monster: [Box(), Energy(), fox.Remains({ drop: 'key' })] } });
  kill(play, 'monster');
  leaveAndReturn(play);
  leaveAndReturn(play);
  expect(play.all('key').map((e) => play.world.get(e, Position))).toEqual([{ x: 0, y: 16 }]);
  play.hold(100, 'left');
  leaveAndReturn(play);
  expect([play.count('key'), play.items('key')]).toEqual([0, 1]);
});

test('what is Remembered keeps the components that it names, and a thrown switch keeps its gate open', () => {
  const Chest = fox.defineComponent('chest', { open: fox.bool() });
  const types = {
    chest: [Box(), Chest(), fox.Block(), Remembered({ components: 'chest block position' })],
    lever: [fox.Switch({ mode: 'once' })],
    gate: [fox.Gate()],
  };
  const legend = { c: 'chest', s: 'lever', G: 'gate' };
  const play = house(west('c.G...', '...@s.'), { add: [rooms, fox.switches], types, legend });
  const { world, all } = play;
  world.add(all('chest')[0], Chest({ open: true }), Position({ x: 7 }));
  world.remove(all('chest')[0], fox.Block);
  leaveAndReturn(play);
  const [chest] = all('chest');
  expect([world.get(chest, Chest).open, world.get(chest, Position).x]).toEqual([true, 7]);
  expect([chest, ...all('gate')].map((e) => world.has(e, fox.Block))).toEqual([false, false]);
});

test('a wall that was dug at the edge is open from the other side too, and shut again by a rewind', () => {
  const { world, goTo, hold } = house(west('.....#', '...@.#'));
  world.layer().set(5, 1, '');
  goTo('east', 'right');
  hold(50, 'right');
  const dug = world.snapshot();
  const isOpen = () => !fox.isSolid(world, { x: -8, y: 20, width: 1, height: 1 });
  expect(isOpen()).toBe(true);
  world.goto('east', { fresh: true });
  world.step();
  expect(isOpen()).toBe(false);
  world.restore(dug);
  expect(isOpen()).toBe(true);
});

test('without checkpoints a death leads back to the door, and nothing is doubled', () => {
  const play = house({ ...west('......', '...@o.'), east: room(6, 0, ['......', '..o...', '######']) });
  play.goTo('east', 'right');
  const entrance = play.place();
  play.until(() => play.items('coin') === 2, 'right');
  play.die();
  expect([play.world.scenario, play.place(), play.items('coin'), play.count('coin')]).toEqual(['east', entrance, 1, 1]);
});

test('one who dies in the doorway is not lost between the rooms', () => {
  const { world, hero, until, place, count } = house(west('......'));
  until(() => place().x + 6.5 > 96, 'right');
  world.set(hero(), Energy, { value: 0 });
  world.step(1, { held: ['right'] });
  expect([world.scenario, count('hero'), place().x]).toEqual(['west', 1, 48]);
});

test('the map shows the rooms seen, the hero and the checkpoints, from its key or the pause menu', () => {
  const scenarios = { ...west('......', '.P.@..'), cellar: room(0, 3, ['~~~~~~']) };
  const add = [rooms, fox.checkpoints, fox.pauseMenu, fox.roomMap];
  const { world, goTo, hold } = house(scenarios, { add, screen: { width: 200, height: 150 } });
  const { current, room: other, water, player, checkpoint } = world.params.roomMap;
  const menus = fox.menusOf(world);
  function shown() {
    const { area } = menus.view();
    const { pixels } = world.draw();
    const inside = pixels.filter((_, at) => Math.abs(Math.floor(at / 200) - area.y - area.height / 2) < 20);
    const colours = new Set(inside.filter((pixel) => pixel >> 5 === 4).map((pixel) => pixel & 31));
    return [current, other, water, player, checkpoint].map((colour) => colours.has(colour));
  }
  hold(1, 'map');
  expect(shown()).toEqual([true, false, false, true, true]);
  hold(1);
  hold(1, 'map');
  goTo('east', 'right');
  hold(1, 'cancel');
  menus.select(menus.view().items.findIndex(({ label }) => label === 'Map'));
  menus.choose();
  expect(shown()).toEqual([true, true, false, true, true]);
});

test('a new game forgets it all', () => {
  const world = fox.createWorld(houseGame(west('......', '...@o.')));
  world.step(90, { held: ['right'] });
  world.goto('west', { fresh: true });
  world.step();
  expect([world.query(fox.Pickup).entities.length, world.resource(fox.Rooms).seen]).toEqual([1, ['west']]);
});

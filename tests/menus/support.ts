import { addSystems, createWorld, defineGame, menuItemRect, menusOf, platformer } from 'foxglow';

export const content = {
  types: { hero: { box: { width: 8, height: 8 }, body: {}, weight: {}, player: {}, walk: {}, jump: {}, sprite: {} } },
  legend: { '@': 'hero', '#': { solid: true, colour: 3 } },
  sprites: { gem: ['.aa.', 'a99a', 'a99a', '.aa.'] },
  scenarios: {
    field: { title: 'Field', background: 12, rows: ['', '', '', '', '', '..@', '#'.repeat(60)] },
    title: { menu: true, background: 1 },
  },
};

export const gameWith = (...systems) =>
  defineGame({ name: 'menus', systems: addSystems(platformer, ...systems), content });
export const worldWith = (...systems) => createWorld(gameWith(...systems));

/** Presses and releases each action in turn. */
export function tap(world, ...actions) {
  for (const action of actions) {
    world.step(1, { held: [action] });
    world.step();
  }
}

export const viewOf = (world) => menusOf(world).view();
export const selectedIn = (world) => viewOf(world)?.items[viewOf(world).selected].label;

/** Walks to the item with this label, and chooses it. */
export function pick(world, ...labels) {
  for (const label of labels) {
    const { items, columns } = viewOf(world);
    for (const _ of items) if (selectedIn(world) !== label) tap(world, columns > 1 ? 'right' : 'down');
    if (selectedIn(world) !== label) throw new Error(`The menu has no "${label}"`);
    tap(world, 'confirm');
  }
}

export function centreOf(world, index) {
  const { x, y, width, height } = menuItemRect(viewOf(world), index);
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

/** Puts the pointer down at the first place, moves it through the others, and lifts it. */
export function drag(world, ...places) {
  for (const pointer of places) world.step(1, { held: ['pointer'], pointer });
  world.step();
}

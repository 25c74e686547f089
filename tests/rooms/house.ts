import * as fox from 'foxglow';

const { Body, Box, Energy, Jump, Pickup, Player, Position, Sprite, Walk, Weight } = fox;

const walker = [Box({ width: 10, height: 14 }), Body(), Walk({ speed: 90 }), Player(), Energy({ value: 3 })];
const monster = [Box(), Energy(), Sprite({ colour: 8 })];

/** A scenario whose corner lies at a column and a row of the world. */
export const room = (column, row, rows, more = {}) => ({ room: { x: column * 16, y: row * 16 }, rows, ...more });

/** A game on a preset with these scenarios, of which the first is the start. `@` is the hero. */
export function houseGame(scenarios, { add = [fox.rooms], above = false, types, legend, ...rest } = {}) {
  return fox.defineGame({
    name: 'house',
    screen: { width: 96, height: 64 },
    capacity: 100,
    systems: fox.addSystems(above ? fox.topDown : fox.platformer, add),
    ...rest,
    content: {
      types: {
        hero: [walker, Sprite({ colour: 10 }), above ? [] : [Weight(), Jump({ speed: 240 })]],
        coin: [Box(), Pickup({ item: 'coin' }), Sprite({ colour: 9 })],
        key: [Box(), Pickup({ item: 'key' })],
        door: [Box(), fox.Block(), fox.Lock()],
        post: [Box(), fox.Checkpoint(), Sprite({ colour: 11 })],
        monster,
        ...types,
      },
      legend: {
        '#': { solid: true, colour: 5 },
        H: { climb: true },
        '~': { water: true, colour: 12 },
        '@': 'hero',
        o: 'coin',
        k: 'key',
        D: 'door',
        P: 'post',
        m: 'monster',
        ...legend,
      },
      scenarios,
    },
  });
}

/** A world of that game, and the means to play and to read it. */
export function house(scenarios, options) {
  const game = houseGame(scenarios, options);
  const world = fox.createWorld(game);
  const hero = () => world.query(Player).first;
  const until = (isDone, ...held) => {
    for (let tick = 0; !isDone(); tick++) {
      if (tick > 600) throw new Error(`Stuck in "${world.scenario}", holding ${held}`);
      world.step(1, { held });
    }
  };
  const all = (type) => world.query().entities.filter((e) => world.typeOf(e) === type);
  return {
    game,
    world,
    hero,
    until,
    all,
    count: (type) => all(type).length,
    items: (item) => fox.itemCount(world, item),
    place: () => world.get(hero(), Position),
    hold: (ticks, ...held) => world.step(ticks, { held }),
    goTo: (name, ...held) => until(() => world.scenario === name, ...held),
    /** Kills the hero, and presses on until there is one again. */
    die() {
      world.set(hero(), Energy, { value: 0 });
      until(() => world.outcome === 'lost');
      while (world.outcome === 'lost') world.step(1, { held: world.tick % 2 ? ['confirm'] : [] });
    },
  };
}

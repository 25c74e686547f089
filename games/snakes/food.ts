import { Burst, defineSystem, inflict, Lifetime, Position, Sound, Touched, tunable, without } from 'foxglow';
import { Board, CELL } from './board.js';
import { Food, Segment, Snake } from './components.js';

/** Lets a snake eat the food that its head touches. */
export const eating = defineSystem({
  name: 'eating',
  setup(world) {
    const { length } = world.store(Snake);
    const snakes = world.query(Snake);
    const touched = world.events(Touched);
    const sounds = world.events(Sound);
    const bursts = world.events(Burst);
    world.store(Food);
    return () => {
      for (const { entity, other } of touched.list) {
        if (!snakes.has(entity) || !world.has(other, Food)) continue;
        const { growth, status, sound, particles } = world.get(other, Food);
        const { x, y } = world.get(other, Position);
        world.despawn(other);
        bursts.emit({ name: particles, x: x + CELL / 2, y: y + CELL / 2 });
        // The snakes behind the title eat in silence, and stay short.
        if (world.scenarioData.menu) {
          length[entity] = Math.min(length[entity] + growth, 14);
          continue;
        }
        length[entity] += growth;
        inflict(world, entity, status);
        sounds.emit({ name: sound });
      }
    };
  },
});

/** Keeps apples on the board, drops a treat now and then, and turns a dead snake into windfalls. */
export const orchard = defineSystem({
  name: 'orchard',
  params: {
    apples: tunable(3, { min: 0, max: 20, step: 1 }),
    treats: tunable(0.15, { min: 0, max: 2, unit: '1/s', doc: 'How often a pear or a chilli appears' }),
  },
  setup(world, params) {
    const segment = world.store(Segment);
    const segments = world.query(Segment);
    const foods = world.query(Food);
    const apples = world.query(Food, without(Lifetime));
    const bursts = world.events(Burst);
    const random = world.random('orchard');
    const board = new Board(world);

    function drop(type: string): void {
      board.survey();
      for (const e of foods.entities) board.taken[board.cellOf(e)] = 1;
      const free = [...board.taken.keys()].filter((cell) => board.isFree(cell));
      if (free.length > 0) world.spawn(type, Position(board.placeOf(random.pick(free))));
    }

    return () => {
      for (const e of segments.entities) {
        if (segment.snake[e]) continue;
        const { x, y } = world.get(e, Position);
        if (segment.step[e] % 3 === 0) world.spawn('windfall', Position({ x, y }));
        bursts.emit({ name: 'dust', x: x + CELL / 2, y: y + CELL / 2 });
        world.despawn(e);
      }
      if (apples.entities.length < params.apples) drop('apple');
      else if (random.chance(params.treats * world.dt)) drop(random.pick(['pear', 'chilli']));
    };
  },
});

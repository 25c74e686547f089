import {
  bool,
  choice,
  defineComponent,
  defineEvent,
  defineGame,
  defineResource,
  defineSystem,
  entity,
  f32,
  i32,
  Position,
  text,
  tunable,
} from 'foxglow';

export const Ant = defineComponent('ant', {
  mood: choice(['calm', 'busy', 'lost']),
  load: f32(1),
  friend: entity(),
  name: text(),
  awake: bool(true),
});
export const Marked = defineComponent('marked');
export const Born = defineEvent('born', { ant: entity(), count: i32() });
export const Nest = defineResource('nest', { births: 0, log: [], stock: {} }, { persistent: true });

const count = defineSystem({
  name: 'count',
  setup(world) {
    const nest = world.resource(Nest);
    const { log, stock } = nest;
    const born = world.events(Born);
    return () => {
      for (const { ant } of born.list) {
        nest.births++;
        if (log.push(ant) > 4) log.shift();
        if (stock[`k${ant}`]) delete stock[`k${ant}`];
        else stock[`k${ant}`] = Object.keys(stock).join().length + 1;
      }
    };
  },
});

const churn = defineSystem({
  name: 'churn',
  params: { speed: tunable(1, { min: 0, max: 10 }) },
  setup(world, params) {
    const random = world.random('churn');
    const ants = world.query(Ant, Position);
    const marked = world.query(Marked);
    const position = world.store(Position);
    const ant = world.store(Ant);
    const born = world.events(Born);
    return () => {
      for (const e of ants.entities) {
        position.x[e] += params.speed * (world.input.held('right') ? 2 : ant.load[e]) + world.input.axis('x');
        position.y[e] += ant.friend[e] + marked.first + world.input.pointer.y + Number(world.input.pressed('jump'));
        const fate = random.int(0, 9);
        if (fate === 0) world.despawn(e);
        if (fate === 1) world.add(e, Marked());
        if (fate === 2) world.remove(e, Marked);
      }
      if (random.chance(0.7)) {
        const mood = random.pick(['calm', 'busy', 'lost']);
        const made = world.spawn('ant', Ant({ mood, friend: ants.first, name: `n${random.int(0, 50)}` }));
        born.emit({ ant: made });
      }
      world.layer().set(random.int(0, 2), 0, random.pick(['', '#']));
      if (random.chance(0.02)) world.goto(random.pick(['hill', 'dale']));
    };
  },
});

/** A game that keeps changing every kind of state. */
export const busyGame = defineGame({
  name: 'busy',
  capacity: 256,
  systems: [count, churn],
  content: {
    types: { ant: { ant: { load: 0.3 }, position: {} } },
    legend: { '#': { solid: true }, a: 'ant' },
    scenarios: { hill: ['#.#', 'aaa'], dale: ['###', 'a'] },
  },
});

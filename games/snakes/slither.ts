import { Burst, Camera, defineSystem, Energy, type Entity, Intent, Position, tunable } from 'foxglow';
import { Board, CELL, COLUMNS } from './board.js';
import { Round, Segment, Snake } from './components.js';

/** Brings each snake nearer to its next step. It runs before `automaton`, so that minds decide at the last moment. */
export const stride = defineSystem({
  name: 'stride',
  params: { speed: tunable(6.5, { min: 1, max: 30, unit: 'cells/s' }) },
  setup(world, params) {
    const { progress } = world.store(Snake);
    const { pace } = world.store(Intent);
    const snakes = world.query(Snake);
    const round = world.resource(Round);
    return () => {
      if (round.countdown > 0 || world.outcome !== 'running') return;
      for (const e of snakes.entities) progress[e] += Math.min(1, params.speed * pace[e] * world.dt);
    };
  },
});

/** Moves each snake whose step is due by one cell. One that runs into something loses its energy. */
export const slither = defineSystem({
  name: 'slither',
  params: { shake: tunable(4, { min: 0, max: 12, unit: 'px', doc: 'Of the view, at a crash' }) },
  setup(world, params) {
    const snake = world.store(Snake);
    const segment = world.store(Segment);
    const intent = world.store(Intent);
    const position = world.store(Position);
    const energy = world.store(Energy);
    const snakes = world.query(Snake);
    const segments = world.query(Segment);
    const view = world.resource(Camera);
    const bursts = world.events(Burst);
    const board = new Board(world);
    const isDue = (e: Entity): boolean => snake.progress[e] >= 1;
    const ahead = (e: Entity): number => board.cellOf(e) + snake.headingX[e] + snake.headingY[e] * COLUMNS;

    function turn(e: Entity): void {
      if (intent.x[e] !== 0 || intent.y[e] !== 0) {
        snake.headingX[e] = intent.x[e];
        snake.headingY[e] = intent.y[e];
      }
      intent.x[e] = snake.laterX[e];
      intent.y[e] = snake.laterY[e];
      snake.laterX[e] = snake.laterY[e] = 0;
    }

    function advance(e: Entity): void {
      const [x, y] = [snake.headingX[e], snake.headingY[e]];
      const place = world.get(e, Position);
      world.spawn(Segment({ snake: e, step: snake.steps[e]++, x, y }), Position(place));
      position.x[e] += x * CELL;
      position.y[e] += y * CELL;
      snake.progress[e]--;
      if (intent.pace[e] > 1) bursts.emit({ name: 'flames', x: place.x + CELL / 2, y: place.y + CELL / 2 });
    }

    return () => {
      if (!snakes.entities.some(isDue)) return;
      const due = snakes.entities.filter(isDue);
      due.forEach(turn);
      // Tails move first, so a snake can follow right behind one.
      for (const e of segments.entities) {
        const owner = segment.snake[e];
        if (isDue(owner) && snake.steps[owner] - segment.step[e] >= snake.length[owner] - 1) world.despawn(e);
      }
      board.survey();
      // Of two that want one cell, only a longer one gets it.
      const losesTo = (e: Entity, other: Entity): boolean =>
        other !== e && ahead(other) === ahead(e) && snake.length[other] >= snake.length[e];
      const crashed = due.filter((e) => !board.isFree(ahead(e)) || due.some((other) => losesTo(e, other)));
      for (const e of due) {
        if (crashed.includes(e)) {
          energy.value[e] = 0;
          if (!world.scenarioData.menu) view.shake = params.shake;
        } else advance(e);
      }
    };
  },
});

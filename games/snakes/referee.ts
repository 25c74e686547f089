import { Died, defineSystem, type Entity, Player, Position, Sound, tunable, type World } from 'foxglow';
import { Round, Snake, Tally } from './components.js';

const COUNT_FROM = 3;

/** Whether people play each other. Their arena leads to itself, round after round. */
export const isVersus = (world: World): boolean => world.scenarioData.next === world.scenario;

/** Whether the round's winner has now won enough of them to take the match. */
export function isMatchWon(world: World): boolean {
  const { winner } = world.resource(Round);
  return world.resource(Tally).wins[winner] === world.params.referee?.rounds;
}

/** Counts a round in, and gives it to the last snake alive or the first to reach the full length. */
export const referee = defineSystem({
  name: 'referee',
  params: {
    length: tunable(40, { min: 6, max: 200, step: 1, unit: 'cells', doc: 'The first snake this long wins' }),
    beat: tunable(0.6, { min: 0.02, max: 2, unit: 's', doc: 'For each number of the countdown' }),
    players: tunable(4, { min: 1, max: 4, step: 1, doc: 'Snakes of further players stay at home' }),
    rounds: tunable(0, { min: 0, max: 20, step: 1, doc: 'So many wins take a match between people; 0 plays on' }),
  },
  setup(world, params) {
    const snake = world.store(Snake);
    const snakes = world.query(Snake);
    const players = world.query(Snake, Player);
    const round = world.resource(Round);
    const tally = world.resource(Tally);
    const deaths = world.events(Died);
    const sounds = world.events(Sound);

    function decide(winner: Entity, reason: string): void {
      round.winner = winner ? world.textOf(snake.name[winner]) : '';
      round.reason = reason;
      if (winner && isVersus(world)) tally.wins[round.winner] = (tally.wins[round.winner] ?? 0) + 1;
      world.end(players.has(winner) ? 'won' : 'lost');
    }

    /** Behind the title, a snake that crashed comes out of its burrow again. */
    function revive(type: string): void {
      const home = world.scenarioData.objects?.find((object) => object.type === type);
      if (home) world.spawn(type, Position({ x: home.x, y: home.y }));
    }

    world.onEnter(() => {
      for (const e of [...players.entities]) if (world.get(e, Player).number > params.players) world.despawn(e);
      // A rematch starts from nothing.
      if (Object.values(tally.wins).includes(params.rounds)) tally.wins = {};
    });

    return () => {
      if (world.scenarioData.menu) {
        for (const { type } of deaths.list) revive(type);
        return;
      }
      if (world.outcome !== 'running') return;

      if (world.scenarioTicks === 0) {
        round.rivals = snakes.entities.map((e) => ({ name: world.textOf(snake.name[e]), colour: snake.colour[e] }));
      }
      const count = Math.max(0, COUNT_FROM - Math.floor((world.scenarioTicks * world.dt) / params.beat));
      if (count !== round.countdown) sounds.emit({ name: 'count', pitch: count ? 1 : 2 });
      round.countdown = count;

      const longest = snakes.entities.reduce((a, b) => (snake.length[b] > snake.length[a] ? b : a), snakes.first);
      const crashed = round.rivals.length > 2 ? 'The last ones crashed' : 'Both crashed';
      if (!players.first) decide(0, isVersus(world) ? crashed : 'You crashed');
      else if (snakes.entities.length === 1) decide(longest, 'The last snake alive');
      else if (snake.length[longest] >= params.length) decide(longest, `The first to grow to ${params.length}`);
    };
  },
});

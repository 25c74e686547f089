import { defineDrawing, Ending, type Frame, Player, Position, sin } from 'foxglow';
import { CELL } from './board.js';
import { Round, Snake, Tally } from './components.js';
import { isVersus } from './referee.js';

const LABEL = { colour: 7, outline: 0, align: 'centre' } as const;
const HINT = { ...LABEL, colour: 6 } as const;

function panel(frame: Frame, top: number, width: number, height: number): void {
  const left = (frame.width - width) / 2;
  frame.rect(left, top, width, height, { shade: -3 });
  frame.rect(left, top, width, height, { colour: 0, hollow: true });
}

/** The logo, the rules and the panel under the menu. */
export const title = defineDrawing({
  name: 'title',
  draw(frame, world) {
    if (!world.scenarioData.menu) return;
    frame.rect(0, 0, frame.width, CELL, 0);
    frame.text(`Grow to ${world.params.referee?.length} first, or be the last snake alive`, 160, 1, HINT);
    frame.sprite('logo', 160, 34 + Math.round(2 * sin(world.tick * world.dt * 2.5)));
    panel(frame, 88, 130, 38);
    panel(frame, 140, 214, 19);
    ['apple', 'pear', 'chilli'].forEach((food, index) => {
      frame.sprite(food, 61 + index * 68, 144);
      frame.text(['Grow 2', 'Grow 5', 'Speed up'][index], 75 + index * 68, 146, { ...LABEL, align: 'left' });
    });
  },
});

/** Each snake's name and its way to the full length. */
export const scoreBar = defineDrawing({
  name: 'scoreBar',
  setup(world) {
    const snake = world.store(Snake);
    const snakes = world.query(Snake);
    const round = world.resource(Round);
    const tally = world.resource(Tally);
    return (frame) => {
      if (world.scenarioData.menu) return;
      const full = Number(world.params.referee?.length);
      const width = frame.width / round.rivals.length;
      frame.rect(0, 0, frame.width, CELL, 0);
      round.rivals.forEach(({ name, colour }, index) => {
        const alive = snakes.entities.find((e) => world.textOf(snake.name[e]) === name);
        const label = isVersus(world) ? `${name} ${tally.wins[name] ?? 0}` : name;
        const left = index * width + 4;
        const barLeft = left + frame.measure(label).width + 4;
        const barWidth = left + width - 10 - barLeft;
        frame.text(label, left, 1, alive ? colour : 5);
        frame.rect(barLeft, 2, barWidth, 5, 16);
        if (alive) frame.rect(barLeft, 2, Math.round(barWidth * Math.min(1, snake.length[alive] / full)), 5, colour);
      });
    };
  },
});

/** The countdown with each player's keys, and the result of the round. */
export const announcements = defineDrawing({
  name: 'announcements',
  setup(world) {
    const players = world.query(Player, Snake);
    const round = world.resource(Round);
    const ending = world.resource(Ending);

    function countIn(frame: Frame): void {
      frame.text(world.scenarioData.title ?? '', 160, 28, { ...LABEL, scale: 2 });
      frame.text(`${round.countdown}`, 160, 78, { ...LABEL, colour: 10, scale: 4 });
      frame.text(isVersus(world) ? 'Esc: menu' : 'Steer with the arrows or WASD. Esc: menu', 160, 158, LABEL);
      for (const e of players.entities) {
        const { x, y } = world.get(e, Position);
        const keys = world.get(e, Player).number === 1 ? 'Arrows' : 'WASD';
        const bob = Math.round(sin(world.tick * world.dt * 12));
        frame.sprite('pointer', x + CELL / 2, y - 4 + bob);
        frame.text(isVersus(world) ? keys : 'You', x + CELL / 2, y - 18 + bob, LABEL);
      }
    }

    function result(frame: Frame): void {
      const isChampion = world.outcome === 'won' && !world.scenarioData.next;
      const isPlayer = world.outcome === 'won' && !isVersus(world);
      const loss = isVersus(world) ? 'A draw' : 'Ouch!';
      const heading = isChampion ? 'Champion!' : isPlayer ? 'You win!' : round.winner ? `${round.winner} wins` : loss;
      const next = isChampion ? 'menu' : isPlayer ? 'next arena' : 'again';
      panel(frame, 58, 170, 62);
      if (world.outcome === 'won') frame.sprite('crown', 160, 48, { scale: 2 });
      frame.text(heading, 160, 68, { ...LABEL, colour: world.outcome === 'won' ? 10 : 14, scale: 2 });
      frame.text(round.reason, 160, 90, LABEL);
      if (ending.ready) frame.text(`Enter: ${next}`, 160, 105, HINT);
    }

    return (frame) => {
      if (world.outcome !== 'running') result(frame);
      else if (round.countdown > 0) countIn(frame);
    };
  },
});

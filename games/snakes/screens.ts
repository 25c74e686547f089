import { defineDrawing, defineMenu, Ending, type Frame, Player, Position, sin } from 'foxglow';
import { GoOnline } from 'foxglow/net';
import { CELL } from './board.js';
import { Round, Snake, Tally } from './components.js';
import { isMatchWon, isVersus } from './referee.js';

const LABEL = { colour: 7, outline: 0, align: 'centre' } as const;
const HINT = { ...LABEL, colour: 6 } as const;

function panel(frame: Frame, top: number, width: number, height: number): void {
  const left = (frame.width - width) / 2;
  frame.rect(left, top, width, height, { shade: -3 });
  frame.rect(left, top, width, height, { colour: 0, hollow: true });
}

export const titleMenu = defineMenu({
  name: 'titleMenu',
  scenario: 'title',
  at: [0.5, 0.68],
  items: [
    { label: 'Play the computer', to: 'garden' },
    { label: 'Two players', to: 'versus' },
    { label: 'Play online', run: (world) => world.events(GoOnline).emit() },
    { label: 'Options', menu: 'options' },
  ],
});

/** The logo and the rules, round the title's menu. */
export const title = defineDrawing({
  name: 'title',
  draw(frame, world) {
    if (!world.scenarioData.menu) return;
    frame.rect(0, 0, frame.width, CELL, 0);
    frame.text(`Grow to ${world.params.referee?.length} first, or be the last snake alive`, 160, 1, HINT);
    frame.sprite('logo', 160, 34 + Math.round(2 * sin(world.tick * world.dt * 2.5)));
    panel(frame, 147, 214, 19);
    ['apple', 'pear', 'chilli'].forEach((food, index) => {
      frame.sprite(food, 61 + index * 68, 151);
      frame.text(['Grow 2', 'Grow 5', 'Speed up'][index], 75 + index * 68, 153, { ...LABEL, align: 'left' });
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

    /** What stands over a player's snake: online only one's own is marked, and at one keyboard each has its keys. */
    function tagOf(player: number): string | undefined {
      if (world.viewer) return player === world.viewer ? 'You' : undefined;
      return isVersus(world) ? ['Arrows', 'WASD', 'Pad 3', 'Pad 4'][player - 1] : 'You';
    }

    function countIn(frame: Frame): void {
      const { rounds } = world.params.referee ?? {};
      const keys = isVersus(world) || world.page.device === 'touch' ? '' : 'Steer with the arrows or WASD. ';
      frame.text(rounds ? `First to ${rounds}` : (world.scenarioData.title ?? ''), 160, 28, { ...LABEL, scale: 2 });
      frame.text(`${round.countdown}`, 160, 78, { ...LABEL, colour: 10, scale: 4 });
      frame.text(`${keys}{cancel}: menu`, 160, 158, LABEL);
      for (const e of players.entities) {
        const { x, y } = world.get(e, Position);
        const tag = tagOf(world.get(e, Player).number);
        const bob = Math.round(sin(world.tick * world.dt * 12));
        if (!tag) continue;
        frame.sprite('pointer', x + CELL / 2, y - 4 + bob);
        frame.text(tag, x + CELL / 2, y - 18 + bob, LABEL);
      }
    }

    /** The heading of a round that is over, and what comes next. */
    function verdict(): [heading: string, next: string] {
      const { winner } = round;
      if (isMatchWon(world)) return [`${winner} rules!`, 'rematch'];
      if (isVersus(world)) return [winner ? `${winner} wins` : 'A draw', 'next round'];
      if (world.outcome !== 'won') return [winner ? `${winner} wins` : 'Ouch!', 'again'];
      return world.scenarioData.next ? ['You win!', 'next arena'] : ['Champion!', 'menu'];
    }

    function result(frame: Frame): void {
      const [heading, next] = verdict();
      const reason = isMatchWon(world) ? `The first to win ${world.params.referee?.rounds} rounds` : round.reason;
      panel(frame, 58, 170, 62);
      if (world.outcome === 'won') frame.sprite('crown', 160, 48, { scale: 2 });
      frame.text(heading, 160, 68, { ...LABEL, colour: world.outcome === 'won' ? 10 : 14, scale: 2 });
      frame.text(reason, 160, 90, LABEL);
      if (ending.ready) frame.text(`{confirm}: ${next}`, 160, 105, HINT);
    }

    return (frame) => {
      if (world.outcome !== 'running') result(frame);
      else if (round.countdown > 0) countIn(frame);
    };
  },
});

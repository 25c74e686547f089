import {
  Body,
  Box,
  Contact,
  createWorld,
  defineGame,
  Energy,
  Harm,
  Mind,
  Player,
  Position,
  Sprite,
  topDown,
  Walk,
} from 'foxglow';
import { seeded } from './random.js';
import { BALL_ROWS } from './swarm.js';

const prowler = {
  states: {
    roam: {
      do: 'wander',
      next: [
        { when: { near: 96, sees: true }, to: 'hunt' },
        { when: { after: 2 }, to: { rest: 1, pace: 1 } },
      ],
    },
    pace: { do: 'patrol', next: [{ when: { chance: 0.5 }, to: 'roam' }] },
    rest: { do: 'idle', next: [{ when: { after: 0.5 }, to: 'roam' }] },
    hunt: {
      do: 'chase',
      next: [
        { when: { far: 160 }, to: 'roam' },
        { when: { after: 3 }, to: 'rest' },
      ],
    },
  },
};

/** A walled field of 16 px cells with a pillar in every 64th. */
export function field(side) {
  const isWall = (x, y) => x === 0 || y === 0 || x === side - 1 || y === side - 1 || (x % 8 === 0 && y % 8 === 0);
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isWall(x, y) ? '#' : ',')).join(''),
  );
}

/**
 * A whole top-down game: a player among animated monsters that wander, patrol, rest and chase, one to every nine cells.
 * The field is `side` cells wide, if that is more than they need.
 */
export function crowd(count, side = 0) {
  const lived = Math.ceil(Math.sqrt(count * 9));
  const rows = field(Math.max(side, lived));
  const content = {
    sprites: {
      ball: BALL_ROWS,
      walker: {
        frames: [BALL_ROWS, BALL_ROWS.toReversed()],
        animations: { idle: { frames: [0] }, run: { frames: [0, 1] } },
      },
    },
    automata: { prowler },
    legend: { '#': { solid: true, sprite: 'ball' }, ',': { colour: 3 } },
    scenarios: { field: { rows, bounds: { x: 0, y: 0, width: rows.length * 16, height: rows.length * 16 } } },
  };
  const world = createWorld(defineGame({ name: 'crowd', systems: topDown, capacity: count + 1, content }));
  const random = seeded();
  const cell = () => Math.floor(random(0, (lived - 3) / 2)) * 32 + 18;
  const actor = (x, y) => [Position({ x, y }), Box({ width: 12, height: 12 }), Body(), Sprite({ image: 'walker' })];
  world.spawn(actor(178, 114), Player(), Walk(), Energy({ value: 1e9 }));
  for (let i = 0; i < count; i++) {
    const fighter = [Energy({ value: 3 }), Harm({ strength: 1 }), Contact({ layer: 'monster' })];
    world.spawn(actor(cell(), cell()), Walk({ speed: 40 }), Mind({ automaton: 'prowler' }), fighter);
  }
  return world;
}

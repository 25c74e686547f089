import * as foxglow from 'foxglow';
import { addSystems, Body, Box, Crate, Inventory, Jump, Player, Position, Stance, Walk, Weight } from 'foxglow';
import { testWorld } from 'foxglow/testing';

const { input, movement, gravity, blockBounds } = foxglow;

export const walker = [Box({ width: 10, height: 16 }), Body(), Walk({ speed: 60 })];
export const jumper = [walker, Weight(), Jump({ speed: 240 })];

const tiles = {
  '-': { oneWay: true },
  H: { climb: true },
  '~': { water: true },
  i: { solid: true, ice: true },
  '>': { solid: true, conveyor: 30 },
  _: { solid: true, boxes: [{ x: 0, y: 0, width: 16, height: 6 }] },
  '/': { solid: true, slope: [0, 16] },
  '\\': { solid: true, slope: [16, 0] },
};

/** A level with only the physics and the systems under test. `@` is the player, who has landed, and `C` a crate. */
export function level(added, rows, { hero = [], legend = {}, above = false, ...options } = {}) {
  const base = above ? [input, movement, blockBounds] : [input, movement, gravity, blockBounds];
  const world = testWorld({
    systems: addSystems(base, added),
    rows,
    legend: {
      ...tiles,
      '@': [above ? walker : jumper, Player(), hero],
      C: [Crate(), above ? [] : Weight()],
      ...legend,
    },
    ...options,
  });
  world.step(1);
  const player = world.query(Player).first;
  return {
    world,
    player,
    /** Holds some actions, and gives the player's position afterwards. */
    hold(ticks, ...held) {
      world.step(ticks, { held });
      return world.get(player, Position);
    },
    move: () => world.get(player, Stance).move,
    grounded: () => world.get(player, Body).grounded,
    give(item) {
      world.resource(Inventory).items[item] = 1;
    },
  };
}

import { Body, createWorld, Inventory, Player, Position, scriptsOf } from 'foxglow';
import { stepUntil } from 'foxglow/testing';
import game from '../../../games/burrow/game.js';

export const CELL = 16;

export const heroOf = (world) => world.query(Player).first;
export const placeOf = (world) => world.get(heroOf(world), Position);
export const isGrounded = (world) => world.get(heroOf(world), Body).grounded;
export const allOf = (world, type) => world.query(Position).entities.filter((e) => world.typeOf(e) === type);

/** A world in which the hero stands in a cell of a room, with these items. */
export function standing(scenario, column, row, ...items) {
  const world = createWorld(game, { scenario });
  for (const item of items) world.resource(Inventory).items[item] = 1;
  world.set(heroOf(world), Position, { x: column * CELL, y: row * CELL + 1 });
  world.step(2);
  return world;
}

/** Presses `confirm` until no script has the controls. */
export function readOn(world) {
  for (let presses = 0; scriptsOf(world).waitsFor && presses < 500; presses++) {
    world.step(1, { held: ['confirm'] });
    world.step(9);
  }
}

export function land(world, ...held) {
  stepUntil(world, () => isGrounded(world), { input: { held } });
}

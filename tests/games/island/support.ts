import { Box, Camera, Position } from 'foxglow';
import { testWorld } from 'foxglow/testing';
import game from '../../../games/island/game.js';

const legend = {
  '@': 'hero',
  C: 'captain',
  c: 'crab',
  F: 'campfire',
  '%': 'bramble',
  P: 'pot',
  G: 'gorgon',
  t: 'toad',
  g: 'glowcap',
  K: 'chest',
  D: 'door',
};

/** A small level of the island's objects, under all of its systems or only those given. */
export function level(rows, systems = game.systems, scenario = {}) {
  return testWorld({ game, systems, rows, legend, scenario });
}

export const all = (world, type) => world.query(Position).entities.filter((e) => world.typeOf(e) === type);
export const one = (world, type) => all(world, type)[0];

export function centreOf(world, entity) {
  const { x, y } = world.get(entity, Position);
  const { width, height } = world.get(entity, Box);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses and releases the mouse button over a point of the world. */
export function click(world, { x, y }) {
  const camera = world.resource(Camera);
  world.step(1, { held: ['pointer'], pointer: { x: x - Math.round(camera.x), y: y - Math.round(camera.y) } });
  world.step(1);
}

/** Puts the hero this many pixels south of an object. */
export function standBelow(world, type, gap = 4) {
  const { x, y } = world.get(one(world, type), Position);
  world.set(one(world, 'hero'), Position, { x, y: y + world.get(one(world, type), Box).height + gap });
}

/** Goes to another place, with no transition. */
export function arrive(world, scenario, at) {
  world.goto(scenario, { at, cut: true });
  world.step(3);
}

import {
  Block,
  Body,
  Box,
  blockBounds,
  createWorld,
  defineGame,
  gravity,
  input,
  Jump,
  movement,
  Player,
  Position,
  paths,
  Velocity,
  Walk,
  Weight,
} from 'foxglow';

export const physics = [input, paths, movement, gravity, blockBounds];

const legend = {
  '#': { solid: true },
  '-': { oneWay: true },
  _: { solid: true, boxes: [{ x: 0, y: 8, width: 16, height: 8 }] },
  '/': { solid: true, slope: [0, 16] },
  '\\': { solid: true, slope: [16, 0] },
  a: { solid: true, slope: [0, 8] },
  b: { solid: true, slope: [8, 16] },
  c: { solid: true, slope: [16, 8] },
  d: { solid: true, slope: [8, 0] },
  // Ceilings that look like their letters' corners: thick on the left, and on the right.
  F: { solid: true, slope: [0, 16], ceiling: true },
  7: { solid: true, slope: [16, 0], ceiling: true },
  s: { oneWay: true, slope: [0, 16] },
};

/** A world of one scenario, with 16 px cells. */
export function scene(
  scenario = {},
  { systems = physics, params = {}, tickRate = 60, others = {}, capacity = 256 } = {},
) {
  const content = { legend, scenarios: { one: scenario, ...others } };
  return createWorld(defineGame({ name: 'physics', capacity, systems, tickRate, content }), { params });
}

export const rect = (x, y, width = 16, height = 16) => [Position({ x, y }), Box({ width, height })];
export const block = (x, y, width = 16, height = 16) => [rect(x, y, width, height), Block()];
export const body = (x, y, vx = 0, vy = 0) => [rect(x, y), Velocity({ x: vx, y: vy }), Body()];
export const hero = (x, y) => [body(x, y), Weight(), Player(), Walk({ speed: 60 }), Jump({ speed: 300 })];
export const held = (...actions) => ({ held: actions });

/** Steps, and returns copies of the events of one type that were sent meanwhile. */
export function eventsDuring(world, type, ticks, input = {}) {
  const events = [];
  for (let i = 0; i < ticks; i++) {
    world.step(1, input);
    events.push(...world.events(type).list.map((event) => ({ ...event })));
  }
  return events;
}

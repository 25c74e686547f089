import {
  Block,
  Body,
  Box,
  Contact,
  contact,
  createWorld,
  defineGame,
  defineSystem,
  Intent,
  Mind,
  movement,
  Position,
  Touching,
  Velocity,
} from 'foxglow';
import { check, figure, interleave, ratio } from '../measure.js';
import { crowd } from '../work/crowd.js';
import { hills } from '../work/hills.js';
import { seeded } from '../work/random.js';
import { spawnSwarm, swarmGame } from '../work/swarm-game.js';
import { scattered, terraces } from '../work/terraces.js';
import { terracesWorld } from '../work/terraces-world.js';

/** Ticks for the worlds in `sides`, timed in turns. */
function timeTicks(sides) {
  const ticks = Object.entries(sides).map(([name, world]) => [name, () => world.step()]);
  return interleave(Object.fromEntries(ticks));
}

function checkStanding(...scenes) {
  for (const { read } of scenes) {
    const standing = read().filter((body) => body.grounded).length / read().length;
    check(standing > 0.4 && standing < 0.9, `${standing} of the bodies stand`);
  }
}

function tenfoldBodies(count, layOut = terraces) {
  const scenes = [count, count * 10].map((bodies) => terracesWorld(layOut(bodies)));
  const { few, many } = timeTicks({ few: scenes[0].world, many: scenes[1].world });
  checkStanding(...scenes);
  return ratio(many, few);
}

export const bodies = () => ({ bodies: tenfoldBodies(1000) });
export const bodiesBeyond = () => ({ bodiesBeyond: tenfoldBodies(10_000) });
export const bodiesScattered = () => ({ bodiesScattered: tenfoldBodies(10_000, scattered) });

export function slopes() {
  const worlds = { flat: hills(10_000, false), hilly: hills(10_000, true) };
  const { flat, hilly } = timeTicks(worlds);
  const onSlopes = Object.values(worlds).map((world) => {
    const { entities } = world.query(Body);
    const isWalking = (e) => world.get(e, Body).grounded && world.get(e, Intent).x !== 0;
    check(entities.every(isWalking), 'a walker is in the air, or still');
    return entities.filter((e) => world.get(e, Position).y % 1 !== 0).length / entities.length;
  });
  check(onSlopes[0] === 0 && onSlopes[1] > 0.3, `${onSlopes[1]} of the walkers are on a slant`);
  return { slopes: ratio(hilly, flat, `; ${Math.round(onSlopes[1] * 100)}% on a slant`) };
}

/** 16 px boxes that drift through each other, one to every 40 by 40 px. */
function drifters(count) {
  const side = Math.sqrt(count) * 40;
  const wrap = defineSystem({
    name: 'wrap',
    setup(world) {
      const { x, y } = world.store(Position);
      const all = world.query(Position);
      return () => {
        for (const e of all.entities) {
          if (x[e] < 0 || x[e] > side) x[e] -= Math.sign(x[e]) * side;
          if (y[e] < 0 || y[e] > side) y[e] -= Math.sign(y[e]) * side;
        }
      };
    },
  });
  const world = createWorld(defineGame({ name: 'drifters', systems: [movement, wrap, contact], capacity: count }));
  const random = seeded();
  for (let i = 0; i < count; i++) {
    const velocity = Velocity({ x: random(-60, 60), y: random(-60, 60) });
    world.spawn(
      Position({ x: random(0, side), y: random(0, side) }),
      velocity,
      Box({ width: 16, height: 16 }),
      Contact(),
    );
  }
  return world;
}

export function contacts() {
  const worlds = { few: drifters(1000), many: drifters(10_000) };
  const { few, many } = timeTicks(worlds);
  for (const world of Object.values(worlds)) {
    // Each box expects (32 / 40)² others to overlap it.
    const each = world.events(Touching).list.length / world.game.capacity;
    check(Math.abs(each - 0.64) < 0.15, `a box touches ${each} others`);
  }
  return { contacts: ratio(many, few) };
}

function checkProwling(world) {
  const monsters = world.query(Mind).entities;
  const states = new Set(monsters.map((e) => world.get(e, Mind).state));
  const walking = monsters.filter((e) => Math.hypot(...Object.values(world.get(e, Velocity))) > 1);
  check(states.size >= 3 && walking.length > monsters.length / 4, `${walking.length} monsters walk`);
}

export function monsters() {
  const worlds = { few: crowd(1000), many: crowd(10_000) };
  const { few, many } = timeTicks(worlds);
  Object.values(worlds).forEach(checkProwling);
  return { monsters: ratio(many, few) };
}

function checkCovered({ pixels }) {
  const colours = new Set(pixels);
  check(colours.size >= 7 && pixels.filter((byte) => byte & 31).length > pixels.length * 0.9, 'the screen is bare');
}

const tickAndFrame = (world) => () => {
  world.step();
  world.draw();
};

export function sorting() {
  const small = spawnSwarm(createWorld(swarmGame(5000, { width: 320, height: 180 })));
  const large = spawnSwarm(createWorld(swarmGame(50_000, { width: 1012, height: 569 })));
  const { few, many } = interleave({ few: tickAndFrame(small), many: tickAndFrame(large) });
  for (const world of [small, large]) checkCovered(world.draw());
  return { sortedSprites: ratio(many, few) };
}

export function map() {
  const worlds = [crowd(200, 100), crowd(200, 1000)];
  const [small, large] = Object.values(interleave({ ...worlds.map(tickAndFrame) }));
  for (const world of worlds) {
    checkProwling(world);
    checkCovered(world.draw());
  }
  return { largeMap: ratio(large, small) };
}

export function blocks() {
  const STILL = 20_000;
  const scene = terraces(10_000);
  const withBlocks = (...extra) => {
    const made = terracesWorld(scene, { spare: extra.length });
    for (const [x, y, width, height] of extra) made.world.spawn(Position({ x, y }), Box({ width, height }), Block());
    return made;
  };
  const below = scene.height + 100;
  const scenes = {
    plain: withBlocks(),
    still: withBlocks(...Array.from({ length: STILL }, (_, i) => [(i % 100) * 128, below + (i / 100) * 64, 64, 16])),
    huge: withBlocks([-5e6, below, 1e7, 1e7]),
    far: withBlocks([1e12, -1e12, 16, 16]),
    moving: terracesWorld(scene, { movers: 200 }),
  };
  const times = timeTicks(Object.fromEntries(Object.entries(scenes).map(([name, { world }]) => [name, world])));
  checkStanding(...Object.values(scenes));
  const { plain, still, huge, far, moving } = times;
  return {
    staticBlocks: ratio(still, plain, `; ${figure(((still - plain) * 1e6) / STILL)} ns a block`),
    hugeBlock: ratio(huge, plain),
    farBlock: ratio(far, plain),
    movingBlocks: ratio(moving, plain),
  };
}

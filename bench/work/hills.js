// Walkers that go to and fro on floors of tiles, one above another, which are either flat or one hill after another.
import { Body, Box, createWorld, defineGame, Intent, Position, Walk, Weight } from 'foxglow';
import { seeded } from './random.js';
import { BODY } from './terraces.js';
import { roaming } from './terraces-world.js';

const COLUMNS = 200;
const WALKERS_TO_A_FLOOR = 200;
const legend = {
  '#': { solid: true },
  '/': { solid: true, slope: [0, 16] },
  '\\': { solid: true, slope: [16, 0] },
  a: { solid: true, slope: [0, 8] },
  b: { solid: true, slope: [8, 16] },
  c: { solid: true, slope: [16, 8] },
  d: { solid: true, slope: [8, 0] },
};
/** Three quarters of their cells slope. */
const HILLS = ['/\\ ', '/#cd', 'ab\\ ', 'ab#cd '];

export function hills(count, isHilly) {
  const [land, random] = [seeded(), seeded()];
  const rows = Array.from({ length: count / WALKERS_TO_A_FLOOR }, () => {
    let surface = '';
    while (isHilly && surface.length < COLUMNS - 8) surface += HILLS[Math.floor(land(0, HILLS.length))];
    return ['', '', surface].map((row) => `#${row.padEnd(COLUMNS - 2)}#`).concat('#'.repeat(COLUMNS));
  }).flat();
  const systems = roaming({ width: COLUMNS * 16, height: rows.length * 16 });
  const content = { legend: isHilly ? legend : { '#': legend['#'] }, scenarios: { floors: rows } };
  const world = createWorld(defineGame({ name: 'hills', systems, capacity: count, content }));
  for (let i = 0; i < count; i++) {
    const place = Position({ x: random(16, (COLUMNS - 2) * 16), y: Math.floor(random(0, rows.length / 4)) * 64 + 8 });
    const way = Intent({ x: random(0, 2) < 1 ? -1 : 1 });
    world.spawn(place, Box(BODY), Body(), Weight(), Walk({ speed: random(20, 60) }), way);
  }
  return world;
}

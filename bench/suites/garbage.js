import { getHeapStatistics } from 'node:v8';
import { check, figure, median } from '../measure.js';
import { crowd } from '../work/crowd.js';
import { terraces } from '../work/terraces.js';
import { terracesWorld } from '../work/terraces-world.js';

/** Until the engine has optimised them, even the functions that run once a tick allocate a little. */
const EARLY = 900;
const WARM = 8000;
const TICKS = 5;

/** The bytes that a tick and frame allocate: the median growth of the heap over short runs in which none was collected. */
function allocation(world, tick) {
  const run = (ticks) => {
    for (let done = 0; done < ticks; done++) {
      world.step();
      world.draw();
    }
  };
  const growth = (ticks) => {
    const before = getHeapStatistics().used_heap_size;
    run(ticks);
    return getHeapStatistics().used_heap_size - before;
  };
  run(tick - world.tick);
  const [hash, population] = [world.hash(), world.query().entities.length];
  const samples = (ticks) => Array.from({ length: 41 }, () => growth(ticks)).filter((bytes) => bytes >= 0);
  const [working, idle] = [samples(TICKS), samples(0)];
  check(working.length > 30, 'there was so much garbage that collections hid it');
  check(world.hash() !== hash && world.query().entities.length === population, 'the world is still, or not quiet');
  return (median(working) - median(idle)) / TICKS;
}

export function garbage(scene) {
  const world = scene === 'Monsters' ? crowd(10_000) : terracesWorld(terraces(10_000)).world;
  const [early, warm] = [EARLY, WARM].map((tick) => allocation(world, tick) / 1000);
  return { [`garbage${scene}`]: { value: warm, detail: `after ${WARM} ticks; ${figure(early)} kB after ${EARLY}` } };
}

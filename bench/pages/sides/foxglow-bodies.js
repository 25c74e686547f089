import { time } from '../../measure.js';
import { survey, terraces } from '../../work/terraces.js';
import { terracesWorld } from '../../work/terraces-world.js';

export default function start({ count }) {
  const scene = terraces(count);
  const { world, read } = terracesWorld(scene);
  const tick = () => world.step();
  return { run: (ticks) => Array.from({ length: ticks }, () => time(tick)), verify: () => survey(scene, read()) };
}

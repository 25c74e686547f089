import { Player } from 'foxglow';
import { play } from 'foxglow/browser';
import { History } from '../../../src/devtools/timeline/history.ts';
import { check, time } from '../../measure.js';
import { demos, levelsOf, roamer } from '../../work/demos.js';

/** A demo in the real loop, on the page's own clock. */
export default function start({ name }) {
  const nextFrame = requestAnimationFrame.bind(window);
  const frames = [];
  window.requestAnimationFrame = (callback) => nextFrame((now) => frames.push({ now, ms: time(() => callback(now)) }));
  const session = play(demos[name]);
  const { world } = session;
  session.pilots.add(roamer());
  let level;
  session.on('tick', () => level && world.scenario !== level && world.goto(level, { fresh: true }));

  async function playLevel(scenario, seconds) {
    level = scenario;
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    check(!session.error && !session.signal.aborted, `${name} stopped: ${session.error}`);
  }

  return {
    levels: () => levelsOf(demos[name]),
    /** Plays a level. It gives the frames of its first seconds, while its code warms up, and of as many after. */
    async run({ scenario, seconds }) {
      frames.length = 0;
      await playLevel(scenario, seconds);
      const entering = frames.splice(0);
      const { tick } = world;
      await playLevel(scenario, seconds);
      const { data } = session.canvas.getContext('2d').getImageData(0, 0, session.canvas.width, session.canvas.height);
      check(world.tick > tick && new Set(new Uint32Array(data.buffer)).size > 8, `${scenario} is stuck or blank`);
      return { entering, playing: frames };
    },
    /** The times of ghost trails of three seconds, each after a change of gravity, as when a slider is dragged. */
    async trails(scenario) {
      await playLevel(scenario, 0.5);
      session.paused = true;
      world.goto(scenario, { fresh: true });
      while (world.destination) world.step();
      const history = new History(world);
      const { tick } = world;
      for (let hop = 0; hop < 6; hop++) world.step(30, { held: hop % 2 ? ['left'] : ['right', 'jump'] });
      history.seek(tick);
      const ends = new Set();
      const times = Array.from({ length: 20 }, (_, i) => {
        world.setParam('gravity.strength', 900 + i * 10);
        return time(() => {
          const points = history.trail(world.query(Player).first, 180);
          check(points.length === 181, `the trail in ${scenario} has ${points.length} points`);
          ends.add(points[20].y);
        });
      });
      check(ends.size > 1, 'the trail does not follow gravity');
      history.dispose();
      session.paused = false;
      return times;
    },
  };
}

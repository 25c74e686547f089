import { createWorld } from 'foxglow';
import { badLink, testMatch } from 'foxglow/testing';
import { check, figure, median, ms, ratio, time } from '../measure.js';
import { demos, levelsOf, roamer } from '../work/demos.js';

const game = demos.fox;
const [scenario] = levelsOf(game);
const DEPTH = 8;
const WARM_UP = 600;
const CALLS = 2400;
/** One call in this many hashes the state, and is the worst. */
const CYCLE = 16;

/** Every guess about the second player is wrong, and is found out as late as it can be. */
function worstFrame() {
  const latency = ((DEPTH + 1) * 1000) / game.tickRate;
  const link = badLink({ latency: [latency, latency] });
  const { peers, step } = testMatch(game, { scenario, link, delay: 1 });
  const [measured] = peers;
  const plain = createWorld(game, { scenario });
  const roam = roamer();
  const times = { tick: [], plain: [], phases: Array.from({ length: CYCLE }, () => []) };
  for (let call = 0; call < WARM_UP + CALLS; call++) {
    const input = roam();
    const tick = time(() => plain.step(1, input));
    const frame = tick + time(() => plain.draw().toRgba());
    const rolled = time(() => {
      measured.advance(input);
      measured.world.draw().toRgba();
    });
    step(1, (player) => (player === 1 ? null : { held: peers[1].world.tick % 2 ? ['jump'] : [] }));
    if (call < WARM_UP) continue;
    times.tick.push(tick);
    times.plain.push(frame);
    if (measured.rollback === DEPTH) times.phases[measured.confirmed % CYCLE].push(rolled);
  }
  check(times.phases.flat().length > CALLS * 0.9, `most frames did not roll back ${DEPTH} ticks`);
  const [tick, frame, usual] = [times.tick, times.plain, times.phases.flat()].map(median);
  const worst = Math.max(...times.phases.map(median));
  return ratio(worst, frame + 10 * tick, `; ${figure(worst / frame)} plain frames; ${ms(usual)} without the hash`);
}

function bytesEachSecond(inputOf) {
  const seconds = 20;
  const link = badLink({ latency: [50, 83], loss: 0.1, doubling: 0.05 });
  const { peers, step, bytesSent } = testMatch(game, { scenario, link });
  step(seconds * game.tickRate, inputOf);
  check(peers[0].status === 'playing', 'the match stopped');
  return bytesSent[0] / seconds;
}

export function match() {
  const roam = roamer();
  const stick = bytesEachSecond((_, call) => ({ axes: { x: Math.sin(call / 30), y: Math.cos(call / 30) } }));
  return {
    matchFrame: worstFrame(),
    matchBytes: { value: bytesEachSecond(roam), detail: `${figure(stick)} B on a moving stick; without headers` },
  };
}

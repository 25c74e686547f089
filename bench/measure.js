// Timing and checking, shared by Node and the pages.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Ends the run if a side did not do its work: its time would mean nothing. */
export function check(condition, message) {
  if (!condition) throw new Error(`The work was not done: ${message}`);
}

export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const WARM_UP_CALLS = 120;
const WARM_UP_MS = 500;
const BATCH_MS = 3;

/**
 * The milliseconds that a call of each function takes. They take turns, so that all meet the same machine.
 * A turn is one call to refill the caches and then a timed batch, and the figure is the median over the turns.
 */
export function interleave(sides, turns = 60) {
  const entries = Object.entries(sides).map(([name, work]) => {
    const warmUp = [];
    const end = performance.now() + WARM_UP_MS;
    while (warmUp.length < WARM_UP_CALLS || performance.now() < end) warmUp.push(time(work));
    const warm = median(warmUp.slice(-WARM_UP_CALLS));
    return { name, work, calls: Math.ceil(BATCH_MS / warm), times: [] };
  });
  for (let turn = 0; turn < turns; turn++) {
    for (const { work, calls, times } of entries) {
      work();
      const start = performance.now();
      for (let call = 0; call < calls; call++) work();
      times.push((performance.now() - start) / calls);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

/** Three significant digits, or all the whole ones. */
export const figure = (value) => (Math.abs(value) >= 100 ? Math.round(value) : +value.toPrecision(3));

export const ms = (value) => (value < 0.1 ? `${figure(value * 1000)} µs` : `${figure(value)} ms`);

/** A result that is the ratio of two times. */
export const ratio = (over, under, note = '') => ({ value: over / under, detail: `${ms(over)} / ${ms(under)}${note}` });

import { useBuiltSite } from './site.js';

const PAGE = 'tests/browser/fixtures/bench.html';

/** Serves the bench page. `openBench` opens it and starts `session` on it. */
export function useBench(open) {
  const urlOf = useBuiltSite(PAGE);
  const benchUrl = () => urlOf(PAGE);
  const openBench = async (options = {}, contextOptions = {}, prepare = () => {}) => {
    const page = await open(benchUrl(), contextOptions);
    await page.evaluate(prepare);
    await page.evaluate((given) => {
      window.session = start(given);
    }, options);
    return page;
  };
  return { openBench, benchUrl };
}

/** Shows some frames of 1/60 s, and gives what the last tick held. */
export function heldAfter(page, frames = 1) {
  return page.evaluate((count) => {
    show(count);
    return session.world.inputs.now.held;
  }, frames);
}

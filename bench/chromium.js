// The suites that run in Chromium. `open(side, options)` gives a page of its own with that side loaded.
import { setTimeout } from 'node:timers/promises';
import { check, figure, median, ratio } from './measure.js';
import { DEMOS } from './rows.js';

/** Lets the last page finish collecting its garbage before the next one's turn. */
const REST_MS = 100;

const call = (page, method, argument) =>
  page.evaluate(([method, argument]) => window.side[method](argument), [method, argument]);

/**
 * The median time of a frame or tick on each page. Pages take turns, and a turn's first frame only refills the caches.
 * Each side is `[page, frames in a turn]`, and is warmed up for as long as three turns.
 */
async function takeTurns(sides, turns) {
  const times = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let turn = -3; turn < turns; turn++) {
    for (const [name, [page, frames]] of Object.entries(sides)) {
      await setTimeout(REST_MS);
      const [, ...rest] = await call(page, 'run', frames);
      if (turn >= 0) times[name].push(...rest);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)]));
}

async function blitter(open) {
  const page = await open('blitter');
  const { plain, copy, ...effects } = await call(page, 'run');
  await call(page, 'verify');
  const listed = Object.entries(effects).map(([name, ns]) => `${name} ${figure(ns)} ns`);
  return {
    blit: { value: plain / copy, detail: `${figure(plain)} ns / ${figure(copy)} ns` },
    effects: { value: copy / Math.max(...Object.values(effects)), detail: listed.join(', ') },
  };
}

async function checkPictures(sides) {
  for (const [name, [page]] of Object.entries(sides)) {
    const likeness = await call(page, 'verify');
    check(likeness > 0.98, `only ${figure(likeness * 100)}% of the pixels of ${name} are right`);
  }
}

async function game(open) {
  const sides = {
    foxglow: [await open('foxglow-sprites', { game: true }), 19],
    pixi: [await open('pixi-game'), 19],
    phaser: [await open('phaser-game'), 19],
  };
  const { foxglow, pixi, phaser } = await takeTurns(sides, 6);
  await checkPictures(sides);
  return { gameVsPixi: ratio(pixi, foxglow), gameVsPhaser: ratio(phaser, foxglow) };
}

async function sprites(open) {
  const sides = {
    foxglow: [await open('foxglow-sprites'), 16],
    smoothed: [await open('foxglow-sprites', { smoothed: true }), 16],
    pixi: [await open('pixi-sprites'), 16],
    particles: [await open('pixi-sprites', { particles: true }), 16],
    phaser: [await open('phaser-sprites'), 16],
    canvas: [await open('canvas-sprites'), 3],
  };
  const { foxglow, smoothed, pixi, particles, phaser, canvas } = await takeTurns(sides, 8);
  await checkPictures(sides);
  return {
    spritesVsPixi: ratio(pixi, foxglow),
    spritesVsPhaser: ratio(phaser, foxglow),
    spritesVsCanvas: ratio(canvas, foxglow),
    spritesVsParticles: ratio(particles, foxglow),
    smoothing: ratio(smoothed, foxglow),
  };
}

async function raceArcade(open) {
  const ours = await open('foxglow-bodies', { count: 10_000 });
  const theirs = await open('phaser-bodies', { count: 10_000 });
  const { foxglow, arcade } = await takeTurns({ foxglow: [ours, 20], arcade: [theirs, 20] }, 20);
  const surveys = [await call(theirs, 'verify'), await call(ours, 'verify')];
  const isLively = ({ standing, sunk, moved }) => standing > 0.5 && standing < 0.9 && sunk < 0.01 && moved > 0.99;
  const areAlike = Math.abs(surveys[0].standing - surveys[1].standing) < 0.05;
  check(surveys.every(isLively) && areAlike, `Arcade's bodies and ours are ${JSON.stringify(surveys)}`);
  const standing = surveys.map((survey) => `${Math.round(survey.standing * 100)}%`).join(' and ');
  await Promise.all([ours.close(), theirs.close()]);
  return ratio(arcade, foxglow, `; ${standing} stand`);
}

/** Each run has fresh pages, since how well an engine compiles a page differs from one to the next. */
async function physics(open) {
  const runs = [await raceArcade(open), await raceArcade(open), await raceArcade(open)];
  const { value, detail } = runs.toSorted((a, b) => a.value - b.value)[1];
  return { physicsVsArcade: { value, detail: `${detail}; runs ${runs.map((run) => figure(run.value)).join(', ')}` } };
}

const rateOf = (frames) => ((frames.length - 1) * 1000) / (frames.at(-1).now - frames[0].now);

async function demos(open) {
  const results = {};
  for (const name of DEMOS) {
    const page = await open('demo', { name });
    // Sound starts with the first key.
    await page.keyboard.press('Shift');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
    const levels = [];
    for (const scenario of await call(page, 'levels')) {
      levels.push(await call(page, 'run', { scenario, seconds: 3 }));
    }
    await page.close();
    const slowest = (part) => Math.round(Math.min(...levels.map((level) => rateOf(level[part]))));
    const script = median(levels.flatMap(({ playing }) => playing.map(({ ms }) => ms)));
    results[`${name}Fps`] = { value: slowest('playing'), detail: `${figure(script)} ms of script a frame` };
    results[`${name}EnteringFps`] = { value: slowest('entering'), detail: '' };
  }
  return results;
}

async function trail(open) {
  const page = await open('demo', { name: 'fox' });
  const levels = [];
  for (const scenario of await call(page, 'levels')) levels.push(await call(page, 'trails', scenario));
  const slowest = figure(Math.max(...levels.flat()));
  return { ghostTrail: { value: Math.max(...levels.map(median)), detail: `the slowest single trail ${slowest} ms` } };
}

export const inChromium = { game, blitter, sprites, physics, demos, trail };

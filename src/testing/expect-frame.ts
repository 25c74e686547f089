import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import writeFileAtomic from 'write-file-atomic';
import type { World } from '../world/world.js';
import { encodePng, type Picture } from './png.js';

function writePng(file: string, picture: Picture): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, Buffer.from(encodePng(picture)));
}

/**
 * Draws the world and throws unless the frame equals a stored PNG. On a difference it writes
 * `NAME.actual.png` and `NAME.diff.png` beside it. A missing picture is stored, except under CI, and
 * with `FOXGLOW_UPDATE=1` any is replaced.
 */
export function expectFrame(world: World, stored: string | URL): void {
  const file = typeof stored === 'string' ? stored : fileURLToPath(stored);
  const [actualFile, diffFile] = ['actual', 'diff'].map((kind) => `${file.replace(/\.png$/i, '')}.${kind}.png`);
  const frame = world.draw();
  const actual = { width: frame.width, height: frame.height, data: frame.toRgba() };
  for (const stale of [actualFile, diffFile]) rmSync(stale, { force: true });
  if (process.env.FOXGLOW_UPDATE || (!existsSync(file) && !process.env.CI)) writePng(file, actual);
  if (!existsSync(file))
    throw new Error(`There is no picture ${file}; run the test outside CI to store it, and commit it`);
  const expected = PNG.sync.read(readFileSync(file));
  const mend = `See ${actualFile}; if it is right, run again with FOXGLOW_UPDATE=1`;
  if (expected.width !== actual.width || expected.height !== actual.height) {
    writePng(actualFile, actual);
    throw new Error(
      `The frame is ${actual.width}×${actual.height}, and ${file} is ${expected.width}×${expected.height}. ${mend}`,
    );
  }
  const { picture, count } = difference(actual, expected);
  if (count === 0) return;
  writePng(actualFile, actual);
  writePng(diffFile, picture);
  throw new Error(`${count} pixels differ from ${file}; they are red in ${diffFile}. ${mend}`);
}

/** The actual picture in dim grey, with the pixels that differ in red. */
function difference(actual: Picture, expected: Picture): { picture: Picture; count: number } {
  const data = new Uint8Array(actual.data.length);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const differs = [0, 1, 2, 3].some((channel) => actual.data[at + channel] !== expected.data[at + channel]);
    const grey = (actual.data[at] + actual.data[at + 1] + actual.data[at + 2]) / 8;
    data.set(differs ? [255, 0, 0, 255] : [grey, grey, grey, 255], at);
    if (differs) count++;
  }
  return { picture: { ...actual, data }, count };
}

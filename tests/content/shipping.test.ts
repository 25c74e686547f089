import { expect, test } from 'vitest';
import { serialise } from '../../src/node/vite/serialise.js';

test('a sheet from which several sprites are cut is shipped once, and each has all of it', async () => {
  const sheet = (...bytes) => bytes.map((byte) => ({ width: 1, height: 1, pixels: Uint8Array.of(byte) }));
  const animations = { idle: { frames: [1] } };
  const sprites = {
    town: { frames: sheet(1, 2) },
    cat: { frames: sheet(1, 2), animations },
    dog: { frames: sheet(3) },
  };
  const code = serialise({ sprites });
  expect(code.match(/new Uint8Array/g)).toHaveLength(3);
  expect((await import(`data:text/javascript,${encodeURIComponent(code)}`)).default).toEqual({ sprites });
});

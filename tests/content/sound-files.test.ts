import { expect, test } from 'vitest';
import { serialise } from '../../src/node/vite/serialise.js';
import { project } from './project.js';

const withSong = (song) => project({ 'data/a.json': { sounds: { song } }, 'data/a.ogg': '', 'data/b é.mp3': '' });

test('a sound may list several files, each of which goes into the build', () => {
  const { content, assets, problems } = withSong({ file: ['a.ogg', 'B é.mp3'] }).load();
  expect([problems, content.sounds.song]).toEqual([[], { urls: ['data/a.ogg', 'data/b é.mp3'] }]);
  expect(serialise(content, assets)).toMatch(/import asset1 from ".*b é.mp3\?url.*"urls":\[asset0,asset1\]/s);
});

test.each([
  [{ file: ['a.ogg', 'lost.mp3'] }, 'data/lost.mp3"; put the file there'],
  [{ file: ['a.json', 'a.ogg'] }, '"a.json" is not audio'],
  [{ file: [] }, 'a list of at least one'],
  [{ file: 7 }, 'must be a file name'],
  [{ file: '' }, '"" is not audio'],
  [{ file: ['a.ogg'], urls: ['b.ogg'] }, 'has both "file" and "urls"'],
  [{ url: 'a.ogg', urls: ['b.ogg'] }, 'needs exactly one'],
])('%j is refused in one message', (song, message) => {
  expect(withSong(song).problems()).toEqual([expect.stringContaining(message)]);
});

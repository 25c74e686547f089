import { createWorld } from 'foxglow';
import { beforeAll, expect, test } from 'vitest';
import { describeInBrowser, expectPage, skipWithout } from '../support/browser.js';
import { demos } from '../support/demos.js';
import { firefoxPath, reportFromFirefox } from '../support/firefox.js';
import { digestOf, fingerprints } from './fixtures/fingerprints.js';
import { useBuiltSite } from './site.js';

const PAGE = 'tests/browser/fixtures/engines.html';
const urlOf = useBuiltSite(PAGE);
let inNode;

beforeAll(() => {
  inNode = { canvases: demos.map((game) => digestOf(createWorld(game).draw().toRgba())), runs: fingerprints() };
});

test("Firefox gives the demos Node's hashes and frames", async (context) => {
  if (!firefoxPath) skipWithout('Firefox', context);
  expect(await reportFromFirefox(urlOf(PAGE))).toEqual(inNode);
});

describeInBrowser('Chromium', (open) => {
  test("gives the demos Node's hashes and frames", async () => {
    const page = await open(urlOf(PAGE));
    expect(await page.evaluate('result')).toEqual(inNode);
    await expectPage(page.getByRole('alert')).toHaveCount(0);
  });

  test('is told that a built game needs a server, when it opens one from a file', async () => {
    const page = await open(urlOf(PAGE, { asFile: true }));
    await expectPage(page.getByRole('alert')).toContainText('needs a web server');
  });
});

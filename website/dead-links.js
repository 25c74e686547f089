import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const valuesOf = (html, attribute) =>
  Array.from(html.matchAll(new RegExp(`<[a-z][^<>]*\\s(?:${attribute})="([^"]*)"`, 'g')), (match) => match[1]);

/** The links and pictures in a site's pages that lead to no file or anchor of it. Other hosts are not asked. */
export function deadLinks(folder) {
  const root = pathToFileURL(`${resolve(folder)}/`);
  const pages = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.html'))
    .map((name) => ({ name, url: pathToFileURL(join(folder, name)), html: readFileSync(join(folder, name), 'utf8') }));
  const anchors = new Map(pages.map(({ url, html }) => [url.pathname, valuesOf(html, 'id')]));

  function isDead(url) {
    if (url.protocol !== 'file:') return false;
    if (url.pathname.endsWith('/')) url.pathname += 'index.html';
    if (!url.pathname.startsWith(root.pathname) || !existsSync(url)) return true;
    return url.hash !== '' && anchors.get(url.pathname)?.includes(decodeURIComponent(url.hash.slice(1))) === false;
  }

  return pages.flatMap(({ name, url, html }) =>
    valuesOf(html, 'href|src')
      .filter((link) => isDead(new URL(link, url)))
      .map((link) => `${link} in ${name}`),
  );
}

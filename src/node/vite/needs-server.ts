import path from 'node:path';
import type { Plugin } from 'vite';

const FILE = 'assets/needs-server.js';

const MESSAGE =
  'This game needs a web server: a browser does not run it from a file. ' +
  'Put its folder on a web host, or run "npm run preview" in its project.';

// A module's failure is reported once the page is parsed, so a script at the end of the body is in time for it.
const SCRIPT = `if (location.protocol === 'file:') addEventListener('error', ({ target }) => {
  if (target.type === 'module') document.body.innerHTML = '<p role="alert" style="font:18px system-ui;margin:2em">${MESSAGE}</p>';
}, true);
`;

/**
 * Makes a built page that is opened from a file say why it cannot run. Browsers refuse modules there, but not plain
 * scripts. It is a file, since a host's Content-Security-Policy may forbid a script in the page.
 */
export function needsServer(): Plugin {
  return {
    name: 'foxglow:needs-server',
    apply: 'build',
    transformIndexHtml: (_html, page) => [
      {
        tag: 'script',
        attrs: { src: path.posix.relative(path.posix.dirname(page.path), `/${FILE}`) },
        injectTo: 'body',
      },
    ],
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const hasPage = Object.keys(bundle).some((file) => file.endsWith('.html'));
        if (hasPage) this.emitFile({ type: 'asset', fileName: FILE, source: SCRIPT });
      },
    },
  };
}

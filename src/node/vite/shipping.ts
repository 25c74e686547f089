import fs from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { ownFile } from '../game/own-copy.js';

const LICENCES = 'LICENSES.txt';

const BITECS_SOURCE = `
## The source of bitecs

This game contains bitecs, unmodified, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source code is at https://github.com/NateTheGreatt/bitECS.
`;

/** Makes a build that runs from any sub-path and carries the licence notices that it owes. */
export function shipping(): Plugin {
  return {
    name: 'foxglow:shipping',
    apply: 'build',
    config: ({ base = './', build = {} }) => ({
      base,
      build: {
        // Vite's own place for it is a hidden folder, which hosts and zip tools tend to leave out.
        ...(typeof build.license !== 'object' && build.license !== false && { license: { fileName: LICENCES } }),
        // Art as rows of characters is long, and shrinks to little in transit.
        chunkSizeWarningLimit: build.chunkSizeWarningLimit ?? 2000,
        // As `var`, constants could not be folded away.
        ...(!build.rolldownOptions?.output && { rolldownOptions: { output: { topLevelVar: false } } }),
        ...(build.modulePreload === undefined && { modulePreload: { polyfill: false } }),
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const { license } = this.environment.config.build;
        const notices = typeof license === 'object' ? bundle[license.fileName] : undefined;
        if (notices?.type !== 'asset' || notices.fileName.endsWith('.json')) return;
        let text = Buffer.from(notices.source).toString();
        const addNotice = (name: string, file: string): void => {
          if (!text.includes(`\n## ${name} `)) text += `\n## ${name} (MIT)\n\n${fs.readFileSync(file, 'utf8')}`;
        };
        // Vite lists neither what only a worker imports nor what lies outside node_modules, as a linked Foxglow does.
        addNotice('foxglow', ownFile('LICENSE'));
        addNotice('zzfx', createRequire(import.meta.url).resolve('zzfx/LICENSE'));
        notices.source = /^## bitecs /m.test(text) ? text + BITECS_SOURCE : text;
      },
    },
  };
}

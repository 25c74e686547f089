import path from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { isInside } from '../content/folders.js';
import { ownModule } from '../game/own-copy.js';

const WITH_DEVTOOLS =
  'This build contains foxglow/devtools, which need what a build for players leaves out. ' +
  'Import them only inside `if (import.meta.hot)`; or, to publish them, use foxglow({ devtools: true })';

/** Makes `DEVELOPING` false, so that tree shaking drops the checks that help only an author. */
export function forPlayers(): Plugin {
  const developing = normalizePath(ownModule('core/developing'));
  const devtools = path.dirname(ownModule('devtools/index'));
  return {
    name: 'foxglow:for-players',
    apply: 'build',
    config: () => ({ worker: { plugins: () => [forPlayers()] } }),
    load: (id) => (normalizePath(id) === developing ? 'export const DEVELOPING = false;' : undefined),
    renderChunk(_code, chunk) {
      if (chunk.moduleIds.some((id) => isInside(devtools, id))) this.error(WITH_DEVTOOLS);
    },
  };
}

import path from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ownModule } from '../game/own-copy.js';
import { withoutMetadata } from './slim-metadata.js';
import { withoutUnusedMethods } from './slim-methods.js';

const WITH_DEVTOOLS =
  'This build contains foxglow/devtools, which need what a build for players leaves out. ' +
  'Import them only inside `if (import.meta.hot)`; or, to publish them, use foxglow({ devtools: true })';

/** Vite's helper fetches a chunk's styles and imports early. ZzFX's chunk has neither, and weighs hardly more. */
const NO_PRELOAD = '\0foxglow/no-preload';

/** Takes out of Foxglow's own modules what no player needs. The game's modules are left as they are. */
export function slimming(): Plugin {
  const root = `${normalizePath(path.dirname(ownModule('index')))}/`;
  /** One of Foxglow's modules by a name such as `core/field`, whether it is source or compiled; otherwise empty. */
  const ownName = (id = ''): string => {
    const file = normalizePath(id);
    return file.startsWith(root) ? file.slice(root.length).replace(/\.[jt]s$/, '') : '';
  };
  return {
    name: 'foxglow:slimming',
    apply: 'build',
    resolveId: {
      order: 'pre',
      filter: { id: /vite\/preload-helper/ },
      handler: (_helper, importer) => (ownName(importer) === 'browser/audio' ? NO_PRELOAD : undefined),
    },
    load(id) {
      if (id === NO_PRELOAD) return 'export const __vitePreload = (load) => load();';
      return ownName(id) === 'core/developing' ? 'export const DEVELOPING = false;' : undefined;
    },
    transform(code, id) {
      if (!/^(components|systems)\//.test(ownName(id))) return undefined;
      return { code: withoutMetadata(code, this.parse(code)), map: null };
    },
    renderChunk(code, chunk, _options, { chunks }) {
      if (chunk.moduleIds.some((id) => ownName(id).startsWith('devtools/'))) this.error(WITH_DEVTOOLS);
      return { code: withoutUnusedMethods(code, Object.values(chunks), ownName), map: null };
    },
  };
}

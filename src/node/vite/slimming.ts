import path from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ownModule } from '../game/own-copy.js';
import { withoutBareFields } from './slim-fields.js';
import { withoutMetadata } from './slim-metadata.js';
import { withoutUnusedMethods } from './slim-methods.js';

const WITH_DEVTOOLS =
  'This build contains foxglow/devtools, which need what a build for players leaves out. ' +
  'Import them only inside `if (import.meta.hot)`; or, to publish them, use foxglow({ devtools: true })';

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
    config: () => ({ worker: { plugins: () => [slimming()] } }),
    load: (id) => (ownName(id) === 'core/developing' ? 'export const DEVELOPING = false;' : undefined),
    transform(code, id) {
      if (!ownName(id)) return undefined;
      const program = this.parse(code);
      const slim = withoutBareFields(code, program);
      return { code: /^(components|systems)\//.test(ownName(id)) ? withoutMetadata(slim, program) : slim, map: null };
    },
    renderChunk(code, chunk, _options, { chunks }) {
      if (chunk.moduleIds.some((id) => ownName(id).startsWith('devtools/'))) this.error(WITH_DEVTOOLS);
      return { code: withoutUnusedMethods(code, Object.values(chunks), ownName), map: null };
    },
  };
}

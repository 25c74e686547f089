import type { Plugin } from 'vite';
import { CONTENT_MODULE } from '../content/folders.js';
import { ContentSets } from './content-sets.js';

/** The Vite plugin. It compiles `data/` and `scenarios/` into `virtual:foxglow/content`. */
export function foxglow(): Plugin[] {
  let sets: ContentSets;
  return [
    {
      name: 'foxglow:content',
      enforce: 'pre',
      configResolved(config) {
        sets = new ContentSets(config);
      },
      resolveId: {
        filter: { id: new RegExp(`^${CONTENT_MODULE}(/|$)`) },
        handler: (specifier, importer) => sets.resolve(specifier, importer).id,
      },
      async load(id) {
        const set = sets.all.get(id);
        if (!set) return undefined;
        const { code, errors } = await set.compile();
        if (errors.length === 0) return code;
        const message = errors.join('\n');
        return this.environment.mode === 'build'
          ? this.error(message)
          : `throw new Error(${JSON.stringify(message)}); export default {};`;
      },
      async hotUpdate({ file, modules }) {
        const stale = (await sets.changed(file)).map((set) => this.environment.moduleGraph.getModuleById(set.id));
        return [...modules, ...stale.filter((module) => module !== undefined)];
      },
      closeBundle: () => sets.close(),
    },
  ];
}

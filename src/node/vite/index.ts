import fs from 'node:fs';
import type { Environment, Plugin, Rolldown } from 'vite';
import { CONTENT_MODULE } from '../content/folders.js';
import { broker } from './broker.js';
import { ContentSets } from './content-sets.js';
import { forPlayers } from './for-players.js';
import { acceptUpdates, CLIENT, clientCode, failingCode, HotReload } from './hot-reload.js';
import { needsServer } from './needs-server.js';
import { linkPages } from './page-link.js';
import { shipping } from './shipping.js';

/** Without an empty source map Vite would make one, word by word, for all the art. */
const unmapped = (code = ''): Rolldown.SourceDescription => ({ code, map: { mappings: '' } });

function content(): Plugin {
  let sets: ContentSets;
  let reload: HotReload | undefined;

  /** Nothing in a build, in Vitest, and in whatever else has no socket to a page. */
  const reloadFor = ({ mode, name }: Environment): HotReload | undefined =>
    mode === 'dev' && name === 'client' ? reload : undefined;

  return {
    name: 'foxglow:content',
    enforce: 'pre',
    // With CORS on, any other page on localhost could read the token of the socket through which files are written.
    config: ({ server }) => ({ server: { cors: server?.cors ?? false } }),
    configResolved(config) {
      sets = new ContentSets(config);
    },
    configureServer(server) {
      if (server.config.server.hmr === false || server.config.server.ws === false) return;
      reload = new HotReload(server, sets);
      linkPages(server, sets);
    },
    resolveId: {
      filter: { id: new RegExp(`^(${CONTENT_MODULE}(/|$)|${CLIENT}$)`) },
      handler: (specifier, importer) => (specifier === CLIENT ? `\0${CLIENT}` : sets.resolve(specifier, importer).id),
    },
    load: {
      filter: { id: /virtual:foxglow\// },
      async handler(id) {
        const set = sets.all.get(id);
        if (!set) return id === `\0${CLIENT}` ? clientCode() : undefined;
        const live = reloadFor(this.environment);
        if (live) return unmapped(await live.load(set));
        const { code, errors, warnings } = await set.compile();
        for (const file of set.loaded?.files ?? []) if (fs.existsSync(file)) this.addWatchFile(file);
        if (this.environment.mode !== 'build') return unmapped(errors.length > 0 ? failingCode(errors) : code);
        for (const warning of warnings) this.environment.logger.warn(warning);
        if (errors.length > 0) throw Object.assign(new Error(errors.join('\n')), { stack: '' });
        return unmapped(code);
      },
    },
    transform: {
      filter: { id: { include: /\.[cm]?[jt]s$/, exclude: /\/node_modules\// }, code: 'defineGame' },
      handler(code) {
        const accepting = reloadFor(this.environment) && acceptUpdates(code);
        return accepting ? { code: accepting, map: null } : undefined;
      },
    },
    async watchChange(file) {
      await sets.changed(file);
    },
    hotUpdate({ file, modules }) {
      return reloadFor(this.environment)?.update(this.environment, file, modules);
    },
    closeBundle: () => sets.close(),
  };
}

/** How the plugin builds. */
export interface FoxglowOptions {
  /** The built site has the dev tools, so it keeps the checks that a build for players drops. */
  readonly devtools?: boolean;
}

/**
 * The Vite plugin. It compiles `data/` and `scenarios/` into `virtual:foxglow/content`, reloads changed content
 * and systems into the running game, saves for the dev tools, brokers matches, and makes builds that are ready to publish.
 */
export function foxglow({ devtools = false }: FoxglowOptions = {}): Plugin[] {
  return [content(), broker(), shipping(), needsServer(), ...(devtools ? [] : [forPlayers()])];
}

import { setTimeout as delay } from 'node:timers/promises';
import { type DevEnvironment, type EnvironmentModuleNode, normalizePath, type ViteDevServer } from 'vite';
import { MESSAGES, type Standing } from '../../devtools/link-protocol.js';
import { isInside } from '../content/folders.js';
import { ownModule } from '../game/own-copy.js';
import { sourcesOf } from '../workshop/sources.js';
import type { Compiled, ContentSet } from './content-set.js';
import { type ContentSets, exportsGame } from './content-sets.js';

/** The module that holds a page's `HotClient`. */
export const CLIENT = 'virtual:foxglow/client';

/** An editor may empty a file and then fill it, and the watcher drops a second change within 50 ms. */
const SETTLE_MS = 60;

const IMPORT_CLIENT = `import __foxglow from '${CLIENT}';`;

export const clientCode = (): string =>
  `import { HotClient } from ${JSON.stringify(normalizePath(ownModule('devtools/hot-client')))};
// A worker that imports a game has no page to keep up to date.
export default new HotClient(globalThis.document ? import.meta.hot : { on() {}, send() {} });`;

/** Makes a game's module take its own updates. One that starts its game cannot, or there would be two. */
export function acceptUpdates(code: string): string | undefined {
  if (!exportsGame(code) || /['"]foxglow\/browser['"]/.test(code)) return undefined;
  return `${code}\n${IMPORT_CLIENT}\n__foxglow.offer(import.meta.url);\nimport.meta.hot.accept((next) => next && __foxglow.reloaded(next.default));\n`;
}

/** The code of a module that throws the errors. Only the pages and tests that import it fail. */
export const failingCode = (errors: readonly string[]): string =>
  `throw new Error(${JSON.stringify(errors.join('\n'))});\nexport default {};`;

/** What pages are told of a content module. */
export function standingOf({ id, folders, game, loaded, codeProblem }: ContentSet, { errors }: Compiled): Standing {
  // The files are not read while the code does not run.
  return { module: id, errors, sources: game && sourcesOf(folders, game, codeProblem ? undefined : loaded) };
}

/** Brings changed files to the pages of a dev server, and holds them back while they have errors. */
export class HotReload {
  /** The code that pages were last given. */
  private readonly served = new Map<ContentSet, string | undefined>();
  /** Changed modules that wait for their game to be good again. */
  private readonly held = new Map<ContentSet, EnvironmentModuleNode[]>();
  private readonly logged = new Map<ContentSet, string>();

  constructor(
    private readonly server: ViteDevServer,
    private readonly sets: ContentSets,
  ) {}

  /** A content module's code for a page. */
  async load(set: ContentSet): Promise<string> {
    const compiled = await this.compile(set);
    const { code, errors } = compiled;
    this.served.set(set, code);
    const use = [standingOf(set, compiled), code !== undefined].map((value) => JSON.stringify(value));
    return `${IMPORT_CLIENT}\n__foxglow.use(${use.join(', ')});\n${code ?? failingCode(errors)}`;
  }

  /** The modules to update in pages, now that a file has changed, come or gone. */
  async update(
    { moduleGraph }: DevEnvironment,
    file: string,
    modules: EnvironmentModuleNode[],
  ): Promise<EnvironmentModuleNode[]> {
    if ((await this.sets.changed(file)).length === 0) return modules;
    await delay(SETTLE_MS);
    const stale = (await this.sets.changed(file)).filter((set) => this.served.has(set));
    const updated = new Set(stale.length === 0 ? modules : []);
    for (const set of stale) {
      const formerName = set.game?.name;
      const compiled = await this.compile(set);
      const { code, errors } = compiled;
      const waiting = [...(this.held.get(set) ?? []), ...modules];
      const module = moduleGraph.getModuleById(set.id);
      this.held.set(set, errors.length > 0 ? waiting : []);
      // It holds the files' texts too, for pages that load later; those that are open need it only if the content differs.
      if (module) moduleGraph.invalidateModule(module);
      if (module && (code === undefined || code !== this.served.get(set))) waiting.push(module);
      if (errors.length === 0) for (const each of waiting) updated.add(each);
      this.server.ws.send(MESSAGES.standing, standingOf(set, compiled));
      // Pages know their games by name.
      if (formerName !== undefined && set.game?.name !== formerName) this.server.ws.send({ type: 'full-reload' });
    }
    return [...updated];
  }

  private async compile(set: ContentSet): Promise<Compiled> {
    const compiled = await set.compile();
    const { watcher, config } = this.server;
    const files = [set.folders.data, set.folders.scenarios, ...(set.loaded?.files ?? [])];
    watcher.add(files.filter((file) => !isInside(config.root, file)));
    const lines = [...compiled.errors, ...compiled.warnings].join('\n');
    if (lines && lines !== this.logged.get(set)) config.logger[compiled.errors.length > 0 ? 'error' : 'warn'](lines);
    this.logged.set(set, lines);
    return compiled;
  }
}

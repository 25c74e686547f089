import { parseSync, type Rolldown, Visitor } from 'vite';
import { blank } from './blank.js';

/**
 * Methods that are heavy and that many games never call, by their module. A bundler keeps all methods of a class,
 * and with them all that they use.
 */
const OPTIONAL: Readonly<Record<string, readonly string[]>> = {
  'game/world': ['snapshot', 'restore', 'hash', 'twin', 'setParam'],
  'core/resource': ['snapshot', 'restore'],
  'render/frame': ['sprite', 'text', 'measure', 'line', 'circle'],
  'browser/session': ['rebind', 'nextControl'],
};

/** These call such methods only on behalf of one of the same name, or call another class's. */
const IMPLEMENTING = ['game/world', 'game/snapshot', 'game/travel'];

/** Compiled content and Foxglow's libraries, which never see a world or a frame. */
const BYSTANDERS = /virtual:foxglow\/content|[\\/]node_modules[\\/](bitecs|fastest-levenshtein)[\\/]/;

/** Code that says one of these may hand a world to scripts outside the build, which could call anything. */
const OUTSIDE = /\b(window|globalThis|self)\b/;

/** A chunk's code without the optional methods whose names no code in the build mentions. */
export function withoutUnusedMethods(
  code: string,
  chunks: readonly Rolldown.RenderedChunk[],
  ownName: (id: string) => string,
): string {
  const modules = chunks
    .flatMap((chunk) => Object.entries(chunk.modules))
    .filter(([id]) => !BYSTANDERS.test(id))
    .map(([id, module]) => ({ name: ownName(id), text: module.code ?? '' }));
  const isOpen =
    chunks.some((chunk) => chunk.isEntry && chunk.exports.length > 0) ||
    modules.some(({ name, text }) => !name && OUTSIDE.test(text));
  if (isOpen) return code;

  const users = modules.filter(({ name }) => !IMPLEMENTING.includes(name));
  // In the game's code any mention counts, since it may be a string that later names the method.
  const isUsed = (method: string): boolean =>
    users.some(({ name, text }) => (name ? text.includes(`.${method}(`) : new RegExp(`\\b${method}\\b`).test(text)));

  let slim = code;
  for (const { name, text } of modules) {
    const unused = OPTIONAL[name]?.filter((method) => !isUsed(method));
    const at = unused ? code.indexOf(text) : -1;
    if (at < 0) continue;
    new Visitor({
      MethodDefinition({ key, start, end }) {
        if (key.type === 'Identifier' && unused.includes(key.name))
          slim = blank(slim, { start: at + start, end: at + end });
      },
    }).visit(parseSync('module.js', text).program);
  }
  return slim;
}

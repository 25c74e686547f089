import path from 'node:path';
import { type ESTree, normalizePath, type Plugin, Visitor } from 'vite';
import { ownModule } from '../game/own-copy.js';

const FIELD_METADATA = ['min', 'max', 'unit', 'doc', 'runtime'];
/** A parameter keeps its range, by which a replay's values are checked. */
const PARAM_METADATA = ['slider', 'step', 'unit', 'doc'];

/** The options that only the dev tools read, by the function that takes them. */
const METADATA = new Map([
  ['tunable', PARAM_METADATA],
  ...'f32 f64 i8 u8 i32 u32 bool choice entity text'.split(' ').map((field) => [field, FIELD_METADATA] as const),
]);

const WITH_DEVTOOLS =
  'This build contains foxglow/devtools, which need what a build for players leaves out. ' +
  'Import them only inside `if (import.meta.hot)`; or, to publish them, use foxglow({ devtools: true })';

/** Blanks the metadata in declarations of fields and parameters. Nothing moves, so source maps stay right. */
export function withoutMetadata(code: string, program: ESTree.Program): string {
  let slim = code;
  /** Blanks a property or an argument, and the comma after it. */
  const blank = ({ start, end }: ESTree.Span): void => {
    const stop = end + (/^\s*,/.exec(code.slice(end))?.[0].length ?? 0);
    slim = slim.slice(0, start) + slim.slice(start, stop).replace(/./g, ' ') + slim.slice(stop);
  };
  new Visitor({
    CallExpression({ callee, arguments: args }) {
      const keys = callee.type === 'Identifier' && METADATA.get(callee.name);
      const options = args.at(-1);
      if (!keys || !options) return;
      // Components with many such fields share one `{ runtime: true }` under this name.
      if (options.type === 'Identifier' && options.name === 'runtime') blank(options);
      if (options.type !== 'ObjectExpression') return;
      const metadata = options.properties.filter(
        (property) =>
          property.type === 'Property' && property.key.type === 'Identifier' && keys.includes(property.key.name),
      );
      (metadata.length === options.properties.length ? [options] : metadata).forEach(blank);
    },
  }).visit(program);
  return slim;
}

/** Takes out of Foxglow's own modules what serves only an author. The game's modules are left as they are. */
export function slimming(): Plugin {
  const folder = (name: string): string => `${normalizePath(path.dirname(ownModule(`${name}/index`)))}/`;
  const declaring = [folder('components'), folder('systems')];
  const developing = normalizePath(ownModule('core/developing'));
  return {
    name: 'foxglow:slimming',
    apply: 'build',
    transform(code, id) {
      if (id === developing) return { code: 'export const DEVELOPING = false;', map: { mappings: '' } };
      if (!declaring.some((start) => id.startsWith(start))) return undefined;
      return { code: withoutMetadata(code, this.parse(code)), map: null };
    },
    renderChunk(_code, { moduleIds }) {
      if (moduleIds.some((id) => normalizePath(id).startsWith(folder('devtools')))) this.error(WITH_DEVTOOLS);
    },
  };
}

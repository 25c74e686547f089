import { type ESTree, Visitor } from 'vite';
import { blank } from './blank.js';

const FIELD_METADATA = ['min', 'max', 'unit', 'doc', 'runtime', 'of'];
/** A parameter keeps its range, by which a replay's values are checked. */
const PARAM_METADATA = ['slider', 'step', 'unit', 'doc'];

/** The options that only the dev tools read, by the function that takes them. */
const METADATA = new Map([
  ['tunable', PARAM_METADATA],
  ...'f32 f64 i8 u8 i32 u32 bool choice entity text'.split(' ').map((field) => [field, FIELD_METADATA] as const),
]);

/** A module without the metadata in its declarations of fields and parameters. */
export function withoutMetadata(code: string, program: ESTree.Program): string {
  const spans: ESTree.Span[] = [];
  new Visitor({
    CallExpression({ callee, arguments: args }) {
      const keys = callee.type === 'Identifier' && METADATA.get(callee.name);
      const options = args.at(-1);
      if (!keys || !options) return;
      // Components with many such fields share one `{ runtime: true }` under this name.
      if (options.type === 'Identifier' && options.name === 'runtime') spans.push(options);
      if (options.type !== 'ObjectExpression') return;
      const metadata = options.properties.filter(
        (property) =>
          property.type === 'Property' &&
          property.key.type === 'Identifier' &&
          keys.includes(property.key.name) &&
          // Loading a save checks the names of sprites.
          !(property.value.type === 'Literal' && property.value.value === 'sprites'),
      );
      spans.push(...(metadata.length === options.properties.length ? [options] : metadata));
    },
  }).visit(program);
  const withComma = ({ start, end }: ESTree.Span): ESTree.Span => ({
    start,
    end: end + (/^\s*,/.exec(code.slice(end))?.[0].length ?? 0),
  });
  return spans.map(withComma).reduce(blank, code);
}

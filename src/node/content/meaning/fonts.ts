import { BUILT_IN } from '../../../render/text/typesetter.js';
import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import type { Context } from './context.js';

export function checkFonts({ content, report }: Context): void {
  const fonts = entriesOf(content.fonts);
  if (fonts.some(([name]) => name === BUILT_IN))
    report.error(['fonts', BUILT_IN], `${quote(BUILT_IN)} is the name of Foxglow's font; choose another`, 'key');
  const [first, ...others] = fonts.filter(([, font]) => font.default).map(([name]) => name);
  for (const name of others)
    report.error(['fonts', name, 'default'], `${quote(first)} is already the default font; keep one of the two`);
}

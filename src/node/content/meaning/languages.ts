import type { Content } from '../../../content/content.js';
import { scriptData } from '../../../content/scripts.js';
import { own } from '../../../core/json.js';
import { markup } from '../../../render/text/markup.js';
import type { JsonPath } from '../../files/json.js';
import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import type { Context } from './context.js';
import type { WrittenStep } from './script-steps.js';

type Written = [text: string, path: JsonPath];

/** The texts that scripts and the types' prompts show, each where it is written. */
function textsOf(content: Content, steps: readonly WrittenStep[]): Written[] {
  const at = (text: unknown, ...path: JsonPath): Written[] => (text && typeof text === 'string' ? [[text, path]] : []);
  return [
    ...entriesOf(content.scripts).flatMap(([name]) =>
      at(scriptData(content, name)?.speaker, 'scripts', name, 'speaker'),
    ),
    ...entriesOf(content.types).flatMap(([name, type]) =>
      at((type as { script?: { prompt?: string } }).script?.prompt, 'types', name, 'script', 'prompt'),
    ),
    ...steps.flatMap(({ step: { speaker, say, choose = [] }, path }) => [
      ...at(speaker, ...path, 'speaker'),
      ...(typeof say === 'object'
        ? say.flatMap((page, index) => at(page, ...path, 'say', index))
        : at(say, ...path, 'say')),
      ...choose.flatMap(({ text }, index) => at(text, ...path, 'choose', index, 'text')),
    ]),
  ];
}

/** Checks the icons in scripts' texts, and lists what each language lacks of those and of what any other language has. */
export function checkTexts(context: Context, steps: readonly WrittenStep[]): void {
  const { content, game, report } = context;
  const languages = entriesOf(content.languages);
  const inScripts = textsOf(content, steps);
  const inTables = languages.flatMap(([code, { texts }]) =>
    entriesOf(texts).map(([key, wording]) => ({ key, wording, path: ['languages', code, 'texts', key] })),
  );
  for (const [text, path] of [...inScripts, ...inTables.map(({ wording, path }): Written => [wording, path])]) {
    for (const { icon } of markup(text)) context.refer(path, icon, 'sprites');
  }
  if (languages.length === 0) return;

  const start = ['languages', languages[0][0]];
  const [first, ...others] = languages.filter(([, language]) => language.default).map(([code]) => code);
  if (game && !own(game.params, 'translations'))
    report.warn(start, `nothing translates; add the system "translations" to the game's systems`, 'key');
  if (first === undefined && languages.length === Object.keys(content.languages ?? {}).length) {
    const mend = 'add the one that the game is written in, as in "en": { "name": "English", "default": true }';
    report.error(start, `no language is the default; ${mend}`, 'key');
  }
  for (const code of others)
    report.error(
      ['languages', code, 'default'],
      `${quote(first)} is already the default language; keep one of the two`,
    );

  // Reversed, so that each text keeps the first place where it is written.
  const wanted = new Map([...inScripts, ...inTables.map(({ key, path }): Written => [key, path])].reverse());
  for (const [text, path] of [...wanted].reverse()) {
    const lacking = languages.filter(([, language]) => !language.default && !own(language.texts, text));
    const codes = lacking.map(([code]) => quote(code)).join(', ');
    if (codes) report.list(path, `${quote(text)} has no translation in ${codes}; add it to "texts" there`);
  }
}

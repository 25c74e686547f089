import { own } from '../core/json.js';
import type { Content } from './content.js';

/** The code of the language that the game is written in; empty if it declares none. */
export function defaultLanguage({ languages = {} }: Content): string {
  for (const code in languages) if (languages[code].default) return code;
  return '';
}

/**
 * A text in one of the content's `languages`; or else in the default one; or else as it is.
 * @group Parts of systems
 */
export function translated(content: Content, text: string, language = ''): string {
  const inTable = (code: string): string | undefined => own(own(content.languages, code)?.texts, text);
  return inTable(language) || inTable(defaultLanguage(content)) || text;
}

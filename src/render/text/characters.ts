// The rules are spelt out here because `Intl.Segmenter` differs from one engine to the next.

/** A line end, a control, a flag, or a code point with the marks, skin tones, tags and joined emoji that follow it. */
const CHARACTER =
  /\r\n|[\p{Cc}\u00ad\u200b\u2028\u2029]|\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d[\u2190-\u2bff\u{1f000}-\u{1faff}]?)*/gu;
const UNSEEN = /^[\p{Cc}\p{DI}]/u;
const LINE_END = /[\n-\r\x85\u2028\u2029]/;
const BREAKING_SPACE = /[^\S\xa0\u2007\u202f]/;
/** Chinese and Japanese, which are written without spaces. */
const UNSPACED = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uff9f\u{20000}-\u{3ffff}]/u;
const NEVER_FIRST =
  /[\s\p{Pe}\p{Pf}!%,.:;?…‥、。々〜ゝゞ・ーヽヾ！％，．：；？～｡､ｰﾞﾟぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ]/u;
const NEVER_LAST = /[\s\p{Ps}\p{Pi}$£¥￥]/u;

export const SOFT_HYPHEN = '\u00ad';

/** Splits a text into what a reader takes for single characters, and the unseen ones between them. */
export const splitCharacters = (text: string): string[] =>
  text
    .replace(/\p{VS}/gu, '')
    .normalize()
    .match(CHARACTER) ?? [];

export const isLineEnd = (character: string): boolean => LINE_END.test(character);

/** Whether a character takes no room, as a zero-width space or a mark of direction. */
export const isUnseen = (character: string): boolean => character !== '\t' && UNSEEN.test(character);

/** Whether a character is a space at which a line may end. */
export const isSpace = (character: string): boolean => BREAKING_SPACE.test(character);

/** Whether a line may end between two characters that have the `unseen` ones between them. */
export function mayBreak(before: string, unseen: string, after: string): boolean {
  if (/[\u2060\ufeff]/.test(unseen)) return isSpace(before);
  if (isSpace(before) || /[\u00ad\u200b]/.test(unseen)) return true;
  return UNSPACED.test(before + after) && !NEVER_LAST.test(before) && !NEVER_FIRST.test(after);
}

/** The plainer characters that can stand for one which a font lacks: `'` for `’`, and `fi` for `ﬁ`. */
export const plainForm = (character: string): string =>
  character
    .normalize('NFKC')
    .replace(/[‘’‛′ʹ-ʽ]/g, "'")
    .replace(/[“-‟]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace('‚', ',')
    .replace('⁄', '/')
    .replace(/\s/g, ' ');

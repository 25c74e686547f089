/** Without vowels a code spells no word, and has no O to take for a zero. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

const LINK_KEY = 'join';

export function freshCode(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  return Array.from(numbers, (number) => CODE_LETTERS[number % CODE_LETTERS.length]).join('');
}

/** The code in a link, or in a text as a player typed it; nothing if that is none. */
export function readCode(text: string): string | undefined {
  const given = URL.canParse(text) ? (new URL(text).searchParams.get(LINK_KEY) ?? '') : text;
  const code = given.toUpperCase().replace(/[\s-]/g, '');
  return code.length === CODE_LENGTH && [...code].every((letter) => CODE_LETTERS.includes(letter)) ? code : undefined;
}

/** This page's address, with a code. */
export function linkTo(code: string): string {
  const url = new URL(location.href);
  url.searchParams.set(LINK_KEY, code);
  return url.href;
}

/** Takes the code out of this page's address, so that a reload does not knock at a match that is over. */
export function takeInvitation(): string | undefined {
  const url = new URL(location.href);
  const code = url.searchParams.get(LINK_KEY);
  if (code === null) return undefined;
  url.searchParams.delete(LINK_KEY);
  history.replaceState(history.state, '', url);
  return code;
}

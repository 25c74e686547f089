import type { TextSpan } from './style.js';

const TAG = /\[\[|\[\s*(?:colou?r\s*=\s*(\d+)|icon\s*=\s*([^[\]]+?)(?::(\d+))?|(\/)(?:colou?r)?)\s*\]/gi;

/**
 * Reads the tags in a text, for `Frame.text`: `[colour=8]red[/]`, which may nest, and `[icon=coin]`, or
 * `[icon=coin:2]` for a frame of that sprite. `[[` is one `[`. Anything else in brackets stays as it is.
 */
export function markup(source: string): TextSpan[] {
  const spans: TextSpan[] = [];
  const colours: number[] = [];
  const addWords = (text: string): unknown => text && spans.push({ text, colour: colours.at(-1) });
  let end = 0;
  for (const match of source.matchAll(TAG)) {
    const [tag, colour, icon, frame, close] = match;
    addWords(source.slice(end, match.index));
    end = match.index + tag.length;
    if (colour) colours.push(Number(colour));
    else if (icon) spans.push({ icon, frame: Number(frame ?? 0) });
    else if (close) colours.pop();
    else addWords('[');
  }
  addWords(source.slice(end));
  return spans;
}

import type { Ink } from '../effect.js';

/** How text is laid out and painted. The default colour is 7. */
export interface TextStyle extends Ink {
  /** One of the game's fonts, or `built-in`. Default: the game's default font, or else the built-in one. */
  readonly font?: string;
  /** Which part of each line is at `x`. Default `left`. */
  readonly align?: 'left' | 'centre' | 'right';
  /** Screen pixels for each pixel of the font. Default 1. */
  readonly scale?: number;
  /** Wraps lines that are wider than this many pixels. */
  readonly width?: number;
  /** From one line to the next, in pixels of the font. Default: the font's own, which is 10 for the built-in one. */
  readonly lineHeight?: number;
  /** The colour of a shadow below and to the right. */
  readonly shadow?: number;
  /** The colour of a border around each letter. */
  readonly outline?: number;
  /** Draws only this many characters, each where it stands in the whole text. Default: all. */
  readonly reveal?: number;
}

/** A part of a text: some words, or an icon. */
export interface TextSpan {
  /** The words. */
  readonly text?: string;
  /** A sprite that stands as one character, in place of `text`. It is centred on the capitals. */
  readonly icon?: string;
  /** The icon's frame. Default 0. */
  readonly frame?: number;
  /** Default: the style's colour for words, and its own colours for an icon. */
  readonly colour?: number;
}

/** Plain text, or a row of plain texts and spans. No string is ever read as markup. */
export type RichText = string | readonly (string | TextSpan)[];

/** One line of a wrapped text. */
export interface TextLine {
  /** Its words, without colours and icons. */
  readonly text: string;
  /** One span for each character, to draw this line alone. */
  readonly spans: readonly TextSpan[];
  /** How many characters of the whole text come before it. */
  readonly start: number;
  /** In screen pixels. */
  readonly width: number;
}

/** A text, wrapped. Sizes are in screen pixels. */
export interface TextLayout {
  /** Of the widest line. */
  readonly width: number;
  /** From the top of the first line's capitals to the last line's base. */
  readonly height: number;
  /** From one line to the next. */
  readonly lineHeight: number;
  /** The `reveal` that shows it all: its characters, spaces and icons, however it wraps. */
  readonly length: number;
  /** From top to bottom. */
  readonly lines: readonly TextLine[];
}

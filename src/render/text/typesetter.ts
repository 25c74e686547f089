import { own } from '../../core/json.js';
import { unknown } from '../../core/suggest.js';
import type { Atlas } from '../blitting/atlas.js';
import { drawImage } from '../blitting/warp.js';
import { inkEffect } from '../effect.js';
import type { Surface } from '../surface.js';
import { builtInFont } from './built-in-font.js';
import type { Font } from './font.js';
import type { FontData } from './font-data.js';
import { type Line, wrap } from './layout.js';
import { ownFont } from './own-font.js';
import type { RichText, TextLayout, TextSpan, TextStyle } from './style.js';

/** The name by which a style asks for the built-in font. */
export const BUILT_IN = 'built-in';

/** Lays out and draws the text of one frame. Each font is made when it is first asked for. */
export class Typesetter {
  readonly #surface: Surface;
  readonly #atlas: Atlas;
  readonly #data: Readonly<Record<string, FontData>>;
  readonly #default: string;
  readonly #fonts = new Map<string, Font>();

  constructor(surface: Surface, atlas: Atlas, fonts: Readonly<Record<string, FontData>>) {
    this.#surface = surface;
    this.#atlas = atlas;
    this.#data = fonts;
    this.#default = Object.keys(fonts).find((name) => fonts[name].default) ?? BUILT_IN;
  }

  layout(text: RichText, style: TextStyle): TextLayout {
    const font = this.#font(style.font);
    const { scale = 1, lineHeight = font.lineHeight } = style;
    const lines = this.#wrap(text, font, style).map(({ letters, start, width }) => ({
      text: letters.map((letter) => letter.text).join(''),
      spans: letters.map((letter) => ({ ...letter.span, text: letter.text })),
      start,
      width: width * scale,
    }));
    const last = lines[lines.length - 1];
    return {
      width: lines.reduce((widest, line) => Math.max(widest, line.width), 0),
      height: ((lines.length - 1) * lineHeight + font.capitalHeight) * scale,
      lineHeight: lineHeight * scale,
      length: last.start + last.spans.length,
      lines,
    };
  }

  draw(text: RichText, x: number, y: number, style: TextStyle): void {
    const font = this.#font(style.font);
    const { align, scale = 1, lineHeight = font.lineHeight, shadow, outline, reveal = Infinity } = style;
    const lines = this.#wrap(text, font, style);
    const share = align === 'right' ? 1 : align === 'centre' ? 0.5 : 0;
    const pass = (dx: number, dy: number, effectOf: (span: TextSpan) => number): void =>
      lines.forEach(({ letters, start, width }, row) => {
        const left = x - Math.floor(width * scale * share);
        const top = row * lineHeight + dy;
        for (let i = 0; i < letters.length && start + i + 1 <= reveal; i++) {
          const { glyph, span, x: pen } = letters[i];
          for (const image of glyph.images)
            drawImage(
              this.#surface,
              image,
              left,
              y,
              pen + dx + image.x,
              top + image.y,
              scale,
              scale,
              0,
              effectOf(span),
            );
        }
      });
    const backing = (colour: number, shift: number, spread: number): void => {
      const effect = inkEffect({ opacity: style.opacity }, colour, true);
      for (let dy = -spread; dy <= spread; dy++)
        for (let dx = -spread; dx <= spread; dx++) pass(shift + dx, shift + dy, () => effect);
    };
    if (shadow !== undefined) backing(shadow, 1, outline === undefined ? 0 : 1);
    if (outline !== undefined) backing(outline, 0, 1);
    const ink = { ...style, colour: undefined };
    pass(0, 0, ({ icon, colour }) => inkEffect(ink, colour ?? (icon ? -1 : (style.colour ?? 7)), !icon));
  }

  #wrap(text: RichText, font: Font, { width = Infinity, scale = 1 }: TextStyle): Line[] {
    return wrap(text, font, this.#atlas, (used) => !(used * scale > width));
  }

  #font(name = this.#default): Font {
    const font = this.#fonts.get(name) ?? this.#makeFont(name);
    this.#fonts.set(name, font);
    return font;
  }

  #makeFont(name: string): Font {
    if (name === BUILT_IN) return builtInFont();
    const data = own(this.#data, name) ?? unknown('font', name, [BUILT_IN, ...Object.keys(this.#data)]);
    return ownFont(data, this.#font(BUILT_IN));
  }
}

/** A font of the game's own, as the importers produce it. Sizes are in pixels. */
export interface FontData {
  /** Whether text that names no font is written in this one. */
  readonly default?: boolean;
  /** From the top of the capitals to the base of the line. */
  readonly capitalHeight: number;
  /** From one line to the next. */
  readonly lineHeight: number;
  /** The blank at the end of every advance, which is no part of a line's width. Default 0. */
  readonly gap?: number;
  /** Each character's picture, where it lies from the pen and the top of the capitals, and how far the pen moves on. */
  readonly glyphs: Readonly<
    Record<string, readonly [width: number, height: number, x: number, y: number, advance: number]>
  >;
  /** The pictures, row by row and in the order of the keys of `glyphs`: 1 for ink and 0 for none. */
  readonly pixels: Uint8Array;
  /** What is added to the advance between two characters, by the pair, such as `AV`. */
  readonly kerning?: Readonly<Record<string, number>>;
}

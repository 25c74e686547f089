/** One picture as palette bytes, row by row. Byte 0 is transparent. Importers produce these. */
export interface PixelImage {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** `width` times `height` bytes: a colour in the low five bits, and its brightness in the high three. */
  readonly pixels: Uint8Array;
  /** Opacity of each pixel, 0 to 255. Only for art that is partly see-through: it draws slowly. */
  readonly alpha?: Uint8Array;
  /** Added to the sprite's own offset, in pixels. */
  readonly offset?: readonly [x: number, y: number];
}

/** A run of a sprite's frames. */
export interface AnimationData {
  /** Frame numbers, from 0, in playing order. */
  readonly frames: readonly number[];
  /** Seconds for which a frame shows: one value for all, or one for each. Default 0.1. */
  readonly seconds?: number | readonly number[];
  /** `false` stays on the last frame. Default `true`. */
  readonly loop?: boolean;
  /** Names for places in `frames`, from 0. `animationEvents` sends a `FrameReached` as each begins to show. */
  readonly events?: Readonly<Record<string, number | readonly number[]>>;
  /**
   * For each place in `frames`, a box from the entity's position as it faces right, or `null`. While that frame
   * shows, `animationEvents` keeps an entity there that hits for its owner.
   */
  readonly hitBoxes?: readonly (readonly [x: number, y: number, width: number, height: number] | null)[];
  /** The object type of that entity. By default it has `Harm` alone. */
  readonly hitType?: string;
}

/**
 * A sprite: frames and named animations. In rows of characters, `0`–`9` and `a`–`v` are the 32
 * colours, and `.` and space are transparent.
 */
export interface SpriteData {
  /** Each is rows of characters, or an imported picture. They are numbered from 0. */
  readonly frames: readonly (readonly string[] | PixelImage)[];
  /** Characters of your own choice, each a colour or a colour with a brightness shift. */
  readonly key?: Readonly<Record<string, number | readonly [colour: number, brightness: number]>>;
  /** From the point at which the sprite is drawn to its top left corner, in pixels. */
  readonly offset?: readonly [x: number, y: number];
  /** By name. An entity plays `idle`, `run` and their kin by itself. */
  readonly animations?: Readonly<Record<string, AnimationData>>;
}

/** Sprites by name. Plain rows of characters are a sprite of one frame. */
export type SpriteSheet = Readonly<Record<string, SpriteData | readonly string[]>>;

import type { Parts } from '../core/entities/component.js';
import type { ParamSettings } from '../core/params.js';
import type { SpriteSheet } from '../render/sprite-data.js';
import type { FontData } from '../render/text/font-data.js';
import type { AutomatonData, StatusData } from './behaviour.js';
import type { CellSize, ComponentValues, Legend, ScenarioData, TileData } from './scenario.js';
import type { LanguageData, ScriptData, StepData } from './story.js';
import type { TweenData, TweenValues } from './tween.js';

/** An object type as data: its components' values, on top of those of the type it `extends`. */
export interface TypeData {
  /** The name of the type that it starts from. */
  readonly extends?: string;
  readonly [component: string]: ComponentValues[string] | string | undefined;
}

/** A sound: ZzFX parameters, an audio file, or a tune for ZzFX instruments. */
export interface SoundData {
  /** The numbers that ZzFX's designer gives. */
  readonly zzfx?: readonly number[];
  /** The address of an audio file. */
  readonly url?: string;
  /** The addresses of one sound in several formats. A browser takes the first that it can play. */
  readonly urls?: readonly string[];
  /** Notes, which are synthesised on the page. */
  readonly tune?: TuneData;
  /** 0 to 1. Default 1. */
  readonly volume?: number;
}

/** Music as text. */
export interface TuneData {
  /** Steps each minute. */
  readonly tempo: number;
  /** Each voice's `notes` has one word for each step: a note such as `C4` or `F#3`, or `.` for none. */
  readonly voices: readonly { readonly zzfx: readonly number[]; readonly notes: string }[];
}

/** A burst of particles. */
export interface ParticleData {
  /** How many particles it has. */
  readonly count: number;
  /** The colours that a particle goes through in its life. */
  readonly colours: readonly number[];
  /** The longest life. Default 0.5. */
  readonly seconds?: number;
  /** The highest starting speed, in px/s. Default 60. */
  readonly speed?: number;
  /** The mean direction in degrees, clockwise from right. Default 0. */
  readonly angle?: number;
  /** The width of the fan, in degrees. Default 360. */
  readonly spread?: number;
  /** In px/s². Default 0. */
  readonly gravity?: number;
  /** In pixels. Default 1. */
  readonly size?: number;
}

/** Everything in a game that is not code: written inline, or compiled from `data/` and `scenarios/`. */
export interface Content {
  /** Up to 32 colours, as `#rrggbb`. */
  readonly palette?: readonly string[];
  /** Pictures and their animations. Here and below, each entry goes by its name. */
  readonly sprites?: SpriteSheet;
  /** Beside the built-in font. */
  readonly fonts?: Readonly<Record<string, FontData>>;
  /** What legends and grids can put in a cell. */
  readonly tiles?: Readonly<Record<string, TileData>>;
  /** The object database. */
  readonly types?: Readonly<Record<string, TypeData | Parts>>;
  /** Monsters' minds, for `Mind`. */
  readonly automata?: Readonly<Record<string, AutomatonData>>;
  /** Conversations and cut-scenes, for the system `scripts`. A plain list is a script with only steps. */
  readonly scripts?: Readonly<Record<string, ScriptData | readonly StepData[]>>;
  /** Those that `Tween`, scripts and code can name. */
  readonly tweens?: Readonly<Record<string, TweenData<TweenValues>>>;
  /** By code, such as `de`, for the system `translations`. */
  readonly languages?: Readonly<Record<string, LanguageData>>;
  /** Timed conditions, such as burning. */
  readonly statuses?: Readonly<Record<string, StatusData>>;
  /** Bursts, for `Burst`, `Emitter` and each `particles` field. */
  readonly particles?: Readonly<Record<string, ParticleData>>;
  /** Effects and music. */
  readonly sounds?: Readonly<Record<string, SoundData>>;
  /** The size of a cell in every scenario that gives none. Default 16. */
  readonly cell?: CellSize;
  /** Shared by all scenarios. */
  readonly legend?: Legend;
  /** Plain rows of characters are a scenario of one layer. */
  readonly scenarios?: Readonly<Record<string, ScenarioData | readonly string[]>>;
  /** Tuned parameters. */
  readonly params?: ParamSettings;
}

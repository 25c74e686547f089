import type { Content } from '../../content/content.js';
import type { CellSize, ScenarioData, TileData } from '../../content/scenario.js';
import type { TerrainData } from '../../content/terrain.js';
import type { AnimationData, SpriteData } from '../../render/sprite-data.js';
import type { FontData } from '../../render/text/font-data.js';
import type { JsonFile, JsonPath } from '../files/json.js';
import type { Place, Problem } from '../files/problem.js';

/** A file of another tool, found in `data/` or `scenarios/`. */
export interface ForeignFile {
  /** An absolute path. */
  readonly file: string;
  /** The parsed text of a `.json` file, which had to be read to tell whose it is. */
  readonly json?: JsonFile;
}

/** A sprite that a data file takes from a PNG, an Aseprite file or an exported sheet's JSON. */
export interface SheetData {
  /** Relative to the data file. */
  readonly file: string;
  /** The size of one frame, to cut the picture. Default: the whole picture. */
  readonly cell?: CellSize;
  /** Pixels around all the frames. */
  readonly margin?: number;
  /** Pixels between frames. */
  readonly spacing?: number;
  readonly offset?: readonly [x: number, y: number];
  readonly animations?: Readonly<Record<string, AnimationData>>;
}

/** A `SheetData`, with its name and where it stands. */
export interface SheetDeclaration {
  readonly name: string;
  readonly sheet: SheetData;
  readonly json: JsonFile;
  readonly path: JsonPath;
}

/** A tile of a data file whose terrain is in a Tiled tileset. */
export interface TerrainDeclaration {
  readonly name: string;
  readonly tile: Omit<TileData, 'terrain'> & { readonly terrain: Pick<TerrainData, 'joins' | 'bordered'> };
  readonly json: JsonFile;
  readonly path: JsonPath;
}

/** A font that a data file takes from another file, with its name and where it stands. */
export interface FontDeclaration {
  readonly name: string;
  readonly font: {
    readonly file: string;
    readonly default?: boolean;
    readonly characters?: string | readonly string[];
    readonly lineHeight?: number;
  };
  readonly json: JsonFile;
  readonly path: JsonPath;
}

/** What a component's field holds. */
export type FieldKind = 'number' | 'boolean' | 'text' | 'entity';

/** The kind of each field, by component and field name. */
export type ComponentFields = Readonly<Record<string, Readonly<Record<string, FieldKind>>>>;

/** What a game asks of the importers, under `import` in a data file. */
export interface ImportSettings {
  /** Whether slanting collision polygons, and the names and properties of slopes, make slopes. */
  readonly slopes?: boolean;
}

/** Everything that importing needs. */
export interface ImportRequest {
  readonly files: readonly ForeignFile[];
  /** The folder of `package.json`, in which a Tiled project may lie. */
  readonly root?: string;
  readonly settings?: ImportSettings;
  readonly sheets?: readonly SheetDeclaration[];
  readonly fonts?: readonly FontDeclaration[];
  readonly terrains?: readonly TerrainDeclaration[];
  /** The game's own content, for its palette, its object types and the colours that it uses. */
  readonly content?: Content;
  /** Left out when there is no game: then objects are only drawn, and properties are passed over. */
  readonly components?: ComponentFields;
  /** The names of the game's parameters, such as `gravity.strength`. */
  readonly params?: readonly string[];
  /** Whether the levels of a world get their places in it, as rooms. */
  readonly hasRooms?: boolean;
  /** Given the names of an LDtk project's levels, picks the only one to import. Default: all are. */
  readonly pickLevel?: (names: readonly string[]) => string;
}

/** How close the imported art is to its files. Pixels count as often as they are placed. */
export interface PaletteFit {
  /** Different colours in the art. */
  readonly colours: number;
  /** The share of pixels that kept their colour, 0 to 1. */
  readonly exact: number;
  /** The share of pixels within 24/255 of their colour in each channel, 0 to 1. */
  readonly close: number;
  /** The largest difference in one channel, 0 to 255. */
  readonly worst: number;
}

/** The parts of a game's content that came from other tools. */
export interface Imported {
  readonly content: {
    /** From a palette file, or fitted. Left out when the game's own content has one, or there is no art. */
    readonly palette?: readonly string[];
    readonly sprites: Record<string, SpriteData>;
    readonly fonts?: Record<string, FontData>;
    readonly tiles: Record<string, TileData>;
    readonly scenarios: Record<string, ScenarioData>;
  };
  readonly problems: readonly Problem[];
  /** Every file that was read or looked for. */
  readonly files: readonly string[];
  /** Left out when there is no art. */
  readonly fit?: PaletteFit;
  /** Where the value at a path in `content` came from, such as `['scenarios', 'cave', 'objects', 3, 'walk']`. */
  locate(path: JsonPath): Place | undefined;
}

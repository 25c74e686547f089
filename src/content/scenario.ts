import type { Parts } from '../core/entities/component.js';
import type { JsonObject } from '../core/json.js';
import type { ParamSettings } from '../core/params.js';
import type { TerrainData } from './terrain.js';

/** A rectangle, in pixels. */
export interface Rect {
  /** Its top left corner. */
  readonly x: number;
  readonly y: number;
  /** Rightward and down from there. */
  readonly width: number;
  readonly height: number;
}

/** What a cell of a tile layer shows, and how it collides. */
export interface TileData {
  /** Drawn at the cell's top left corner plus the sprite's offset. It may be of any size. */
  readonly sprite?: string;
  /** The sprite's frame to show. Default 0. */
  readonly frame?: number;
  /** The sprite's animation to play instead of one frame. */
  readonly animation?: string;
  /** Fills the cell when there is no sprite. */
  readonly colour?: number;
  /** Stops bodies from every side. */
  readonly solid?: boolean;
  /** Stops only what falls on it from above. */
  readonly oneWay?: boolean;
  /** The parts that collide, from the cell's corner, in place of the whole cell. */
  readonly boxes?: readonly Rect[];
  /**
   * Makes a slope of it, in place of the whole cell: the surface's height above the cell's bottom, in pixels, at its
   * left and right edge. A steep one may reach above its cell.
   */
  readonly slope?: readonly [left: number, right: number];
  /** The slope hangs from the top of the cell: it is solid above its surface, not below. */
  readonly ceiling?: boolean;
  /** A ladder or a vine, for the system `ladders`. The top of a column of them can be stood on. */
  readonly climb?: boolean;
  /** Is swum in, with the system `swimming`. */
  readonly water?: boolean;
  /** Is slippery, with the system `surfaces`. */
  readonly ice?: boolean;
  /** Carries what is on it, in px/s to the right or as `[x, y]`, with the system `surfaces`. In water it is a current. */
  readonly conveyor?: number | readonly [x: number, y: number];
  /** Words for a game's own systems, such as `lava`. */
  readonly tags?: readonly string[];
  /** Chooses edges and corners by the neighbouring cells. */
  readonly terrain?: TerrainData;
  /** A tile with a `terrain`, which joins this one. This keeps its own picture until a cell beside it changes. */
  readonly pieceOf?: string;
}

/** Field values by component name: `{ walk: { speed: 40 } }`. */
export type ComponentValues = Readonly<Record<string, Readonly<Record<string, number | boolean | string>>>>;

/** An object of a type. Every key besides those named here is a component whose fields it overrides. */
export interface ObjectData {
  /** The name of one of the content's `types`. */
  readonly type: string;
  /** Lets an entity field of another object in the scenario refer to this one. */
  readonly id?: string;
  readonly [component: string]: ComponentValues[string] | string | number | undefined;
}

/** An object in a scenario, with the top left corner of its box at `x`, `y`. */
export interface PlacedObject extends ObjectData {
  /** In pixels. */
  readonly x: number;
  readonly y: number;
}

/**
 * What each character of a level's rows stands for: the name of a tile or of an object type, a
 * tile, an object with overrides, or components. Space and `.` are empty unless listed.
 */
export type Legend = Readonly<Record<string, string | TileData | ObjectData | Parts>>;

/** The size of a cell in pixels: one number if it is square. */
export type CellSize = number | readonly [width: number, height: number];

/** Cells as numbers, row by row: 0 is empty, and `n` is the tile named `tiles[n - 1]`. Importers produce these. */
export interface CellGrid {
  /** Its size, in cells. */
  readonly columns: number;
  readonly rows: number;
  /** The names of the tiles that it uses. */
  readonly tiles: readonly string[];
  /** `columns` times `rows` numbers. */
  readonly cells: Uint16Array;
}

/** A grid of tiles, given as `rows` of characters or as a `grid` of numbers. */
export interface LayerData {
  /** What `world.layer` calls it. */
  readonly name: string;
  /** Behind all objects (the default), sorted among them by its feet, or in front of them. */
  readonly plane?: 'back' | 'scenery' | 'front';
  /** A character of the legend for each cell, from top to bottom. */
  readonly rows?: readonly string[];
  /** In place of `rows`. */
  readonly grid?: CellGrid;
  /** Default: the scenario's. */
  readonly cell?: CellSize;
  /** Where the first cell's top left corner is, in pixels. */
  readonly offset?: readonly [x: number, y: number];
  /** How far the layer scrolls for each pixel that the camera does. A layer with parallax never collides. */
  readonly parallax?: readonly [x: number, y: number];
  /** Where the centre of the view is when a layer with parallax lies at its offset. Default: half a screen from 0, 0. */
  readonly parallaxOrigin?: readonly [x: number, y: number];
  /** Repeats the picture without end along these axes. */
  readonly repeat?: 'x' | 'y' | 'both';
  /** A hidden layer still collides. */
  readonly hidden?: boolean;
  /** The order in which overlapping tiles are drawn. Default `right-down`. */
  readonly order?: 'right-down' | 'right-up' | 'left-down' | 'left-up';
}

/** Where a scenario lies among others. It is as large as its `bounds`, or else as its tiles. */
export interface RoomData {
  /** Where the scenario's point 0, 0 lies in the world, in pixels. */
  readonly x: number;
  readonly y: number;
  /** Only rooms of one world are neighbours, and share a map. Default: the world with no name. */
  readonly world?: string;
}

/** A level, or a menu. */
export interface ScenarioData {
  /** Its name for the player. */
  readonly title?: string;
  /** A menu is not playable: the solver and the command line pass it over. */
  readonly menu?: boolean;
  /** The scenario that follows a win. */
  readonly next?: string;
  /** Default: the content's, or 16. */
  readonly cell?: CellSize;
  /** Adds to the content's legend. */
  readonly legend?: Legend;
  /** Short for one more layer, named `main`, after those in `layers`. */
  readonly rows?: readonly string[];
  /** Back to front within each plane. */
  readonly layers?: readonly LayerData[];
  /** Beside those that the legend places. */
  readonly objects?: readonly PlacedObject[];
  /** The y of a floor without end, in pixels. */
  readonly ground?: number;
  /** The area that the camera stays in. */
  readonly bounds?: Rect;
  /** Makes it a room, for the system `rooms`. */
  readonly room?: RoomData;
  /** The colour behind everything. */
  readonly background?: number;
  /** Shifts the brightness of all that no light reaches: -4 is black, 0 is day. */
  readonly ambient?: number;
  /** The sound that loops here. */
  readonly music?: string;
  /** Parameters that differ while it is played. */
  readonly params?: ParamSettings;
  /** Starting values of resources, by name. */
  readonly resources?: Readonly<Record<string, JsonObject>>;
}

import type { PlacedObject } from '../../content/scenario.js';

/** The level under a game's own tool. */
export interface LevelEditing {
  /** The names of its tile layers. */
  readonly layers: readonly string[];
  /** The cell of a layer that holds a point. It may lie outside the layer. */
  cellAt(layer: string, x: number, y: number): { column: number; row: number };
  /** The name of the tile in a cell; '' if it is empty, and `undefined` if the layer has no such cell. */
  tileAt(layer: string, column: number, row: number): string | undefined;
  /** Puts a tile in a cell by its name; '' clears it. A cell outside the layer is passed over. */
  setTile(layer: string, column: number, row: number, tile: string): void;
  /** Adds an object. */
  place(object: PlacedObject): void;
}

/** Where a tool is used, in the level's pixels. */
export interface ToolPointer {
  /** With `y` pointing down. */
  readonly x: number;
  readonly y: number;
  /** True when the button goes down, and false for each cell that a drag then enters. */
  readonly first: boolean;
  /** Whether it is the right button, which by custom removes. */
  readonly secondary: boolean;
}

/** A game's own tool in the scenario editor. */
export interface EditorTool {
  /** What the editor's tool bar calls it. */
  readonly name: string;
  /** One line on how to use it. */
  readonly hint?: string;
  /** An SVG path, stroked on a grid of 16 by 16. */
  readonly icon?: string;
  /** Changes the level. A whole stroke is one step of undo; if this throws, the stroke is dropped and the error shown. */
  apply(level: LevelEditing, pointer: ToolPointer): void;
}

import type { Content } from '../../content/content.js';
import type { LayerData, Legend, PlacedObject, TileData } from '../../content/scenario.js';
import { own } from '../../core/json.js';
import { legendObject } from '../../world/staging/stage.js';
import { type Tile, TileLayer } from '../../world/staging/tile-layer.js';
import { charactersOf, type Grid } from './model/level.js';

/** Stands for a character that the legend lacks, so that the level still opens and the fault shows. */
const UNKNOWN: TileData = { colour: 8 };

/** Keeps a layer that the renderer can draw in step with rows of characters, reading only the rows that changed. */
export class LayerMirror {
  layer: TileLayer;
  /** By row: the objects that its characters place. */
  readonly objects: { readonly column: number; readonly object: PlacedObject }[][] = [];
  private readonly tiles: (Tile | undefined)[] = [undefined];
  private readonly cells: Uint16Array;
  /** By character: a tile's number, or what it places. */
  private readonly meanings = new Map<string, number | NonNullable<ReturnType<typeof legendObject>>>();
  private rows: readonly string[] = [];

  constructor(
    private readonly content: Content,
    readonly data: LayerData,
    readonly grid: Grid,
  ) {
    this.cells = new Uint16Array(grid.columns * grid.rows);
    this.layer = this.makeLayer();
  }

  /** Gives whether the objects that the layer places have changed. */
  follow(rows: readonly string[], legend: Legend): boolean {
    const { cells, grid, tiles } = this;
    const known = tiles.length;
    let hasMoved = false;
    for (let row = 0; row < rows.length; row++) {
      if (rows[row] === this.rows[row]) continue;
      const characters = charactersOf(rows[row]);
      const placed: LayerMirror['objects'][number] = [];
      cells.fill(0, row * grid.columns, (row + 1) * grid.columns);
      for (let column = 0; column < characters.length; column++) {
        const meaning = this.meanings.get(characters[column]) ?? this.learn(characters[column], legend);
        if (typeof meaning === 'number') cells[row * grid.columns + column] = meaning;
        else {
          const [x, y] = [grid.x + column * grid.cellWidth, grid.y + row * grid.cellHeight];
          placed.push({ column, object: { ...meaning, x, y } });
        }
      }
      hasMoved ||= placed.length > 0 || this.objects[row]?.length > 0;
      this.objects[row] = placed;
    }
    this.rows = rows;
    // The renderer learns a layer's images when it first meets the layer.
    if (tiles.length > known) this.layer = this.makeLayer();
    return hasMoved;
  }

  /** Drops what it knew of a character whose legend entry has changed. */
  forget(character: string): void {
    if (this.meanings.delete(character)) this.rows = this.rows.map((row) => (row.includes(character) ? '\n' : row));
  }

  private learn(character: string, legend: Legend): NonNullable<ReturnType<LayerMirror['meanings']['get']>> {
    const entry = own(legend, character);
    const tile = typeof entry === 'string' ? own(this.content.tiles, entry) : ((entry as TileData) ?? UNKNOWN);
    const name = typeof entry === 'string' ? entry : character;
    const object = entry ? legendObject(this.content, character, entry) : undefined;
    const isBlank = !entry && ' .'.includes(character);
    const meaning = object ?? (isBlank ? 0 : this.tiles.push({ ...tile, name }) - 1);
    this.meanings.set(character, meaning);
    return meaning;
  }

  private makeLayer(): TileLayer {
    const { tiles, grid } = this;
    const tileSet = { tiles, numberOf: (name: string) => tiles.findIndex((tile) => tile?.name === name) };
    return new TileLayer(this.data, tileSet, this.cells, grid.columns, [grid.cellWidth, grid.cellHeight]);
  }
}

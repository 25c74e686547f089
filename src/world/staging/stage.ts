import type { Content } from '../../content/content.js';
import type { LayerData, Legend, ObjectData, PlacedObject, ScenarioData, TileData } from '../../content/scenario.js';
import { DEVELOPING } from '../../core/developing.js';
import { isParts } from '../../core/entities/component.js';
import { own } from '../../core/json.js';
import { unknown } from '../../core/suggest.js';
import { scenarioData } from '../definition/game.js';
import { type Tile, TileLayer, type TileSet } from './tile-layer.js';

const MAX_TILES = 0xffff;

/** A scenario made ready for one world: its tile layers, and all the objects that it places. */
export interface Stage {
  readonly name: string;
  readonly data: ScenarioData;
  readonly legend: Legend;
  readonly layers: readonly TileLayer[];
  /** The nearest tiles of neighbouring rooms. They collide, but are not drawn and are no state. */
  readonly beyond?: readonly TileLayer[];
  /** Those in `objects`, then those that characters stand for. */
  readonly objects: readonly PlacedObject[];
  /** What `world.idOf` gives for each of them. */
  readonly ids: ReadonlyMap<PlacedObject, string>;
}

/** A scenario's layers, with its `rows` as the last. */
export function layersOf({ layers = [], rows }: ScenarioData): readonly LayerData[] {
  return rows ? [...layers, { name: 'main', rows }] : layers;
}

/** The object that a legend's character places; nothing if it stands for a tile. */
export function legendObject(content: Content, character: string, entry: Legend[string]): ObjectData | undefined {
  if (typeof entry === 'string') return own(content.tiles, entry) ? undefined : { type: entry };
  if (isParts(entry)) return { type: character };
  return 'type' in entry ? entry : undefined;
}

export function buildStage(content: Content, name: string): Stage {
  const data = scenarioData(content, name);
  const legend = { ...content.legend, ...data.legend };
  const tileSet = buildTileSet(content, legend);
  const objects = [...(data.objects ?? [])];

  function readRows(layer: LayerData, cell: readonly number[]): [cells: Uint16Array, columns: number] {
    const rows = (layer.rows ?? []).map((row) => [...row]);
    const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    const cells = new Uint16Array(columns * rows.length);
    const [left, top] = layer.offset ?? [0, 0];
    const meanings = new Map<string, number | ObjectData>();
    rows.forEach((characters, row) => {
      characters.forEach((character, column) => {
        let meaning = meanings.get(character);
        if (meaning === undefined) {
          const entry = own(legend, character);
          if (entry) meaning = legendObject(content, character, entry) ?? tileSet.numberOf(character);
          else if (character === ' ' || character === '.') meaning = 0;
          else if (!DEVELOPING) meaning = tileSet.numberOf(character);
          else {
            const place = `Scenario "${name}", layer "${layer.name}", row ${row + 1}, column ${column + 1}`;
            throw new Error(`${place}: "${character}" is not in the legend; add it there`);
          }
          meanings.set(character, meaning);
        }
        if (typeof meaning === 'number') cells[row * columns + column] = meaning;
        else objects.push({ ...meaning, x: left + column * cell[0], y: top + row * cell[1] });
      });
    });
    return [cells, columns];
  }

  const layers = layersOf(data).map((layer) => {
    const size = layer.cell ?? data.cell ?? content.cell ?? 16;
    const cell = typeof size === 'number' ? [size, size] : size;
    if (!layer.grid) return new TileLayer(layer, tileSet, ...readRows(layer, cell), cell);
    const numbers = ['', ...layer.grid.tiles].map(tileSet.numberOf);
    const cells = layer.grid.cells.map((tile) => numbers[tile]);
    return new TileLayer(layer, tileSet, cells, layer.grid.columns, cell);
  });
  return { name, data, legend, layers, objects, ids: idsOf(objects) };
}

/** An id does not hang on an object's place in the list, so it outlasts edits of the others. */
function idsOf(objects: readonly PlacedObject[]): Map<PlacedObject, string> {
  const counts = new Map<string, number>();
  return new Map(
    objects.map((object) => {
      const id = object.id ?? `${object.type}@${object.x},${object.y}`;
      const count = (counts.get(id) ?? 0) + 1;
      counts.set(id, count);
      return [object, count > 1 ? `${id}#${count}` : id];
    }),
  );
}

/** Numbers tiles as they are first used, so a scenario pays only for its own. */
function buildTileSet(content: Content, legend: Legend): TileSet {
  const tiles: (Tile | undefined)[] = [undefined];
  const numbers = new Map([['', 0]]);

  function numberOf(wanted: string): number {
    const entry = own(legend, wanted);
    const name = typeof entry === 'string' ? entry : wanted;
    let number = numbers.get(name);
    if (number === undefined) {
      const isInline = typeof entry === 'object' && !legendObject(content, wanted, entry);
      const data = isInline ? (entry as TileData) : own(content.tiles, name);
      if (!data) unknown('tile', name, Object.keys(content.tiles ?? {}));
      if (DEVELOPING && tiles.length > MAX_TILES)
        throw new Error(`A scenario can use at most ${MAX_TILES} kinds of tile`);
      number = tiles.push({ ...data, name }) - 1;
      numbers.set(name, number);
      if (data.pieceOf) numberOf(data.pieceOf);
    }
    return number;
  }

  return { tiles, numberOf };
}

/** Whether a layer scrolls at another rate than the world, and so never collides. */
export function hasParallax({ parallax }: LayerData): boolean {
  return parallax !== undefined && (parallax[0] !== 1 || parallax[1] !== 1);
}

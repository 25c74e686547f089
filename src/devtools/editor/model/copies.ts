import type { Content } from '../../../content/content.js';
import type { LayerData, PlacedObject, ScenarioData } from '../../../content/scenario.js';
import { isParts } from '../../../core/entities/component.js';
import { layersOf } from '../../../world/staging/stage.js';
import { getIn, setIn } from '../../json/tree.js';
import { addLayer, isBackdrop } from './layers.js';
import { freeName, type Level, legendOf, rowsOf, rowsPath, widthOf } from './level.js';
import { characterFor, freeCharacters } from './tiles.js';

/** Whether a scenario came from another tool's file. */
export const isImported = ({ layers = [] }: ScenarioData): boolean => layers.some(({ grid }) => grid);

/** Whether a scenario's legend calls components, which no JSON file can do. */
export const holdsCode = ({ legend = {} }: ScenarioData): boolean => Object.values(legend).some(isParts);

/** A scenario of the running game as a file would hold it: an imported one's numbered cells become characters. */
export function asLevel(content: Content, scenario: ScenarioData): Level {
  if (!isImported(scenario)) return { version: 1, ...scenario };
  const legend = { ...scenario.legend };
  const free = freeCharacters(legendOf(content, scenario));
  const characters = new Map<string, string>();
  const characterOf = (tile: string): string => {
    const character = characters.get(tile) ?? free.next().value;
    characters.set(tile, character);
    legend[character] = tile;
    return character;
  };
  const [blank] = characterFor(content, scenario, '');
  const names: string[] = [];
  const layers = scenario.layers?.map(({ grid, ...layer }): LayerData => {
    const name = freeName(layer.name, names);
    names.push(name);
    if (!grid) return { ...layer, name };
    const rows = Array.from({ length: grid.rows }, (_, row) => {
      const cells = grid.cells.subarray(row * grid.columns, (row + 1) * grid.columns);
      return Array.from(cells, (tile) => (tile ? characterOf(grid.tiles[tile - 1]) : blank)).join('');
    });
    return { ...layer, name, rows };
  });
  return JSON.parse(JSON.stringify({ version: 1, legend, ...scenario, layers })) as Level;
}

/** An empty level with the size, layers, backdrop and settings of another, and the given players. */
export function blankLike(content: Content, model: Level, players: readonly PlacedObject[]): Level {
  const { cell, ground, bounds, background, ambient, music, params, resources, layers, rows } = model;
  const legend = Object.fromEntries(Object.entries(model.legend ?? {}).filter(([, entry]) => !isParts(entry)));
  const $schema = getIn(model, ['$schema']);
  const settings = { $schema, version: 1, music, background, ambient, cell, ground, bounds, params, resources };
  const filled = (list: object): object | undefined => (Object.keys(list).length > 0 ? list : undefined);
  const copy = JSON.parse(
    JSON.stringify({ ...settings, legend: filled(legend), layers, rows, objects: filled(players) }),
  ) as Level;
  let [blank, level] = characterFor(content, copy, '');
  layersOf(model).forEach((layer, index) => {
    const old = rowsOf(model, index);
    if (isBackdrop(layer)) return;
    level = setIn(level, rowsPath(model, index), Array(old.length).fill(blank.repeat(widthOf(old))));
  });
  const last = layersOf(level).length - 1;
  return layersOf(level).every(isBackdrop) ? addLayer(content, level, last, 'tiles') : level;
}

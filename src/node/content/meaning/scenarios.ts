import type { Legend, ObjectData, TileData } from '../../../content/scenario.js';
import { own } from '../../../core/json.js';
import { scenarioData } from '../../../world/definition/game.js';
import type { JsonPath } from '../../files/json.js';
import { limits } from '../../files/limits.js';
import { didYouMean, quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import { checkCharacter, checkTile, countCharacters, showCharacter } from './art.js';
import { checkComponents, type Holder, inherit } from './components.js';
import type { Context } from './context.js';
import { idsIn } from './object-ids.js';
import { checkParams, checkResources } from './settings.js';
import type { ResolvedTypes } from './types.js';

const OBJECT_KEYS = ['type', 'id', 'x', 'y'];

/** A plain value beside an object's components is a mistake if it resembles anything, and otherwise a note. */
function checkNote({ game, report }: Context, path: JsonPath, key: string, all: Holder['all']): void {
  const components = game?.components ?? {};
  const holder = [...Object.keys(all), ...Object.keys(components)].find((name) => own(own(components, name), key));
  const guess = didYouMean(key, ['type', 'id', ...Object.keys(components)]);
  if (own(components, key)) report.error(path, `${quote(key)} is a component; give it its fields in { }`);
  else if (holder && own(all, holder)) {
    report.error(path, `${quote(key)} is a field; write ${quote(holder)}: { ${quote(key)}: … }`, 'key');
  } else if (guess) report.error(path, `unknown field ${quote(key)}${guess}`, 'key');
  else report.warn(path, `${quote(key)} means nothing to the game, which passes it over`, 'key');
}

function checkObject(
  context: Context,
  types: ResolvedTypes,
  path: JsonPath,
  data: ObjectData,
  ids: Holder['ids'],
): void {
  if (context.report.isFull) return;
  if (data.type === '') context.report.error([...path, 'type'], '"type" is empty; name an object type');
  context.refer([...path, 'type'], data.type, 'types');
  const others = entriesOf(data).filter(([key]) => !OBJECT_KEYS.includes(key));
  if (others.length === 0) return;
  const all = inherit(types.get(data.type) ?? {}, data);
  for (const [key, value] of others) if (typeof value !== 'object') checkNote(context, [...path, key], key, all);
  checkComponents(context, { path, data, all, ids });
}

export function checkLegend(
  context: Context,
  types: ResolvedTypes,
  path: JsonPath,
  legend: Legend | undefined,
  ids: Holder['ids'],
): void {
  for (const [character, entry] of entriesOf(legend)) {
    const at = [...path, character];
    checkCharacter(context.report, at, character);
    if (entry === '') context.report.error(at, 'this names nothing; name a tile or an object type, or write {}');
    else if (typeof entry === 'string') {
      context.refer(at, entry, 'tiles', 'types');
      if (context.has('tiles', entry) && context.has('types', entry)) {
        const mend = `for the object, write { "type": ${quote(entry)} }`;
        context.report.warn(at, `${quote(entry)} is both a tile and an object type, and the tile is placed; ${mend}`);
      }
    } else if ('type' in entry) checkObject(context, types, at, entry, ids);
    else checkTile(context, at, entry as TileData);
  }
}

export function checkScenario(context: Context, types: ResolvedTypes, name: string): void {
  const { content, game, report } = context;
  const path = ['scenarios', name];
  const data = scenarioData(content, name);
  const legend = { ...content.legend, ...data.legend };
  const ids = idsIn(content, name);
  const usedIds = new Set<string>();
  let objects = data.objects?.length ?? 0;

  function claimId(at: JsonPath, id: string | undefined, times = 1): void {
    if (id === undefined) return;
    if (usedIds.has(id) || times > 1) report.error(at, `two objects have the id ${quote(id)}; give each its own`);
    usedIds.add(id);
  }

  function checkRows(at: JsonPath, rows: readonly string[] = []): void {
    for (const [character, use] of countCharacters(report, at, rows, limits.layerSide)) {
      const entry = own(legend, character);
      if (typeof entry === 'object' && 'type' in entry) {
        objects += use.count;
        claimId([...at, use.row], entry.id, use.count);
      } else if (typeof entry === 'string' && !context.has('tiles', entry)) objects += use.count;
      if (Object.hasOwn(legend, character) || ' .'.includes(character) || context.isExcused(character)) continue;
      const times = use.count > 1 ? `, used ${use.count} times,` : '';
      const message = `${showCharacter(character)}${times} is not in the legend; add it there, or write "." for empty`;
      report.error([...at, use.row], message, { character: use.at });
    }
  }

  context.refer([...path, 'next'], data.next, 'scenarios');
  context.refer([...path, 'music'], data.music, 'sounds');
  checkParams(context, [...path, 'params'], data.params);
  checkResources(context, [...path, 'resources'], data.resources);
  checkLegend(context, types, [...path, 'legend'], data.legend, ids);
  data.objects?.forEach((object, index) => {
    checkObject(context, types, [...path, 'objects', index], object, ids);
    claimId([...path, 'objects', index, 'id'], object.id);
  });
  const layerNames = new Set(data.rows ? ['main'] : []);
  data.layers?.forEach((layer, index) => {
    const at = [...path, 'layers', index];
    if (layerNames.has(layer.name) && !layer.grid) {
      report.error([...at, 'name'], `two layers are named ${quote(layer.name)}; rename one of them`);
    }
    layerNames.add(layer.name);
    checkRows([...at, 'rows'], layer.rows);
  });
  checkRows(Array.isArray(content.scenarios?.[name]) ? path : [...path, 'rows'], data.rows);
  if (game && objects > game.capacity) {
    const mend = 'raise "capacity" in defineGame';
    report.error(path, `it places ${objects} objects, and the game's capacity is ${game.capacity}; ${mend}`);
  }
}

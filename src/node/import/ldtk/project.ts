import { readJson } from '../../files/json.js';
import { attempt } from '../../files/problem.js';
import { resolveReference, stemOf } from '../../files/read.js';
import { crop, pixelsIn, place } from '../art/picture.js';
import { checkLayerSize, type Draft } from '../draft.js';
import { Entry } from '../entry.js';
import { LevelBuilder } from '../levels/level.js';
import { findName, type Point } from '../levels/properties.js';
import type { Vocabulary } from '../levels/vocabulary.js';
import type { ForeignFile, ImportRequest } from '../request.js';
import { fieldsOf } from './fields.js';
import { addLayer, type Definitions } from './layers.js';
import { levelsOf } from './worlds.js';

/** Paths in a level are relative to its project, even when the level has a file of its own. */
function addBackground(level: LevelBuilder, project: Entry, entry: Entry, size: Point): void {
  const { draft } = level;
  if (!entry.text('bgRelPath', '')) return;
  const at = () => entry.place('bgRelPath');
  const file = resolveReference(project.file, entry.text('bgRelPath'));
  draft.referenced.add(file);
  const picture = draft.picture(file, at);
  const style = { name: 'background', parallax: [1, 1] } as const;
  const wanted = `${stemOf(file)}:image`;
  if (entry.get('bgPos') === 'Repeat') {
    const offset: Point = [
      entry.number('bgPivotX', 0) * (size[0] - picture.width),
      entry.number('bgPivotY', 0) * (size[1] - picture.height),
    ];
    level.addPicture(
      { ...style, offset, repeat: 'both' },
      draft.look(file, wanted, () => ({ frames: [picture], at })),
    );
    return;
  }
  const position = entry.child('__bgPos');
  const numbers = (key: string, count: number, least: number): number[] =>
    Array.from({ length: count }, (_, i) => position.child(key).number(i, undefined, [least, 1e6]));
  const [x, y, width, height] = numbers('cropRect', 4, 0);
  const [scaleX, scaleY] = numbers('scale', 2, 0);
  const [left, top] = numbers('topLeftPx', 2, -1e6);
  const look = draft.look(`${file} ${[x, y, width, height, scaleX, scaleY]}`, wanted, () => {
    const shown = pixelsIn({ x: 0, y: 0, width: width * scaleX, height: height * scaleY });
    const source = {
      x: Math.floor(x),
      y: Math.floor(y),
      width: Math.ceil(width + (x % 1)),
      height: Math.ceil(height + (y % 1)),
    };
    const placement = {
      x: -(x % 1) * scaleX,
      y: -(y % 1) * scaleY,
      width: source.width * scaleX,
      height: source.height * scaleY,
      originX: 0,
      originY: 0,
      degrees: 0,
    };
    draft.spendPixels(source.width, source.height, at);
    draft.spendPixels(Math.ceil(placement.width), Math.ceil(placement.height), at);
    const scaled = place(crop(picture, source), placement);
    return { frames: [crop(scaled, { ...shown, x: -scaled.x, y: -scaled.y })], at };
  });
  level.addPicture({ ...style, offset: [left, top] }, look);
}

/** The level itself, from its own file if it has one. */
function openLevel(draft: Draft, listed: Entry): Entry {
  if (listed.has('layerInstances') || !listed.text('externalRelPath', '')) return listed;
  const level = new Entry(readJson(draft.reference(listed, 'externalRelPath'), () => listed.place('externalRelPath')));
  if (level.has('layerInstances')) return level;
  throw listed.error(
    'externalRelPath',
    'this file has no layers of its own, as in a reference cycle; save the project again from LDtk',
  );
}

/** The ids of a level's entities that become objects. */
const objectsIn = (game: Vocabulary, level: Entry): unknown[] =>
  level
    .list('layerInstances')
    .flatMap((layer) => layer.list('entityInstances'))
    .flatMap((entity) => (findName(entity.text('__identifier'), game.types) ? [entity.get('iid')] : []));

function definitionsOf(project: Entry): Definitions {
  const defs = project.child('defs');
  const byUid = (list: string): Map<unknown, Entry> =>
    new Map(defs.list(list).map((entry) => [entry.integer('uid'), entry]));
  const lists = { layers: byUid('layers'), tilesets: byUid('tilesets'), entities: byUid('entities') };
  return (list, entry, key) => {
    const definition = lists[list].get(entry.integer(key));
    if (definition) return definition;
    throw entry.error(key, `the project's ${list} have no uid ${entry.integer(key)}; save the project again from LDtk`);
  };
}

/** Imports each level of an LDtk project as a scenario. */
export function importLdtk(
  draft: Draft,
  game: Vocabulary | undefined,
  { file, json }: ForeignFile,
  pickLevel: ImportRequest['pickLevel'],
): void {
  const project = new Entry(json ?? readJson(file));
  const definitions = definitionsOf(project);
  for (const tileset of project.child('defs').list('tilesets'))
    if (tileset.text('relPath', '')) draft.reference(tileset, 'relPath');
  const levels = levelsOf(project);
  const picked = pickLevel?.(levels.map(({ name }) => name));
  const opened = levels.flatMap((level) => {
    const entry =
      (picked ?? level.name) === level.name && attempt(draft.problems, () => openLevel(draft, level.listed));
    return entry ? { ...level, entry } : [];
  });
  const scenarioOf = new Map<unknown, string>();
  for (const { name, entry } of opened) {
    for (const iid of (game && attempt(draft.problems, () => objectsIn(game, entry))) || []) scenarioOf.set(iid, name);
  }

  for (const { name, entry, placeOf } of opened) {
    attempt(draft.problems, () => {
      const [width, height] = ['pxWid', 'pxHei'].map((key) => entry.integer(key, undefined, [1, 1e9]));
      const level = new LevelBuilder(draft, game);
      entry.child('layerInstances');
      const layers = entry.list('layerInstances').reverse();
      const size = layers[0]?.integer('__gridSize', undefined, [1, 1e9]) ?? 16;
      checkLayerSize(Math.ceil(width / size), Math.ceil(height / size), () => entry.place('pxWid'));
      addBackground(level, project, entry, [width, height]);
      for (const layer of layers) addLayer(level, layer, { definitions, scenarioOf }, [width / 2, height / 2]);
      level.finish({
        name,
        room: game?.hasRooms ? placeOf() : undefined,
        cell: [size, size],
        bounds: { x: 0, y: 0, width, height },
        background: entry.colour('__bgColor'),
        properties: fieldsOf(entry),
        at: () => entry.place(),
      });
    });
  }
}

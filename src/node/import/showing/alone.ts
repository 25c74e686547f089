import path from 'node:path';
import type { Content } from '../../../content/content.js';
import type { LayerData, ScenarioData, TileData } from '../../../content/scenario.js';
import type { PixelImage, SpriteData } from '../../../render/sprite-data.js';
import { enclosing, roomsIn } from '../../../world/staging/room-layout.js';
import { readJson } from '../../files/json.js';
import { FileError, startOf } from '../../files/problem.js';
import { extensionOf, stemOf } from '../../files/read.js';
import { boundsOf } from '../art/picture.js';
import { foreignKind } from '../kinds.js';
import type { ForeignFile, Imported } from '../request.js';

/** Reads what is needed to tell whose a file is. Gives nothing for one of Foxglow's own. */
export function findForeign(given: string): ForeignFile | undefined {
  const file = path.resolve(given);
  const json = extensionOf(file) === '.json' ? readJson(file) : undefined;
  const kind = foreignKind(file, json?.value);
  if (kind === 'part')
    throw new FileError(startOf(file), 'this is a part of a map or a project; name the map or the project');
  if (kind === 'unexported' || (!kind && !json)) {
    throw new FileError(
      startOf(file),
      'this kind of file is not read; name a scenario, a PNG, an Aseprite file or its JSON, a Tiled map or world, or an LDtk project',
    );
  }
  return kind && { file, json };
}

/** A scenario that shows tiles in rows, each in a cell of its own. */
function laidOut(
  tiles: readonly TileData[],
  cell: readonly [number, number],
  corner: readonly [number, number],
): Content {
  const names = tiles.map((_, i) => `shown:${i}`);
  const columns = Math.min(tiles.length, Math.max(8, Math.ceil(Math.sqrt(tiles.length))));
  const rows = Math.ceil(tiles.length / columns);
  const cells = Uint16Array.from({ length: columns * rows }, (_, i) => (i < tiles.length ? i + 1 : 0));
  const shown: ScenarioData = {
    cell,
    layers: [{ name: 'main', grid: { columns, rows, tiles: names, cells }, offset: [-corner[0], -corner[1]] }],
    bounds: { x: 0, y: 0, width: columns * cell[0], height: rows * cell[1] },
  };
  return { tiles: Object.fromEntries(names.map((name, i) => [name, tiles[i]])), scenarios: { shown } };
}

/** Content with a scenario that shows what has none of its own: a sprite's frames, or a palette's colours. */
export function showcase(file: string, content: Content & { readonly sprites: Record<string, SpriteData> }): Content {
  const name = stemOf(file);
  const frames = content.sprites[name]?.frames as readonly PixelImage[] | undefined;
  if (!frames)
    return laidOut(
      (content.palette ?? []).map((_, colour) => ({ colour })),
      [16, 16],
      [0, 0],
    );
  const { x, y, width, height } = boundsOf(
    frames.flatMap(
      ({ width, height, offset: [x, y] = [0, 0] }) =>
        [
          [x, y],
          [x + width, y + height],
        ] as const,
    ),
  );
  return laidOut(
    frames.map((_, frame) => ({ sprite: name, frame })),
    [width, height],
    [x, y],
  );
}

/** A scenario that shows all the rooms of a world, each in its place. */
export function wholeWorld(content: Imported['content']): ScenarioData {
  const rooms = Object.entries(content.scenarios);
  const layers = rooms.flatMap(([name, { room = { x: 0, y: 0 }, layers = [] }]) =>
    layers.map(
      ({ offset: [x, y] = [0, 0], repeat: _repeat, ...layer }): LayerData => ({
        ...layer,
        name: `${name} ${layer.name}`,
        offset: [x + room.x, y + room.y],
      }),
    ),
  );
  return { layers, bounds: enclosing(roomsIn(content)), background: rooms[0][1].background };
}

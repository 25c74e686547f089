import type { TileData } from '../../../content/scenario.js';
import type { JsonPath } from '../../files/json.js';
import { quote } from '../../files/problem.js';
import type { Context } from './context.js';

/** Warns of a tile's properties that will do nothing. An imported tile may have them only because of its name. */
export function checkTileSystems({ game, report, isImported }: Context, path: JsonPath, tile: TileData): void {
  if (isImported(path)) return;
  const systems = {
    climb: 'ladders',
    water: 'swimming',
    ice: 'surfaces',
    conveyor: tile.water ? 'swimming' : 'surfaces',
  };
  for (const [key, system] of Object.entries(systems)) {
    if (!tile[key as keyof typeof systems]) continue;
    if (tile.solid && (key === 'climb' || key === 'water')) {
      report.warn([...path, key], `nothing can get into a solid tile; remove "solid" or ${quote(key)}`, 'key');
    } else if (game && !Object.hasOwn(game.params, system)) {
      report.warn(
        [...path, key],
        `nothing runs ${quote(key)}; add the system "${system}" to the game's systems`,
        'key',
      );
    }
  }
}

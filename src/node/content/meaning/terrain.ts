import type { TileData } from '../../../content/scenario.js';
import { DIRECTIONS, directionsIn, piecesOf, type TerrainData } from '../../../content/terrain.js';
import { own } from '../../../core/json.js';
import type { JsonPath } from '../../files/json.js';
import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import type { Context } from './context.js';

function checkPieces({ report }: Context, path: JsonPath, { match, pieces }: TerrainData): void {
  const allowed = DIRECTIONS.filter((_, bit) => match !== (bit % 2 ? 'sides' : 'corners'));
  if (pieces && Object.keys(pieces).length === 0) report.error(path, 'there are no pieces; add some, or remove this');
  for (const key of Object.keys(pieces ?? {})) {
    const wrong = directionsIn(key).find((word) => !allowed.includes(word));
    if (wrong === undefined) continue;
    const message = `${quote(wrong)} is no direction when "match" is ${quote(match)}; use ${allowed.join(' ')}, with spaces between`;
    report.error([...path, key], message, 'key');
  }
}

/** Checks the variants of the pieces that show `frames`, and gives the frames that they add. */
function checkVariants({ report }: Context, path: JsonPath, { variants }: TerrainData, frames: number[]): number[] {
  return entriesOf(variants).flatMap(([piece, weights]) => {
    const at = [...path, piece];
    if (!frames.map(String).includes(piece))
      report.error(at, `no piece has the frame ${quote(piece)}; name the frame that these vary`, 'key');
    if (!Object.values(weights).some((weight) => weight !== 0)) report.error(at, 'give a frame a weight above 0');
    return Object.keys(weights).flatMap((frame) => {
      if (/^\d+$/.test(frame)) return Number(frame);
      report.error([...at, frame], `${quote(frame)} is no frame number; write weights by frame, as in "7": 2`, 'key');
      return [];
    });
  });
}

/** Checks that a terrain's sprite has all its pieces, and that what a tile is a piece of is a terrain. */
export function checkTerrain(context: Context, tilePath: JsonPath, tile: TileData): void {
  const { report, content } = context;
  const { terrain, pieceOf, frame = 0, animation = '' } = tile;
  context.refer([...tilePath, 'pieceOf'], pieceOf, 'tiles');
  const whole = own(content.tiles, pieceOf ?? '');
  if (whole && !whole.terrain) report.error([...tilePath, 'pieceOf'], 'this tile has no "terrain"; name one that has');
  if (!terrain) return;
  const path = [...tilePath, 'terrain'];
  if ('file' in terrain) {
    report.error([...path, 'file'], 'a terrain from a file belongs in the "tiles" of a data file; move it there');
    return;
  }
  if (!tile.sprite) report.error(path, 'a terrain shows frames of a sprite; give its tile a "sprite"', 'key');
  terrain.joins?.forEach((name, index) => {
    // A single character may be a tile that a legend defines.
    if ([...name].length > 1) context.refer([...path, 'joins', index], name, 'tiles');
  });
  checkPieces(context, [...path, 'pieces'], terrain);
  const frames = piecesOf(terrain).map(([, number = 0]) => number);
  const varied = checkVariants(context, [...path, 'variants'], terrain, frames);
  const greatest = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);
  const firsts = own(context.sprite(tile.sprite)?.animations, animation)?.frames ?? [frame];
  context.checkFrame(path, tile.sprite, greatest(firsts) + greatest([...frames, ...varied]));
}

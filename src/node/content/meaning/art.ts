import { frequencyOf } from '../../../browser/sound/tune.js';
import type { SoundData } from '../../../content/content.js';
import type { TileData } from '../../../content/scenario.js';
import type { AnimationData, SpriteData } from '../../../render/sprite-data.js';
import type { JsonPath } from '../../files/json.js';
import { limits } from '../../files/limits.js';
import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import type { Report } from '../report.js';
import type { Context } from './context.js';
import { checkTerrain } from './terrain.js';
import { checkTileSystems } from './tile-systems.js';

/** Where a character first stands in some rows, and how often in all. */
export interface Use {
  readonly row: number;
  /** In UTF-16 units. */
  readonly at: number;
  count: number;
}

/** The use of each character in some rows; nothing, and a problem, if a side is longer than `limit`. */
export function countCharacters(
  report: Report,
  path: JsonPath,
  rows: readonly string[],
  limit: number,
): Map<string, Use> {
  const uses = new Map<string, Use>();
  // A character takes one or two units.
  const wide = rows.findIndex((row = '') => row.length > limit && (row.length > 2 * limit || [...row].length > limit));
  if (rows.length > limit) report.error(path, `there are ${rows.length} rows, and the limit is ${limit}; split them`);
  else if (wide >= 0) report.error([...path, wide], `this row is longer than the limit of ${limit}; shorten it`);
  else {
    rows.forEach((characters, row) => {
      let at = 0;
      for (const character of characters) {
        const use = uses.get(character);
        if (use) use.count++;
        else uses.set(character, { row, at, count: 1 });
        at += character.length;
      }
    });
  }
  return uses;
}

/** A character as a message names it, with its code if it cannot be seen. */
export function showCharacter(character: string): string {
  if (character === '\t') return 'a tab';
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{Z}\p{M}]/u.test(character) ? `the invisible character U+${code}` : quote(character);
}

/** Reports a key of a legend that is not one character. */
export function checkCharacter(report: Report, path: JsonPath, key: string): void {
  if ([...key].length !== 1) report.error(path, `${quote(key)} is not one character; choose a single one`, 'key');
}

export function checkSprite(context: Context, name: string): void {
  const { report } = context;
  const { frames, key = {}, animations } = context.sprite(name) as SpriteData;
  const path = ['sprites', name];
  const isPlain = Array.isArray(context.content.sprites?.[name]);
  for (const character of Object.keys(key)) checkCharacter(report, [...path, 'key', character], character);
  if (frames.length > limits.frames) report.error(path, `it has over ${limits.frames} frames; split the sprite`);
  frames.forEach((frame, index) => {
    if ('pixels' in frame) return;
    const rowsPath = isPlain ? path : [...path, 'frames', index];
    for (const [character, { row, at }] of countCharacters(report, rowsPath, frame, limits.imageSide)) {
      if (/^[0-9a-vA-V. ]$/.test(character) || Object.hasOwn(key, character)) continue;
      const message = `${showCharacter(character)} is not a colour; use 0-9, a-v or ".", or add it to the sprite's "key"`;
      report.error([...rowsPath, row], message, { character: at });
    }
  });
  for (const [title, animation] of entriesOf(animations)) {
    const { frames: numbers, seconds } = animation;
    const at = [...path, 'animations', title];
    numbers.forEach((frame, index) => void context.checkFrame([...at, 'frames', index], name, frame));
    if (typeof seconds === 'object' && seconds.length !== numbers.length) {
      const message = `there are ${seconds.length} times for ${numbers.length} frames; give one for each, or one number`;
      report.error([...at, 'seconds'], message);
    }
    checkCues(context, at, animation);
  }
}

/** Checks what an animation means for play. */
function checkCues(context: Context, path: JsonPath, { frames, events, hitBoxes = [], hitType }: AnimationData): void {
  const { report } = context;
  for (const [name, places] of entriesOf(events)) {
    const late = [places].flat().find((place) => place >= frames.length);
    if (late === undefined) continue;
    const message = `there is no place ${late} in "frames"; count its entries from 0 to ${frames.length - 1}`;
    report.error([...path, 'events', name], message);
  }
  if (hitBoxes.length > frames.length) {
    const message = `there are ${hitBoxes.length} boxes for ${frames.length} frames; give a box or null for each`;
    report.error([...path, 'hitBoxes'], message);
  }
  context.refer([...path, 'hitType'], hitType, 'types');
}

export function checkTile(context: Context, path: JsonPath, tile: TileData): void {
  const { sprite, frame, animation } = tile;
  context.refer([...path, 'sprite'], sprite, 'sprites');
  context.checkFrame([...path, 'frame'], sprite, frame);
  const problem = context.animationProblem(sprite, animation);
  if (problem) context.report.error([...path, 'animation'], problem);
  if (tile.ceiling && (!tile.slope || tile.oneWay)) {
    const mend = tile.slope ? 'a one-way slope cannot hang; take out one of the two' : 'add "slope": [left, right]';
    context.report.error([...path, 'ceiling'], `"ceiling" turns a solid slope over; ${mend}`, 'key');
  }
  checkTerrain(context, path, tile);
  checkTileSystems(context, path, tile);
}

export function checkSound({ report }: Context, name: string, sound: SoundData): void {
  const path = ['sounds', name];
  const sources = ['zzfx', 'tune', 'url', 'urls'].filter((key) => key in sound).length;
  if (sources !== 1) report.error(path, `${quote(name)} needs exactly one of "zzfx", "tune" and "file"`, 'key');
  sound.tune?.voices.forEach(({ notes }, voice) => {
    for (const { 0: note, index } of notes.matchAll(/\S+/g)) {
      try {
        if (note !== '.' && !report.isFull) frequencyOf(note);
      } catch {
        const message = `${quote(note)} is not a note; write one such as C4, F#3 or Bb2, or . for none`;
        report.error([...path, 'tune', 'voices', voice, 'notes'], message, { character: index });
      }
    }
  });
}

import fs from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import type { Rect } from '../../content/scenario.js';
import { playableScenarios } from '../../world/definition/game.js';
import { createWorld, type World } from '../../world/world.js';
import { limits } from '../files/limits.js';
import { didYouMean, formatProblem, quote } from '../files/problem.js';
import { extensionOf, resolveReference, stemOf } from '../files/read.js';
import { type ForeignFile, foreignKind, type Imported, importFiles } from '../import/index.js';
import { findName } from '../import/levels/properties.js';
import { findForeign, showcase, wholeWorld } from '../import/showing/alone.js';
import { drawRegion, wholeRegion, worldShowing } from '../import/showing/region.js';
import { Failure, openGame, printProblems, writePng } from './shared.js';

interface RenderOptions {
  readonly out: string;
  readonly level?: string;
  readonly region?: Rect;
}

function parseRegion(written: string): Rect {
  const numbers = /^(-?\d{1,9}),(-?\d{1,9}),(\d+),(\d+)$/.exec(written.replaceAll(' ', ''))?.slice(1).map(Number) ?? [];
  const [x, y, width, height] = numbers;
  if (width > 0 && height > 0 && Math.max(width, height) <= limits.imageSide) return { x, y, width, height };
  throw new InvalidArgumentError(
    `Write X,Y,W,H in whole pixels, like -16,0,320,180, with W and H from 1 to ${limits.imageSide}.`,
  );
}

/** The one of `names` that was asked for, or else the first. */
function choose(names: readonly string[], wanted: string | undefined, owner: string): string {
  const name = wanted === undefined ? names[0] : findName(wanted.normalize('NFC'), names);
  if (name !== undefined) return name;
  const mend = didYouMean(wanted ?? '', names) || `; it has ${names.map(quote).join(', ') || 'none'}`;
  throw new Failure(`${owner} has no level ${quote(wanted ?? '')}${mend}`);
}

/** Another tool's file on its own. Of an LDtk project it takes one level, so that the palette is fitted to that. */
function importAlone(found: ForeignFile, level: string | undefined): Imported {
  const imported = importFiles({
    files: [found],
    hasRooms: true,
    pickLevel: (names) => choose(names, level, quote(stemOf(found.file))),
  });
  const errors = imported.problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new Failure(errors.map((problem) => formatProblem(problem)).join('\n'));
  return imported;
}

function openAlone(found: ForeignFile, level: string | undefined): World {
  const { content, problems } = importAlone(found, level);
  const names = Object.keys(content.scenarios);
  if (names.length === 0 && level !== undefined)
    throw new Failure('Only an LDtk project or a Tiled world has levels; leave out --level', 2);
  printProblems(problems);
  if (names.length > 0 && level === undefined && foreignKind(found.file) === 'world')
    return worldShowing({ ...content, scenarios: { shown: wholeWorld(content) } }, 'shown');
  if (names.length > 0) return worldShowing(content, choose(names, level, quote(stemOf(found.file))));
  return worldShowing({ ...content, ...showcase(found.file, content) }, 'shown');
}

/** The world of one of the game's scenarios, named by its file or as it is. */
async function openInGame(
  command: Command,
  given: string,
  found: ForeignFile | undefined,
  level: string | undefined,
): Promise<World> {
  const { game, params } = await openGame(command);
  const names = [...playableScenarios(game), ...Object.keys(game.content.scenarios ?? {})];
  let wanted = fs.existsSync(given) ? stemOf(given) : given;
  if (found && foreignKind(found.file, found.json?.value) === 'ldtk')
    [wanted] = Object.keys(importAlone(found, level).content.scenarios);
  return createWorld(game, {
    scenario: choose([...new Set(names)], level ?? wanted, `The game ${quote(game.name)}`),
    params,
  });
}

/** Adds `foxglow render`. */
export function addRender(program: Command): void {
  program
    .command('render')
    .description('draw a scenario, Tiled map or world, LDtk level, Aseprite file or PNG at tick 0, without parallax')
    .argument('<file>', "or the name of a scenario; another tool's file is drawn on its own, unless --game is given")
    .requiredOption('--out <file>', 'the PNG to write')
    .option('--level <name>', 'the level of an LDtk project (default: the first), or one map of a world')
    .option('--region <x,y,w,h>', 'the part to draw, in map pixels (default: all)', parseRegion)
    .action(async (given: string, { out, level, region }: RenderOptions, command: Command) => {
      const file = resolveReference('file', given);
      const found = extensionOf(file) === '' ? undefined : findForeign(file);
      const isLevel = found && ['tiled', 'ldtk'].includes(foreignKind(found.file, found.json?.value) ?? '');
      const wantsGame = !found || (isLevel && command.getOptionValueSourceWithGlobals('game') === 'cli');
      if (fs.existsSync(out) && fs.existsSync(file) && fs.realpathSync(out) === fs.realpathSync(file)) {
        throw new Failure(`--out would overwrite ${quote(given)}; name another file`, 2);
      }
      const world = wantsGame
        ? await openInGame(command, extensionOf(file) ? file : given, found, level)
        : openAlone(found, level);
      const area = region ?? wholeRegion(world);
      if (Math.max(area.width, area.height) > limits.imageSide) {
        throw new Failure(
          `The picture would be ${area.width}×${area.height} pixels, and the limit is ${limits.imageSide} a side; choose a part with --region=X,Y,W,H`,
        );
      }
      writePng(out, drawRegion(world, area));
    });
}

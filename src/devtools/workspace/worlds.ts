import { startWorld } from '../../browser/start.js';
import type { ScenarioData } from '../../content/scenario.js';
import { own } from '../../core/json.js';
import type { ParamValue } from '../../core/params.js';
import type { Game } from '../../world/definition/game.js';
import { applyEdit, partsAsData } from '../../world/edit.js';
import { createWorld, type World, type WorldOptions } from '../../world/world.js';
import { getIn, isSame, type Path } from '../json/tree.js';
import type { Tuned } from './sheet.js';
import type { Workspace } from './workspace.js';

/** By a scenario's name in the game: its new name and data, or `null` if it is deleted. */
export type Levels = ReadonlyMap<string, readonly [name: string, data: ScenarioData] | null>;

/** The unsaved changes that take a new world, as opposed to the workspace's `tuning`. */
export function levelsOf({ unsaved }: Workspace): Levels {
  const changed = unsaved.filter(
    ({ base, name, untuned, isDeleted }) => isDeleted || name !== base.name || !isSame(untuned, base.level),
  );
  return new Map(changed.map(({ base, name, untuned, isDeleted }) => [base.name, isDeleted ? null : [name, untuned]]));
}

/** A game with other scenarios. It starts where it did. */
export function withLevels(game: Game, levels: Levels): Game {
  if (levels.size === 0) return game;
  const saved = Object.entries(game.content.scenarios ?? {}).map((entry) => [entry[0], entry] as const);
  const entries = [...new Map<string, readonly [string, unknown] | null>([...saved, ...levels]).values()];
  const kept = entries.filter((entry) => entry !== null);
  const scenarios = Object.fromEntries(kept) as Game['content']['scenarios'];
  return { ...game, start: game.start ?? kept[0]?.[0], content: { ...game.content, scenarios } };
}

/** The value that a world has at a place of its content, be it inherited or a default; nothing if it has no such place. */
export function valueIn(world: World, path: Path): ParamValue | undefined {
  const { content, types, game } = world;
  const [section, name, component, field] = path as string[];
  if (section === 'types') {
    const values = own(content.types, name) && own(partsAsData(types.partsOf(name)), component);
    const declared = own(world.entities.tables.get(component)?.component.fields, field);
    return values && declared && (values[field] ?? declared.default);
  }
  const value = getIn(content, path) as ParamValue | undefined;
  if (section === 'scenarios') return own(content.scenarios, name) && (value ?? valueIn(world, path.slice(2)));
  if (section !== 'params') return value;
  const declared = getIn(world.parameters.declared, [name, component, 'value']);
  return (value ?? getIn(game, path) ?? declared) as ParamValue | undefined;
}

/** Sets a value of a world's content, or with `null` takes its tuning back. Throws if the world refuses it. */
export function tuneWorld(world: World, path: Path, value: ParamValue | null): void {
  applyEdit(world, { kind: 'content', path, value, firm: true });
  dropOverride(world, path);
}

/** A parameter that the world was started with would hide the content's. */
function dropOverride(world: World, path: Path): void {
  const [section, system, param] = path.slice(-3);
  if (section === 'params' && getIn(world.parameters.overrides, [system, param]) !== undefined) {
    applyEdit(world, { kind: 'param', name: `${system}.${param}`, value: null });
  }
}

/** Brings a world's tuning in line with the workspace's. A value that its code has no place for any more is passed over. */
export function followTuning(world: World, tuning: readonly Tuned[]): void {
  const byPlace = <T extends { path: Path }>(list: readonly T[]): Map<string, T> =>
    new Map(list.map((one) => [JSON.stringify(one.path), one]));
  const applied = byPlace(world.tuning.filter((edit) => edit.kind === 'content'));
  const wanted = byPlace(tuning);
  for (const [key, { path }] of byPlace([...applied.values(), ...tuning])) {
    const value = wanted.get(key)?.value ?? null;
    if (value === (applied.get(key)?.value ?? null) || valueIn(world, path) === undefined) continue;
    try {
      tuneWorld(world, path, value);
    } catch {
      // It stays in the workspace, and Save says what is wrong with it.
    }
  }
}

/** A game with other scenarios, and what some tuning makes of its content. */
export function tryOn(
  files: Game,
  levels: Levels,
  tuning: readonly Tuned[],
): Pick<World, 'game' | 'content' | 'tuning'> {
  const game = withLevels(files, levels);
  if (tuning.length === 0) return { game, content: game.content, tuning: [] };
  const empty = createWorld(game, { scenario: '' });
  followTuning(empty, tuning);
  return empty;
}

/** The game of the files plus the workspace. */
export function editedGame(workspace: Workspace): Game {
  const { game, content } = tryOn(workspace.game, levelsOf(workspace), workspace.tuning);
  return { ...game, content };
}

/** A world of `editedGame`. It counts the tuning as edits, so that a replay holds them and each can be taken back. */
export function editedWorld(workspace: Workspace, options: WorldOptions): World {
  const { game, content, tuning } = tryOn(workspace.game, levelsOf(workspace), workspace.tuning);
  const world = Object.assign(startWorld({ ...game, content }, options), { game, tuning });
  for (const { path } of workspace.tuning) dropOverride(world, path);
  return world;
}

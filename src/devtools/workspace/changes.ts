import { changeLayers } from '../editor/model/layers.js';
import type { Level } from '../editor/model/level.js';
import { differences } from '../json/differences.js';
import { getIn, type Path } from '../json/tree.js';
import { fileOf } from './save.js';
import type { Sheet } from './sheet.js';
import type { Workspace } from './workspace.js';

/** One unsaved change. What was added has no `was`, and what was removed no `now`. */
export interface Change {
  readonly file: string;
  readonly place: string;
  readonly was: unknown;
  readonly now: unknown;
  /** Whether reverting it loses a whole scenario. */
  readonly isFinal?: boolean;
  revert(): void;
}

/** A place in words: an object by its id or type, a layer by its name, and rows from 1. */
function placeIn(level: Level, path: Path, thing: unknown): string {
  const words = path.map((key, depth) => {
    if (typeof key === 'string') return key;
    const item = depth === path.length - 1 ? thing : getIn(level, path.slice(0, depth + 1));
    return getIn(item, ['name']) ?? getIn(item, ['id']) ?? getIn(item, ['type']) ?? key + 1;
  });
  return words.join('.');
}

function changesIn(workspace: Workspace, sheet: Sheet): Change[] {
  const { base, name, level } = sheet;
  const file = fileOf(workspace, sheet) ?? `${name} (no file)`;
  const whole = (place: string, was: unknown, now: unknown, revert: () => void): Change => ({
    file,
    place,
    was,
    now,
    revert,
  });
  if (base.origin === 'new')
    return [{ ...whole('scenario', undefined, name, () => workspace.delete(sheet)), isFinal: true }];
  if (sheet.isDeleted) return [whole('scenario', name, undefined, () => workspace.delete(sheet, false))];
  // Plain rows that have become a layer are the same rows.
  const layered =
    base.level.rows && !level.rows
      ? differences(
          changeLayers(base.level, (all) => all),
          level,
        )
      : [];
  const edits = (layered.length > 0 ? layered : differences(base.level, level)).map(({ path, was, now, undone }) => {
    const revert = (): void => workspace.edit(sheet, undone() as Level);
    return { file, place: placeIn(level, path, now ?? was), was, now, revert };
  });
  const renaming = name === base.name ? [] : [whole('name', base.name, name, () => workspace.rename(sheet, base.name))];
  return [...renaming, ...edits];
}

/** Every unsaved change, by file. */
export function changesOf(workspace: Workspace): Change[] {
  const settings = [...workspace.settings.values()].map(({ path, was, value }) => ({
    file: workspace.project.homeOf(path)?.file ?? 'No file',
    place: path.slice(1).join('.'),
    was,
    now: value,
    revert: () => workspace.untune(path),
  }));
  settings.sort((a, b) => a.file.localeCompare(b.file));
  return [...settings, ...workspace.unsaved.flatMap((sheet) => changesIn(workspace, sheet))];
}

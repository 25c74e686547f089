import { formatFile } from '../json/format.js';
import { rewrite } from '../json/rewrite.js';
import { setIn } from '../json/tree.js';
import type { Connection, Write } from '../link-protocol.js';
import type { OwnFile } from './project.js';
import type { Sheet } from './sheet.js';
import type { Setting, Workspace } from './workspace.js';
import { type Levels, withLevels } from './worlds.js';

/** A file may change again between the page's learning of it and the next try. */
const TRIES = 3;

/** A file that the page can only download: its name and its text. */
export type Copy = readonly [name: string, text: string];

/** The writes of a save, with the work that they hold, and copies of the work that has no file. */
interface Plan {
  readonly writes: Write[];
  readonly settings: Setting[];
  readonly sheets: Sheet[];
  readonly copies: Copy[];
}

/** The file that a scenario has, or gets when it is saved; none for one in code, or without a dev server. */
export function fileOf({ project }: Workspace, { base }: Sheet): string | undefined {
  const planned = project.sources && base.origin !== 'inline' ? `${project.sources.scenarios}/${base.name}.json` : '';
  return project.scenario(base.name)?.file ?? (planned || undefined);
}

/** The scenarios with unsaved work whose files have changed, come or gone since that work began. */
export function conflictsOf(workspace: Workspace): Sheet[] {
  const isStale = ({ base }: Sheet): boolean => (workspace.project.scenario(base.name)?.text ?? null) !== base.text;
  return workspace.unsaved.filter((sheet) => fileOf(workspace, sheet) && isStale(sheet));
}

const withSettings = <T>(tree: T, settings: readonly Setting[]): T =>
  settings.reduce((changed, { path, value }) => setIn(changed, path, value), tree);

function sheetWrite(file: string, { base, name, isDeleted, text }: Sheet): Write {
  const to = name === base.name || isDeleted ? undefined : `${file.slice(0, file.lastIndexOf('/'))}/${name}.json`;
  return { file, was: base.text, text: isDeleted ? null : text, to };
}

/** What saving would do now. */
export function planOf(workspace: Workspace): Plan {
  const { project, game, unsaved } = workspace;
  const homes = new Map<string | undefined, { home?: OwnFile; settings: Setting[] }>();
  for (const setting of workspace.settings.values()) {
    const home = project.homeOf(setting.path);
    homes.set(home?.file, { home, settings: [...(homes.get(home?.file)?.settings ?? []), setting] });
  }
  const plan: Plan = { writes: [], settings: [], sheets: [], copies: [] };
  for (const { home, settings } of homes.values()) {
    const value = withSettings(home?.text === undefined ? { version: 1 } : project.read(home), settings);
    const text = home?.text === undefined ? formatFile(value) : rewrite(home.text, value);
    if (!home) plan.copies.push([`${game.name}.tuning.json`, text]);
    else {
      plan.writes.push({ file: home.file, was: home.text ?? null, text });
      plan.settings.push(...settings);
    }
  }
  for (const sheet of unsaved) {
    const file = fileOf(workspace, sheet);
    if (!file) plan.copies.push([`${sheet.name}.json`, sheet.text]);
    else {
      plan.writes.push(sheetWrite(file, sheet));
      plan.sheets.push(sheet);
    }
  }
  return plan;
}

/**
 * Writes all unsaved work that has a file, or none of it. Gives the files written, or nothing while there are
 * conflicts. Whatever is changed while the server works stays unsaved. `onSaved` is given the keys of the work that is.
 */
export async function save(
  workspace: Workspace,
  server: Pick<Connection, 'save'> | undefined,
  onSaved: (keys: readonly string[]) => void,
): Promise<readonly string[] | undefined> {
  for (let tried = 0; tried < TRIES; tried++) {
    if (conflictsOf(workspace).length > 0) return undefined;
    const broken = workspace.settings.size > 0 && workspace.project.brokenData;
    if (broken) throw new Error(`Nothing was saved, since ${broken.file} has errors; mend them first`);
    const { writes, settings, sheets } = planOf(workspace);
    if (!server || writes.length === 0) return [];
    const sent = sheets.map((sheet) => ({ sheet, ...sheet.draft }));
    const keys = [...workspace.work.keys()];
    const { written, sources } = await server.save(workspace.game.name, writes);
    if (written) {
      // The game is as its files give it, without waiting for them to be reloaded.
      const levels: Levels = new Map(
        sent.map(({ base, name, level, isDeleted }) => [base.name, isDeleted ? null : [name, level]]),
      );
      const game = withLevels(workspace.game, levels);
      workspace.game = { ...game, content: withSettings(game.content, settings) };
      for (const setting of settings) workspace.markSaved(setting);
      for (const { sheet, name, level, isDeleted } of sent) {
        const text = sources.files.find(({ scenario }) => scenario === name)?.text ?? null;
        if (!isDeleted) sheet.rebase({ origin: 'file', name, level, text }, sheet.level);
      }
      onSaved(keys);
    }
    workspace.setSources(sources);
    if (written) return written;
  }
  throw new Error('Nothing was saved, since the files keep changing on disk; try again');
}

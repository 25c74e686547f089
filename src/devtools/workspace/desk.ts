import { download } from '../../browser/download.js';
import type { Session } from '../../browser/session.js';
import { ask } from '../kit/dialog.js';
import { button, element, setText } from '../kit/dom.js';
import { connection, type Sources } from '../link-protocol.js';
import { browserStorage } from './browser-storage.js';
import { showChanges } from './list.js';
import { type Copy, conflictsOf, fileOf, planOf, save } from './save.js';
import { Sharing } from './sharing.js';
import type { Sheet } from './sheet.js';
import { Workspace } from './workspace.js';

/** Where a question is asked, and how an outcome is told. */
export interface Place {
  readonly parent: Element;
  notify(message: string | Error): void;
}

const desks = new WeakMap<Session, Desk>();

/** A session's workspace on the page: tied to the browser's storage and the dev server, with the dialogs of saving. */
export class Desk {
  readonly workspace: Workspace;
  readonly sharing: Sharing;
  isSaving = false;

  /** It outlives the tools, which a page may close and open again. */
  static of(session: Session): Desk {
    const desk = desks.get(session) ?? new Desk(session);
    desks.set(session, desk);
    return desk;
  }

  private constructor({ world: { game }, signal }: Session) {
    const workspace = new Workspace(game, connection()?.sources.get(game.name));
    const follow = (sources: Sources): unknown => sources.game === game.name && workspace.setSources(sources);
    this.workspace = workspace;
    this.sharing = new Sharing(workspace, browserStorage(game.name, signal));
    connection()?.fileListeners.add(follow);
    signal.addEventListener('abort', () => connection()?.fileListeners.delete(follow));
    addEventListener('beforeunload', (event) => this.sharing.isUnsafe && event.preventDefault(), { signal });
    this.warnOfLoss(signal);
  }

  /** Saves all unsaved work, asking about files that have changed. What has no file is downloaded. */
  async save({ parent, notify }: Place): Promise<void> {
    if (this.isSaving) return;
    const { workspace, sharing } = this;
    this.isSaving = true;
    try {
      let written: readonly string[] | undefined;
      while (!written) {
        for (const sheet of conflictsOf(workspace)) if (!(await this.resolve(sheet, parent))) return;
        written = await save(workspace, connection(), (keys) => sharing.markSaved(keys));
      }
      const copied = downloadAll(workspace.project.brokenData ? [] : planOf(workspace).copies);
      const lines = [
        written.length > 0 && `Saved ${written.join(', ')}`,
        copied && `There is no file to write some changes to, so they were downloaded as ${copied}`,
      ];
      notify(lines.filter(Boolean).join('\n') || 'Saved: there were no changes');
    } catch (error) {
      const kept = sharing.problem ? 'Your work is still on this page.' : 'Your work is kept in this browser.';
      if (await ask(parent, 'Not saved', [(error as Error).message, kept], ['Download a copy'])) this.download();
    } finally {
      this.isSaving = false;
    }
  }

  async showChanges(place: Place): Promise<void> {
    if (await showChanges(this.workspace, place.parent)) await this.save(place);
  }

  /** Downloads each changed file as Save would write it. */
  private download(): void {
    const { writes, copies } = planOf(this.workspace);
    const files = writes.flatMap(({ file, to = file, text }): Copy[] =>
      text === null ? [] : [[to.slice(to.lastIndexOf('/') + 1), text]],
    );
    downloadAll([...files, ...copies]);
  }

  /** Asks what becomes of a scenario whose file has changed. Gives whether saving can go on. */
  private async resolve(sheet: Sheet, parent: Element): Promise<boolean> {
    const { workspace } = this;
    const source = workspace.project.scenario(sheet.base.name);
    const theirs = workspace.filedAs(sheet.base.name);
    const merged = theirs && !sheet.isDeleted ? sheet.mergedWith(theirs) : undefined;
    const happened = theirs
      ? 'was changed on disk'
      : source
        ? 'was changed on disk, and left with errors,'
        : 'was removed from the disk';
    const body = [
      `${fileOf(workspace, sheet)} ${happened} while you were editing it.`,
      merged ? 'Those changes and yours touch different things, so both can be kept.' : '',
      theirs ? 'If you load the file, Undo still brings your version back.' : '',
    ];
    const choices = [merged && 'Keep both', theirs && 'Load the file', source ? 'Overwrite' : 'Write it again'];
    const choice = await ask(
      parent,
      'The file has changed',
      body,
      choices.filter((one) => one !== undefined),
    );
    if (!choice) return false;
    const level = choice === 'Keep both' ? merged : choice === 'Load the file' ? theirs?.level : undefined;
    workspace.resolve(sheet, level);
    return true;
  }

  /** Shows a warning for as long as there is work that the browser could not store. */
  private warnOfLoss(signal: AbortSignal): void {
    const words = element('span');
    const offer = button({ label: 'Download a copy', onClick: () => this.download() });
    const warning = Object.assign(element('div', 'fg-theme fg-warning', words, offer), { role: 'alert' });
    const update = (): void => {
      const { problem } = this.sharing;
      const cause = problem?.name === 'QuotaExceededError' ? 'its storage is full' : problem?.name;
      setText(words, `This browser cannot keep your changes (${cause}). Save or download them before you leave.`);
      if (!problem || this.workspace.work.size === 0 || signal.aborted) warning.remove();
      else if (!warning.isConnected) document.body.append(warning);
    };
    this.sharing.onSynced = update;
    this.workspace.listeners.add(update);
    signal.addEventListener('abort', update);
  }
}

/** Gives the files' names. */
function downloadAll(copies: readonly Copy[]): string {
  for (const [name, text] of copies) download(name, text);
  return copies.map(([name]) => name).join(', ');
}

import { download } from '../../browser/download.js';
import { ask, askName } from '../kit/dialog.js';
import type { Desk, Place } from '../workspace/desk.js';
import { askToDiscard } from '../workspace/list.js';
import { fileOf } from '../workspace/save.js';
import type { Sheet } from '../workspace/sheet.js';
import type { Editor } from './editor.js';
import { blankLike, holdsCode } from './model/copies.js';
import { freeName } from './model/level.js';

/** What the user does with whole scenarios, with the questions that go with it. */
export class Files {
  private readonly place: Place;

  constructor(
    private readonly editor: Editor,
    private readonly desk: Desk,
    private readonly page: Element,
    private readonly show: (sheet: Sheet) => void,
  ) {
    this.place = { parent: page, notify: editor.notify };
  }

  /** Why the open scenario cannot simply be saved, if it cannot. */
  get caveat(): string {
    const { sheet, workspace } = this.editor;
    const { file = 'a Tiled or LDtk file', isBroken } = workspace.project.scenario(sheet.base.name) ?? {};
    if (holdsCode(sheet.base.level))
      return 'This scenario is in the game’s code and calls components: view and play it here.';
    if (sheet.isLocked) return `This scenario is imported from ${file}: view and play it here, or edit a copy.`;
    if (isBroken) return `${file} has errors, so this is its last good version. Mend it in a text editor.`;
    if (!workspace.project.sources)
      return 'No dev server keeps files for this game, so Save downloads the scenario as JSON.';
    return sheet.base.origin === 'inline'
      ? 'This scenario is in the game’s code, so Save downloads it. A copy gets a file.'
      : '';
  }

  /** Saves the whole workspace. A scenario that has no file is downloaded even if it is unchanged. */
  async save(): Promise<void> {
    const { sheet, workspace, notify } = this.editor;
    const isCopied = !sheet.isDirty && !sheet.isLocked && !fileOf(workspace, sheet);
    if (isCopied) {
      download(`${sheet.name}.json`, sheet.text);
      notify(`Downloaded ${sheet.name}.json`);
    }
    if (!isCopied || workspace.work.size > 0) await this.desk.save(this.place);
  }

  showChanges(): Promise<void> {
    return this.desk.showChanges(this.place);
  }

  create(): Promise<void> {
    const { content, level, preview, workspace } = this.editor;
    const players = preview.items.filter((item) => preview.has(item, 'player') && !holdsCode(level));
    const objects = players.map(({ object: { type, x, y } }) => ({ type, x, y }));
    const blank = blankLike(content, level, objects);
    const use = (name: string): void => this.show(workspace.create(name, blank));
    const note = 'It starts empty, with this scenario’s size, layers, backdrop and player.';
    return askName(this.page, 'New scenario', freeName('level', workspace.names), use, note);
  }

  duplicate(): Promise<void> {
    const { sheet, level, workspace } = this.editor;
    if (holdsCode(level)) throw new Error('A file cannot call components; move them from the legend to the types');
    const use = (name: string): void => this.show(workspace.create(name, level, sheet.layout));
    const note =
      sheet.base.origin === 'imported' ? 'The copy uses the imported tiles, so keep the original’s file.' : '';
    return askName(this.page, 'Duplicate the scenario', freeName(`${sheet.name}-copy`, workspace.names), use, note);
  }

  /** With no other unsaved work, the file is renamed at once. */
  async rename(): Promise<void> {
    const { sheet, workspace } = this.editor;
    if (sheet.base.origin !== 'new' && this.caveat) throw new Error(this.caveat);
    const isAlone = workspace.work.size === 0;
    const use = (name: string): unknown => name === sheet.name || workspace.rename(sheet, name);
    await askName(this.page, 'Rename the scenario', sheet.name, use, 'Links to it follow the new name.');
    if (isAlone && sheet.isDirty) await this.save();
  }

  async delete(): Promise<void> {
    const { sheet, workspace, notify } = this.editor;
    const isNew = sheet.base.origin === 'new';
    if (!isNew && this.caveat) throw new Error(this.caveat);
    if (workspace.names.length === 1) throw new Error('This is the only scenario; make another first');
    const outcome = isNew
      ? `"${sheet.name}" was never saved. Deleting it cannot be undone.`
      : `Save will remove ${fileOf(workspace, sheet)}. Until then, the list of changes can bring it back.`;
    if (!(await ask(this.page, 'Delete the scenario?', [outcome], ['Delete']))) return;
    workspace.delete(sheet);
    if (!isNew) notify(`Deleted "${sheet.name}". Save removes its file.`);
  }

  async revert(): Promise<void> {
    const { sheet, workspace, notify } = this.editor;
    const isNew = sheet.base.origin === 'new';
    if (isNew && !(await askToDiscard(this.page, sheet.name))) return;
    workspace.discard(sheet);
    if (!isNew) notify('Back to what is saved. Undo brings your changes back.');
  }
}

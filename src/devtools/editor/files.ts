import { download } from '../../browser/download.js';
import type { Editor } from './editor.js';
import type { Sheet } from './library.js';
import { blankLike, holdsCode } from './model/copies.js';
import { freeName } from './model/level.js';
import { ask, askName } from './panels/dialog.js';

/** What the user does with whole scenarios, with the questions that go with it. */
export class Files {
  private isSaving = false;

  constructor(
    private readonly editor: Editor,
    private readonly page: Element,
    private readonly show: (sheet: Sheet) => void,
  ) {}

  /** Why the open scenario cannot simply be saved, if it cannot. */
  get caveat(): string {
    const { sheet, library } = this.editor;
    const file = library.fileOf(sheet.name) ?? 'a Tiled or LDtk file';
    if (holdsCode(sheet.base.level))
      return 'This scenario is in the game’s code and calls components: view and play it here.';
    if (sheet.isLocked) return `This scenario is imported from ${file}: view and play it here, or edit a copy.`;
    if (!library.hasServer) return 'No dev server keeps files for this game, so Save downloads the scenario as JSON.';
    return sheet.origin === 'inline'
      ? 'This scenario is in the game’s code, so Save downloads it. A copy gets a file.'
      : '';
  }

  async save(): Promise<void> {
    const { sheet, library } = this.editor;
    if (sheet.isLocked) throw new Error(this.caveat);
    if (!library.hasServer || sheet.origin === 'inline') return this.download();
    if (this.isSaving) return;
    this.isSaving = true;
    try {
      await this.write(sheet);
    } catch (error) {
      const body = [(error as Error).message, 'Your work is still here, and is kept as a draft in this browser.'];
      if (await ask(this.page, 'Not saved', body, ['Download a copy'])) this.download();
    } finally {
      this.isSaving = false;
    }
  }

  create(): Promise<void> {
    const { content, level, preview, library } = this.editor;
    const players = preview.items.filter((item) => preview.has(item, 'player') && !holdsCode(level));
    const objects = players.map(({ object: { type, x, y } }) => ({ type, x, y }));
    const blank = blankLike(content, level, objects);
    const use = async (name: string): Promise<void> => this.show(await library.create(name, blank));
    const note = 'It starts empty, with this scenario’s size, layers, backdrop and player.';
    return askName(this.page, 'New scenario', freeName('level', library.names), use, note);
  }

  duplicate(): Promise<void> {
    const { sheet, level, library } = this.editor;
    if (holdsCode(level)) throw new Error('A file cannot call components; move them from the legend to the types');
    const use = async (name: string): Promise<void> => this.show(await library.create(name, level, sheet.base.text));
    const note = sheet.origin === 'imported' ? 'The copy uses the imported tiles, so keep the original’s file.' : '';
    return askName(this.page, 'Duplicate the scenario', freeName(`${sheet.name}-copy`, library.names), use, note);
  }

  async rename(): Promise<void> {
    const { sheet, library } = this.editor;
    if (sheet.origin !== 'new' && this.caveat) throw new Error(this.caveat);
    if (sheet.origin !== 'new' && sheet.isDirty) {
      const body = ['A scenario is saved before its file is renamed.'];
      if (await ask(this.page, 'Save first?', body, ['Save'])) await this.save();
      if (sheet.isDirty) return;
    }
    const use = async (name: string): Promise<void> => {
      if (name !== sheet.name) await library.rename(sheet, name);
    };
    await askName(this.page, 'Rename the scenario', sheet.name, use, 'Links in saved scenarios follow the new name.');
  }

  async revert(): Promise<void> {
    const { sheet, library } = this.editor;
    const body = [`"${sheet.name}" was never saved. Discarding it cannot be undone.`];
    if (sheet.origin === 'new' && !(await ask(this.page, 'Discard the scenario?', body, ['Discard']))) return;
    await library.revert(sheet);
    if (sheet.origin === 'new') this.show(await library.open(library.names[0] ?? ''));
    else this.editor.notify('Back to what is saved. Undo brings your changes back.');
  }

  private download(): void {
    const { sheet } = this.editor;
    download(`${sheet.name}.json`, sheet.text);
    this.editor.notify(`Downloaded ${sheet.name}.json`);
  }

  private async write(sheet: Sheet): Promise<void> {
    const { library } = this.editor;
    let result = await library.save(sheet);
    while (!result.saved) {
      const { current } = result;
      const file = library.fileOf(sheet.name) ?? `${sheet.name}.json`;
      const merged = current && sheet.mergedWith(current);
      const body = [
        `${file} ${current ? 'was changed' : 'was removed'} on disk while you were editing it.`,
        merged ? 'Those changes and yours touch different things, so both can be kept.' : '',
        current ? 'If you load the file, Undo still brings your version back.' : '',
      ];
      const choices = [
        ...(merged ? ['Keep both'] : []),
        ...(current ? ['Load the file', 'Overwrite'] : ['Write it again']),
      ];
      const choice = await ask(this.page, 'The file has changed', body, choices);
      if (choice === 'Load the file' && current) library.adopt(sheet, current);
      if (!choice || choice === 'Load the file') return;
      if (choice === 'Keep both' && merged) sheet.history.commit(merged);
      library.rebase(sheet, current);
      result = await library.save(sheet);
    }
    this.editor.notify(`Saved ${library.fileOf(sheet.name) ?? sheet.name}`);
  }
}

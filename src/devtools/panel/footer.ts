import { download } from '../../browser/download.js';
import { button, element, setText } from '../dom.js';
import type { Host } from '../host.js';
import { canSave, saveTuning } from '../server-link.js';
import { nestChanges } from '../tuning.js';

/** The count of tuned values, with Reset and Save. */
export function footer(host: Host): { element: HTMLElement; refresh(): void } {
  const { tuning } = host;
  let saving = false;

  async function saveChanges(): Promise<void> {
    if (!canSave(host.game)) {
      const fileName = `${host.game.name}.tuning.json`;
      download(fileName, `${JSON.stringify(nestChanges(tuning.changes), undefined, 2)}\n`);
      host.notify(`There are no files to write to here, so the changes were downloaded as ${fileName}`);
      return;
    }
    saving = true;
    try {
      const files = await tuning.save((changes) => saveTuning(host.game, changes));
      host.notify(`Saved ${files.join(', ')}`);
    } catch (error) {
      host.notify(error as Error);
    } finally {
      saving = false;
    }
  }

  const count = element('span');
  const reset = button({
    label: 'Reset',
    tip: 'Put back the saved values',
    onClick: () => host.attempt(() => tuning.resetAll()),
  });
  const save = button({
    label: 'Save',
    tip: "Write the changes to the game's files",
    primary: true,
    onClick: saveChanges,
  });
  return {
    element: element('div', 'fg-footer', count, reset, save),
    refresh() {
      const { length } = tuning.changes;
      setText(count, length === 0 ? 'No changes' : `${length} unsaved change${length === 1 ? '' : 's'}`);
      reset.disabled = save.disabled = saving || length === 0;
    },
  };
}

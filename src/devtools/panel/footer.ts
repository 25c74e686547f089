import type { Host } from '../host.js';
import { button, element, setText } from '../kit/dom.js';
import { changesOf } from '../workspace/changes.js';

/** The count of unsaved changes, which opens their list, with Reset and Save. */
export function footer(host: Host): { element: HTMLElement; refresh(): void } {
  const { workspace, desk } = host;
  const place = { parent: host.layout.view, notify: host.notify.bind(host) };
  const list = button({ label: '', tip: 'List the changes', onClick: () => desk.showChanges(place) });
  const reset = button({
    label: 'Reset',
    tip: 'Put back the saved values of all that is tuned',
    onClick() {
      for (const { path } of workspace.tuning) workspace.untune(path);
    },
  });
  const save = button({
    label: 'Save',
    tip: "Write the changes to the game's files",
    primary: true,
    onClick: () => desk.save(place),
  });
  list.ariaLabel = list.title;
  /** Counted only when it is shown, since the editor may be making many changes to a large level. */
  let count: number | undefined;
  host.onChange(() => {
    count = undefined;
  });
  return {
    element: element('div', 'fg-footer', list, reset, save),
    refresh() {
      if (host.isCovered) return;
      count ??= changesOf(workspace).length;
      setText(list, count === 0 ? 'No changes' : `${count} unsaved change${count === 1 ? '' : 's'}`);
      reset.disabled = workspace.tuning.length === 0;
      save.disabled = desk.isSaving || count === 0;
    },
  };
}

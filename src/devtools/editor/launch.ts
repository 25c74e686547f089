import type { Host } from '../host.js';
import type { EditorTool } from './api.js';
import type { EditorPage } from './page.js';

const PENCIL = 'M2.5 13.5l.7-3L11 2.7 13.3 5l-7.8 7.8zM9.5 4.2l2.3 2.3';

/** Adds the ways into the scenario editor: a button, F2 and `?edit`. Its code is fetched when one is first used. */
export function addEditor(host: Host, tools: readonly EditorTool[]): void {
  let page: Promise<EditorPage> | undefined;
  let isOpening = false;

  async function open(scenario?: string): Promise<void> {
    if (isOpening) return;
    isOpening = true;
    try {
      page ??= import('./page.js').then(({ EditorPage }) => new EditorPage(host, tools));
      await (await page).open(scenario);
    } catch (error) {
      host.notify(error as Error);
    }
    isOpening = false;
  }

  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'F2' || event.repeat || event.defaultPrevented || !host.session.devices.active) return;
    event.preventDefault();
    open();
  };
  host.addButton({ label: 'Edit', icon: PENCIL, tip: 'Edit this scenario (F2)', onClick: () => open() });
  addEventListener('keydown', onKey, { signal: host.signal });
  const wanted = new URLSearchParams(location.search).get('edit');
  if (wanted !== null) open(wanted);
}

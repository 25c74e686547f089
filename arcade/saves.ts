import { type Session, saveSlots } from 'foxglow/browser';
import { byId, tell } from './page.js';

const SLOT = 'arcade';

/** Save, continue, export and import. They work for any game. */
export function addSaveButtons(session: Session): void {
  const slots = saveSlots(session);
  const file = byId<HTMLInputElement>('file');
  const resume = byId<HTMLButtonElement>('continue');

  async function attempt(action: () => unknown, success: string): Promise<void> {
    try {
      await action();
      tell(success);
    } catch (error) {
      tell(error as Error);
    }
  }

  function save(): void {
    slots.save(SLOT);
    resume.disabled = false;
  }

  try {
    resume.disabled = !slots.list().includes(SLOT);
  } catch {
    // Saving says why there is no storage, if the player tries it.
    resume.disabled = true;
  }
  byId('save').addEventListener('click', () => attempt(save, 'Game saved'));
  resume.addEventListener('click', () => attempt(() => slots.load(SLOT), 'Continued from the save'));
  byId('export').addEventListener('click', () => attempt(slots.exportFile, 'Game exported'));
  byId('import').addEventListener('click', () => file.click());
  file.addEventListener('change', async () => {
    const chosen = file.files?.[0];
    if (chosen) await attempt(() => slots.importFile(chosen), `Continued from ${chosen.name}`);
    file.value = '';
  });
  session.on('stop', () => {
    for (const button of document.querySelectorAll<HTMLButtonElement>('footer button')) button.disabled = true;
  });
}

import { type Session, saveSlots } from 'foxglow/browser';
import { byId, tell } from './page.js';

/** Players' saves are stored under this name, so it must stay. */
const SLOT = 'arcade';

/** Save, continue, export and import, beside whatever slots a game has in its own menus. They work for any game. */
export function addSaveButtons(session: Session): void {
  const slots = saveSlots(session);
  const file = byId<HTMLInputElement>('file');
  const [saving, resume, exporting] = ['save', 'continue', 'export'].map(byId<HTMLButtonElement>);

  async function attempt(action: () => unknown, success: string, failure?: string): Promise<void> {
    try {
      await action();
      tell(success);
    } catch (error) {
      console.warn(error);
      tell(failure ? new Error(failure) : (error as Error));
    }
  }

  /** Why a save does not open is told in the programmer's terms, so that goes only to the console. */
  const open = (name: string, action: () => unknown): Promise<void> =>
    attempt(action, `Continued from ${name}`, `Cannot open ${name}: it is damaged, or is no save of this game`);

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
  saving.addEventListener('click', () => attempt(save, 'Game saved'));
  resume.addEventListener('click', () => open('the save', () => slots.load(SLOT)));
  exporting.addEventListener('click', () => attempt(slots.exportFile, 'Game exported'));
  byId('import').addEventListener('click', () => file.click());
  file.addEventListener('change', async () => {
    const chosen = file.files?.[0];
    if (chosen) await open(chosen.name, () => slots.importFile(chosen));
    file.value = '';
  });
  // A title screen, or a game that is over, is not worth the save that it would replace.
  session.on('frame', ({ scenarioData, outcome }) => {
    saving.disabled = exporting.disabled = scenarioData.menu === true || outcome === 'lost' || outcome === 'quit';
  });
  session.on('stop', () => {
    for (const button of document.querySelectorAll<HTMLButtonElement>('footer button')) button.disabled = true;
  });
}

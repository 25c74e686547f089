import type { SaveData, SaveOptions } from 'foxglow';
import { migrateScreens } from '../common/surroundings.js';

/** Version 1 kept what is said in each speaker's component `speech`, and had no checkpoints. */
function migrate(save: SaveData): void {
  migrateScreens(save, ['title', 'finale']);
  for (const components of Object.values(save.entities)) {
    const { kind, speech, team } = components;
    if (speech) {
      const name = kind.name === 'sign' ? `${save.scenario}Sign` : kind.name;
      components.script = { name, prompt: speech.name ? 'Talk' : 'Look' };
    }
    if (team?.name === 'scenery') delete components.team;
    delete components.speech;
    delete components.conversation;
  }
  // Nothing else would tell the cave that she is dead.
  const items = save.resources.inventory.items as Record<string, number>;
  if (items.eye) save.resources.story = { gone: ['cave/gorgon'] };
}

/** Keeps older saves opening. */
export const saves: SaveOptions = { version: 2, migrate };

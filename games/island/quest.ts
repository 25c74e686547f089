import { defineComponent, Inventory, Lock, text, type World } from 'foxglow';

/** Its energy shows as a bar while the hero is near. */
export const Boss = defineComponent('boss', { name: text() }, { cosmetic: true });

/** The steps of the story in order. */
export const QUEST = [
  'Head north to the wood',
  'Find the key',
  'Unlock the cave',
  'Enter the cave',
  'Defeat the Gorgon',
  'Take her eye',
  'Free the Ember',
] as const;

/** Which step of the `QUEST` the hero is at. It follows from the world, so there is no flag to keep in step. */
export function questStep(world: World): number {
  const { items } = world.resource(Inventory);
  if (world.scenario === 'cave') return items.eye ? 6 : world.query(Boss).first ? 4 : 5;
  if (world.scenario === 'wood') return items.key ? 2 : world.query(Lock).first ? 1 : 3;
  return 0;
}

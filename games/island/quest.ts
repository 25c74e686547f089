import { defineComponent, Inventory, Lock, text, type World } from 'foxglow';

/** Its energy shows as a bar while the hero is near. */
export const Boss = defineComponent('boss', { name: text() }, { cosmetic: true });

/** The steps of the story in order, each with the type of the object that it is about. */
export const QUEST = [
  { task: 'Head north to the wood', about: 'exit' },
  { task: 'Find the key', about: 'chest' },
  { task: 'Unlock the cave', about: 'door' },
  { task: 'Enter the cave', about: 'caveMouth' },
  { task: 'Defeat the Gorgon', about: 'gorgon' },
  { task: 'Take her eye', about: 'gorgonEye' },
  { task: 'Free the Ember', about: 'ember' },
] as const;

/** Which step of the `QUEST` the hero is at. It follows from the world, so there is no flag to keep in step. */
export function questStep(world: World): number {
  const { items } = world.resource(Inventory);
  if (world.scenario === 'cave') return items.eye ? 6 : world.query(Boss).first ? 4 : 5;
  if (world.scenario === 'wood') return items.key ? 2 : world.query(Lock).first ? 1 : 3;
  return 0;
}

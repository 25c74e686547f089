import type { RoomData } from '../../../content/scenario.js';
import { stemOf } from '../../files/read.js';
import type { Entry } from '../entry.js';

/** A level as its project lists it. */
export interface ListedLevel {
  readonly listed: Entry;
  /** The name of its scenario. */
  readonly name: string;
  /** Where it lies. LDtk's `__neighbours` follow from this, as the neighbours of rooms do. */
  placeOf(): RoomData;
}

/** The levels of a linear world have no places of their own, and lie one after the other. */
function placeOf(world: Entry, levels: readonly Entry[], index: number): RoomData {
  const level = levels[index];
  const layout = world.text('worldLayout', 'Free');
  const depth = level.integer('worldDepth', 0);
  const name = [stemOf(world.file), world.text('identifier', ''), depth].filter(Boolean).join(' ');
  const before = (side: string): number => levels.slice(0, index).reduce((sum, other) => sum + other.integer(side), 0);
  if (layout === 'LinearHorizontal') return { x: before('pxWid'), y: 0, world: name };
  if (layout === 'LinearVertical') return { x: 0, y: before('pxHei'), world: name };
  return { x: level.integer('worldX'), y: level.integer('worldY'), world: name };
}

/** The levels of all a project's worlds. One whose name another has too also gets its world's. */
export function levelsOf(project: Entry): ListedLevel[] {
  const worlds = [project, ...project.list('worlds')].map((world) => ({ world, levels: world.list('levels') }));
  const uses = new Map<string, number>();
  for (const listed of worlds.flatMap(({ levels }) => levels))
    uses.set(listed.text('identifier'), (uses.get(listed.text('identifier')) ?? 0) + 1);
  if (uses.size === 0) throw project.error('levels', 'the project has no "levels"; add one in LDtk');
  return worlds.flatMap(({ world, levels }) =>
    levels.map((listed, index) => {
      const identifier = listed.text('identifier');
      const isPlain = uses.get(identifier) === 1 || world === project;
      const name = isPlain ? identifier : `${world.text('identifier')}_${identifier}`;
      return { listed, name, placeOf: () => placeOf(world, levels, index) };
    }),
  );
}

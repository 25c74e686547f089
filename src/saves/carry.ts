import type { PlacedObject } from '../content/scenario.js';
import { own } from '../core/json.js';
import { followTypeChanges } from '../world/edit.js';
import { placeObjects } from '../world/staging/populate.js';
import type { Stage } from '../world/staging/stage.js';
import type { World } from '../world/world.js';
import { loadSaveData } from './load.js';
import { describeWorld } from './save.js';

/**
 * Moves a running game's state into a world of its reloaded code and content. What the new game lacks is dropped,
 * and living entities follow their changed types and the scenario's changed objects. Gives false, and moves nothing,
 * if the scenario itself is gone.
 */
export function carryState(from: World, to: World): boolean {
  if (from.scenario !== '' && !own(to.content.scenarios, from.scenario)) return false;
  loadSaveData(to, describeWorld(from), true);
  followTypeChanges(to, from.content.types, true);
  for (const [id] of lacking(from.stage, to.stage)) to.despawn(to.find(id));
  placeObjects(
    to,
    lacking(to.stage, from.stage).map(([, object]) => object),
  );
  return true;
}

/** A stage's objects, with their ids, that another lacks or has in another form. */
function lacking(stage: Stage, other: Stage): [id: string, object: PlacedObject][] {
  const known = new Map(Array.from(other.ids, ([object, id]) => [id, formOf(object)]));
  return [...stage.ids].filter(([object, id]) => known.get(id) !== formOf(object)).map(([object, id]) => [id, object]);
}

/** All that decides what an object spawns as, whatever the order in which it is written. */
function formOf({ type, x, y, ...rest }: PlacedObject): string {
  const components = Object.entries(rest).filter(([, values]) => typeof values === 'object');
  return JSON.stringify([
    type,
    x,
    y,
    components.map(([name, values]) => [name, Object.entries(values as object).sort()]).sort(),
  ]);
}

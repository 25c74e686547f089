import type { Content } from '../../content/content.js';
import type { ParamSettings } from '../../core/params.js';
import { setContent } from '../../world/edit.js';
import { ObjectTypes } from '../../world/staging/object-types.js';
import type { World } from '../../world/world.js';

/** All that the panel can change about a world apart from its state. */
export interface Tuning {
  readonly params: ParamSettings;
  readonly content: Content;
  readonly enabled: readonly boolean[];
}

export function tuningOf(world: World): Tuning {
  const enabled = world.schedule.tasks.map((task) => task.enabled);
  return { params: { ...world.parameters.overrides }, content: world.content, enabled };
}

/** Gives a world the tuning of another of the same game, and leaves its entities alone. */
export function adoptTuning(world: World, { params, content, enabled }: Tuning): void {
  const { overrides } = world.parameters;
  for (const system in overrides) delete overrides[system];
  Object.assign(overrides, params);
  if (content.types !== world.content.types) world.types = new ObjectTypes(world.entities, content.types);
  setContent(world, content);
  for (const [index, task] of world.schedule.tasks.entries()) task.enabled = enabled[index];
}

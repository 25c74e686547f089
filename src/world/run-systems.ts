import { DEVELOPING } from '../core/developing.js';
import { systemError } from '../core/time/schedule.js';
import type { Frame } from '../render/frame.js';
import type { System } from './definition/system.js';
import type { World } from './world.js';

/** Runs a system's `setup` on its clock, and lists what that returns among the world's tasks or drawings. */
export function setUpSystem(world: World, system: System): void {
  const { schedule } = world;
  const { name } = system;
  const clock = schedule.clock(system.clock ?? 'play');
  schedule.current = clock;
  try {
    const run = system.setup(world, world.parameters.values[name]);
    if (DEVELOPING && typeof run !== 'function')
      throw new Error('setup must return the function that runs on each tick or frame');
    if (system.kind === 'drawing') world.drawings.push({ name, clock, run, enabled: true });
    else schedule.tasks.push({ name, clock, run: run as () => void, enabled: true });
  } catch (cause) {
    throw systemError(name, 'in its setup', cause);
  } finally {
    schedule.current = undefined;
  }
}

/** The same function, to run later on the clock of the system that is being set up now. */
export function onPresentClock({ schedule }: World, run: () => void): () => void {
  const clock = schedule.current;
  return () => {
    schedule.current = clock;
    try {
      run();
    } finally {
      schedule.current = undefined;
    }
  };
}

/** Runs the drawing systems in their order, each at the time of its own clock. */
export function runDrawings({ schedule, drawings }: World, frame: Frame): void {
  for (const { name, clock, run, enabled } of drawings) {
    schedule.drawing = true;
    schedule.runs++;
    schedule.viewFrom(clock);
    try {
      if (enabled) schedule.around ? schedule.around(name, run.bind(undefined, frame)) : run(frame);
    } catch (cause) {
      throw systemError(name, `on tick ${schedule.tick}`, cause);
    } finally {
      schedule.drawing = false;
      schedule.viewFrom(undefined);
    }
  }
}

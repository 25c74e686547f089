import type { Edit } from './edit.js';

/** A tool that follows a world, such as a recorder. */
export interface Watcher {
  /** Called as `world.step` begins, however many ticks it runs, while the world is still as its caller left it. */
  beforeSteps?(): void;
  /** Called once the tick's input is in `world.inputs.now`, before any system runs. */
  beforeTick?(): void;
  /** Called when the systems have run, before any change of scenario. */
  afterSystems?(): void;
  afterTick?(): void;
  /** Called as `world.step` hands the world back to its caller. */
  afterSteps?(): void;
  /** Called after a snapshot was restored or a save loaded. */
  restored?(): void;
  /** Called after a match took back its latest ticks, to play them again. */
  rolledBack?(): void;
  /** Called after a parameter was set or an edit applied. */
  edited?(edit: Edit): void;
}

import type { Game } from '../../world/definition/game.js';
import type { System } from '../../world/definition/system.js';
import type { World } from '../../world/world.js';
import type { Tuned } from './sheet.js';
import { type Levels, tryOn } from './worlds.js';

/** How the game that a session plays differs from its files. It is plain data, so a worker can be given it. */
export interface Variation {
  readonly levels: Levels;
  readonly tuning: readonly Tuned[];
  /** The systems that are switched off. */
  readonly off: readonly string[];
}

/** The game of the files with a variation, in which systems that are switched off do nothing. */
export function variedGame(files: Game, { levels, tuning, off }: Variation): Game {
  const { game, content } = tryOn(files, levels, tuning);
  const idle = (system: System): System => ({
    ...system,
    setup(world: World, params: never) {
      system.setup(world, params);
      return () => {};
    },
  });
  return {
    ...game,
    content,
    systems: game.systems.map((system) => (off.includes(system.name) ? idle(system) : system)),
  };
}

import type { Content } from '../content/content.js';
import type { Legend, ScenarioData } from '../content/scenario.js';
import type { ParamSettings } from '../core/params.js';
import { addSystems, flattenSystems } from '../world/definition/compose.js';
import { defineGame, type Game } from '../world/definition/game.js';
import type { Systems } from '../world/definition/system.js';
import { createWorld, type World } from '../world/world.js';

/** What a test's world holds. */
export interface TestWorldOptions {
  /** The systems under test, which bring their `needs`. Default: the game's. */
  readonly systems?: Systems;
  /** Lends its content, components and settings, so that the legend can name its object types. */
  readonly game?: Game;
  /** The level, drawn in characters. `#` is a solid tile unless a legend says otherwise. */
  readonly rows?: readonly string[];
  /** What the characters of `rows` stand for, beside the game's legend. */
  readonly legend?: Legend;
  /** The rest of the level, such as `ground` or `objects`. */
  readonly scenario?: ScenarioData;
  /** Sections in place of the game's own. */
  readonly content?: Content;
  /** Values for the systems' parameters. */
  readonly params?: ParamSettings;
  /** Default 1. */
  readonly seed?: number;
}

/** A needed system is left out where the list has its own of that name. */
function withAllNeeded(systems: Systems): Systems {
  const listed = flattenSystems(systems);
  const names = listed.map(({ name }) => name);
  const needed = new Set(listed.flatMap(({ needs = [] }) => flattenSystems(needs)));
  return addSystems(listed, ...[...needed].filter(({ name }) => !names.includes(name)));
}

/** A world with only the systems under test, in a scenario named `test`. */
export function testWorld(options: TestWorldOptions): World {
  const { game = defineGame({ name: 'test', systems: [] }), rows, params, seed } = options;
  const content = { ...game.content, ...options.content };
  const wall = content.legend?.['#'] ?? { solid: true, colour: 5 };
  const legend = { '#': wall, ...options.scenario?.legend, ...options.legend };
  const known = createWorld({ ...game, content: {}, start: undefined });
  const tested = defineGame({
    ...game,
    systems: options.systems ? withAllNeeded(options.systems) : game.systems,
    params: {},
    components: Array.from(known.entities.tables.values(), (table) => table.component),
    content: { ...content, scenarios: { ...content.scenarios, test: { rows, ...options.scenario, legend } } },
  });
  // The game's own parameters may name systems that the test leaves out, which a world passes over.
  return createWorld({ ...tested, params: game.params }, { scenario: 'test', params, seed });
}

import { Id } from '../../components/identity.js';
import { scriptConditionsOf } from '../../minds/scripts/conditions.js';
import { stepsOf } from '../../minds/scripts/vocabulary.js';
import { vocabularyOf } from '../../minds/vocabulary.js';
import { flattenSystems } from '../../world/definition/compose.js';
import { declaredParams } from '../../world/definition/game.js';
import type { System } from '../../world/definition/system.js';
import { inlineParts } from '../../world/staging/object-types.js';
import { emptyContent } from '../content/draft.js';
import type { Knowledge } from '../content/knowledge.js';
import type { Evaluated, Evaluator } from './evaluator.js';
import { runByOwnSystems } from './own-systems.js';

/** What a game's code declares, and the content modules that it imports. */
export interface Learned extends Knowledge {
  readonly specifiers: readonly string[];
}

/** One that has some of its needs was added with them, and the others were replaced on purpose. */
function lackingIn(systems: readonly System[]): Knowledge['lacking'] {
  const present = systems.map(({ name }) => name);
  const needs = systems.map(({ name, needs = [] }) => [name, flattenSystems(needs).map((one) => one.name)] as const);
  return Object.fromEntries(
    needs.filter(([, names]) => names.length > 0 && !names.some((one) => present.includes(one))),
  );
}

/** Runs a game's systems' `setup` in a world with no content, to see what they declare. */
export function knowledgeOf(evaluated: Evaluated, file: string): Knowledge {
  const { game, createWorld } = evaluated;
  const components = [...game.components, ...inlineParts(game.content).map((part) => part.component)];
  const world = createWorld({ ...game, components, content: {}, start: undefined });
  const tables = [...world.entities.tables.values()].filter(
    (table) => table !== world.entities.alive && table.component.name !== Id.name,
  );
  const resources = [...world.resources.entries.values()];
  const steps = stepsOf(game);
  return {
    file,
    name: game.name,
    start: game.start,
    capacity: game.capacity,
    components: Object.fromEntries(tables.map(({ component }) => [component.name, component.fields])),
    runByOwnSystems: runByOwnSystems(
      evaluated,
      tables.map(({ component }) => component.name),
    ),
    resources: Object.fromEntries(resources.map(({ resource }) => [resource.name, resource.initial])),
    params: declaredParams(game.systems),
    lacking: lackingIn(game.systems),
    vocabulary: vocabularyOf(game),
    events: Object.fromEntries(world.schedule.queues.map(({ type }) => [type.name, type.fields])),
    story: steps && { steps, conditions: scriptConditionsOf(game) },
    inline: game.content,
  };
}

/** Runs a game's module with empty content. */
export function learnGame(evaluator: Evaluator, file: string): Promise<Learned> {
  const specifiers = new Set<string>();
  const contentOf = (specifier: string): ReturnType<typeof emptyContent> => {
    specifiers.add(specifier);
    return emptyContent();
  };
  return evaluator.evaluate(file, contentOf, (made) => ({ ...knowledgeOf(made, file), specifiers: [...specifiers] }));
}

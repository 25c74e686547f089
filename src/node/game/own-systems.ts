import type { Evaluated } from './evaluator.js';

/**
 * Those of these components that a system of the game's own may run. A system can reach for one on any tick, so its
 * `setup` does not tell. But the game's code must then use its import, which is compiled to `….Link`, or declare
 * it, as `…('link'`.
 */
export function runByOwnSystems(
  { game, modules = [], framework = {} }: Evaluated,
  components: readonly string[],
): string[] {
  const standard = Object.values(framework).flatMap((exported) => (exported.setup ? exported.name : []));
  if (game.systems.every(({ name }) => standard.includes(name))) return [];
  const words = new Set(modules.flatMap(({ code }) => code.match(/(?<=\.)[A-Z]\w*|(?<=\(\s*["'])\w+/g) ?? []));
  return components.filter((name) => words.has(name) || words.has(name.charAt(0).toUpperCase() + name.slice(1)));
}

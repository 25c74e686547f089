import type { Content } from '../../../content/content.js';
import { scenarioData } from '../../../world/definition/game.js';

const known = new WeakMap<object, ReadonlySet<string>>();

/** The ids of the objects that a scenario lists, and of those in its legend. */
export function idsIn(content: Content, scenario: string): ReadonlySet<string> {
  const data = scenarioData(content, scenario);
  let ids = known.get(data);
  if (!ids) {
    const entries = [...(data.objects ?? []), ...Object.values({ ...content.legend, ...data.legend })];
    ids = new Set(entries.flatMap((entry) => (typeof entry === 'object' && 'id' in entry && entry.id) || []));
    known.set(data, ids);
  }
  return ids;
}

import { isPlain } from '../../core/json.js';
import type { World } from '../world.js';

/** Forgets the texts that no store holds. A system may keep the number of a name in the content, so those stay. */
export function sweepTexts({ entities, content }: World): void {
  const needed = new Set<unknown>();
  for (const { columns, end } of entities.tables.values()) {
    for (const { field, data } of columns) if (field.kind === 'text') for (let e = 1; e < end; e++) needed.add(data[e]);
  }
  const addNames = (tree: unknown): void => {
    if (!isPlain(tree) || Array.isArray(tree)) return;
    for (const [name, branch] of Object.entries(tree)) {
      needed.add(name);
      addNames(branch);
    }
  };
  addNames(content);
  entities.names.sweep((id, text) => needed.has(id) || needed.has(text));
}

import type { World } from '../../world/world.js';
import type { Host } from '../host.js';
import type { Form } from '../kit/form.js';
import { spaced } from './page.js';

const LONGEST_TEXT = 200;

/** The keys of each resource that is not cosmetic, by its name. */
export function resourceKeys(world: World): [name: string, keys: string[]][] {
  return [...world.resources.entries]
    .filter(([, { resource }]) => !resource.cosmetic)
    .map(([name, { value }]) => [name, Object.keys(value)]);
}

/** Always text, since a key of a resource may change its type, and a control cannot. */
function describe(value: unknown): string {
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  return (typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).slice(0, LONGEST_TEXT);
}

/** A folder for each resource, which shows its values as they change. */
export function addResources(host: Host, form: Form, expanded: boolean): void {
  const resources = resourceKeys(host.world);
  if (resources.length > 0) form.note('Resources', 'heading');
  for (const [name, keys] of resources) {
    const value = () => host.world.resources.entries.get(name)?.value as Record<string, unknown> | undefined;
    form.folder(form.root, name, `resource ${name}`, expanded, (folder) => {
      for (const key of keys) {
        form.add(folder, { label: spaced(key), name: `${name}.${key}`, get: () => describe(value()?.[key]) });
      }
    });
  }
}

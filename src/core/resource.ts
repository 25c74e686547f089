import { DEVELOPING } from './developing.js';
import { type Copies, copyJson, type JsonObject, overwriteJson } from './json.js';

/** A singleton of a world, such as the score. */
export interface Resource<T extends object = object> {
  /** What scenarios and saves call it. It is unique in a game. */
  readonly name: string;
  /** Each world starts with a copy. */
  readonly initial: T;
  /** Whether it keeps its value when the scenario changes. */
  readonly persistent: boolean;
  /** Whether the hash leaves it out. */
  readonly cosmetic: boolean;
  /** @internal Marks a part of the profile, and brings the code that opens one. */
  readonly profile?: {
    readonly version?: number;
    migrate?(value: Record<string, unknown>, fromVersion: number): void;
    open(world: object, text: string | undefined): void;
  };
}

/** How a resource behaves. */
export interface ResourceOptions {
  /** Keeps its value when the scenario changes. */
  readonly persistent?: boolean;
  /** Affects only looks, so the hash leaves it out. */
  readonly cosmetic?: boolean;
}

/** Declares a resource: an object of plain JSON data. Keep entities in `entity()` fields, not here. */
/* @__NO_SIDE_EFFECTS__ */
export function defineResource<T extends object>(
  name: string,
  initial: T,
  { persistent = false, cosmetic = false }: ResourceOptions = {},
): Resource<T> {
  if (DEVELOPING && (typeof initial !== 'object' || Array.isArray(copyJson(initial)))) {
    throw new Error(`The resource "${name}" must start as an object; put its value in one, as in { value: … }`);
  }
  return { name, initial, persistent, cosmetic };
}

/** A resource with a value. */
export interface ResourceEntry {
  readonly resource: Resource;
  readonly value: object;
}

/** One world's resources. Each value keeps its identity for the life of the world, since systems hold it. */
export class Resources {
  readonly entries = new Map<string, ResourceEntry>();
  /** The current scenario's starting values, by resource name. */
  starting: Readonly<Record<string, JsonObject>> = {};
  /** Whether the world has begun, and so has taken in its profile. */
  hasBegun = false;

  get<T extends object>(resource: Resource<T>): T {
    let entry = this.entries.get(resource.name);
    if (!entry) {
      if (DEVELOPING && resource.profile && this.hasBegun) {
        throw new Error(
          `Fetch the profile "${resource.name}" in a system's setup, or list it in the game's "resources"`,
        );
      }
      entry = { resource, value: copyJson(this.startOf(resource)) };
      this.entries.set(resource.name, entry);
    } else if (entry.resource !== resource) {
      throw new Error(`Two resources are named "${resource.name}"; rename one, yours if the other is Foxglow's`);
    }
    return entry.value as T;
  }

  /** Puts resources back to their starting values, but for the profile. */
  reset(keepPersistent: boolean): void {
    const reused = new Set<object>();
    for (const { resource, value } of this.entries.values()) {
      if (resource.profile || (keepPersistent && resource.persistent)) continue;
      overwriteJson(value, this.startOf(resource), undefined, reused);
    }
  }

  snapshot(): ResourceEntry[] {
    const copies: Copies = new Map();
    return [...this.entries.values()].map(({ resource, value }) => ({ resource, value: copyJson(value, copies) }));
  }

  /** A resource that the snapshot lacks had not been used yet, and goes back to its start. */
  restore(saved: readonly ResourceEntry[]): void {
    const copies: Copies = new Map();
    for (const { resource, value } of saved) copies.set(value, this.get(resource));
    const reused = new Set(copies.values());
    for (const { resource, value } of saved) overwriteJson(this.get(resource), value, copies, reused);
    if (saved.length === this.entries.size) return;
    for (const { resource, value } of this.entries.values()) {
      if (!saved.some((entry) => entry.resource === resource))
        overwriteJson(value, this.startOf(resource), undefined, reused);
    }
  }

  /** The value that the resource has when the current scenario begins afresh. */
  startOf(resource: Resource): object {
    return { ...resource.initial, ...this.starting[resource.name] };
  }
}

import { own } from '../core/json.js';
import type { ParamSettings, ParamValue } from '../core/params.js';
import { applyEdit, type Edit, partsAsData } from '../world/edit.js';
import type { World } from '../world/world.js';

/** A place in the content: `['params', 'gravity', 'strength']` or `['types', 'bat', 'walk', 'speed']`. */
export type Path = readonly (string | number)[];

/** A tuned value, and where in the content it belongs. */
export interface Change {
  readonly path: Path;
  readonly value: ParamValue;
}

interface Pending extends Change {
  /** What the files held when it was tuned. */
  readonly was: ParamValue | undefined;
  /** The scenario whose own value of a parameter it replaces, if any. */
  readonly scenario?: string;
}

const keyOf = (path: Path): string => JSON.stringify(path);

/** A value of `null` takes the edits of that place back. */
function editFor(path: Path, value: ParamValue | null): Edit {
  return path[0] === 'params'
    ? { kind: 'param', name: `${path[1]}.${path[2]}`, value }
    : { kind: 'content', path, value };
}

/** A value in the content. A type's field may be inherited, or be the component's default. */
function valueIn(world: World, path: Path): ParamValue | undefined {
  const { content, types } = world;
  if (path[0] !== 'types') {
    return path.reduce<unknown>(
      (tree, key) => own(tree as Record<string, unknown>, String(key)),
      content,
    ) as ParamValue;
  }
  const [, type, component, field] = path as string[];
  if (!own(content.types, type)) return undefined;
  const values = own(partsAsData(types.partsOf(type)), component);
  return values && (values[field] ?? world.entities.tables.get(component)?.component.fields[field]?.default);
}

/** The changes in the shape of a content file, with a list's indices as keys. */
export function nestChanges(changes: readonly Change[]): object {
  const root = { version: 1 };
  for (const { path, value } of changes) {
    let node: Record<string, unknown> = root;
    for (const key of path.slice(0, -1)) {
      node[key] ??= Object.create(null);
      node = node[key] as typeof node;
    }
    node[path[path.length - 1]] = value;
  }
  return root;
}

/** The values that differ from the game's files, because they were tuned and not yet saved. */
export class Tuning {
  /** The parameters that the game was started with. */
  readonly options: ParamSettings;
  private readonly pending = new Map<string, Pending>();
  /** Values that were saved since the game's content was loaded. */
  private readonly saved = new Map<string, Pending>();

  constructor(private readonly session: { readonly world: World }) {
    this.options = structuredClone(session.world.parameters.overrides);
  }

  /** What a save must write. A parameter that a scenario sets for itself goes to that scenario. */
  get changes(): Change[] {
    return [...this.pending.values()].map(({ path, value, scenario }) => ({
      path: scenario === undefined ? path : ['scenarios', scenario, ...path],
      value,
    }));
  }

  get(path: Path, world = this.session.world): ParamValue | undefined {
    return path[0] === 'params' ? world.params[path[1]]?.[path[2]] : valueIn(world, path);
  }

  /** Whether the value at the path, or any below it, is tuned. */
  isChanged(path: Path): boolean {
    for (const change of this.pending.values()) if (path.every((key, at) => key === change.path[at])) return true;
    return false;
  }

  /** Throws, and changes nothing, if the world refuses the value. */
  set(path: Path, value: ParamValue): void {
    const { world } = this.session;
    const key = keyOf(path);
    if (value === this.pending.get(key)?.was) this.reset(path);
    if (value === this.get(path)) return;
    const was = this.pending.get(key)?.was ?? this.get(path);
    applyEdit(world, editFor(path, value));
    const isOwn = path[0] === 'params' && world.scenarioData.params?.[path[1]]?.[path[2]] !== undefined;
    this.pending.set(key, { path, value, was, scenario: isOwn ? world.scenario : undefined });
  }

  reset(path: Path): void {
    const key = keyOf(path);
    if (!this.pending.delete(key)) return;
    const option = path[0] === 'params' ? this.options[path[1]]?.[path[2]] : undefined;
    applyEdit(this.session.world, editFor(path, this.saved.get(key)?.value ?? option ?? null));
  }

  resetAll(): void {
    for (const { path } of [...this.pending.values()]) this.reset(path);
  }

  /** Runs `write` on the changes. If it succeeds they count as saved, except those tuned further meanwhile. */
  async save<T>(write: (changes: Change[]) => Promise<T>): Promise<T> {
    const written = [...this.pending];
    const result = await write(this.changes);
    for (const [key, change] of written) {
      const now = this.pending.get(key);
      if (now === change) this.pending.delete(key);
      else if (now) this.pending.set(key, { ...now, was: change.value });
      if (now) this.saved.set(key, change);
    }
    return result;
  }

  /**
   * Tunes a new world as the present one is. Where the new game's files hold another value than
   * before, or none, the files win.
   */
  applyTo(world: World): void {
    const former = this.session.world;
    if (world.game !== former.game) this.saved.clear();
    for (const { path, value } of this.saved.values()) applyEdit(world, editFor(path, value));
    for (const [key, { path, value, was }] of this.pending) {
      const filed = this.get(path, world);
      const isRewritten = world.game !== former.game && world.scenario === former.scenario && filed !== was;
      try {
        if (filed === undefined || filed === value || isRewritten) this.pending.delete(key);
        else applyEdit(world, editFor(path, value));
      } catch {
        this.pending.delete(key);
      }
    }
    const tasks = [...world.schedule.tasks, ...world.drawings];
    for (const { name, enabled } of [...former.schedule.tasks, ...former.drawings]) {
      if (!enabled && tasks.some((task) => task.name === name)) applyEdit(world, { kind: 'system', name, enabled });
    }
  }
}

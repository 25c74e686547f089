import v8 from 'node:v8';
import type { Snapshot } from '../../world/state/snapshot.js';
import type { World } from '../../world/world.js';

/** A snapshot that can cross between threads: its components, resources and events go by their names. */
export type Parcel = Uint8Array;

type State = Snapshot['state'];

/** A state in which each declaration is replaced by what `change` gives for it. */
function redeclared(state: State, change: (kind: 'component' | 'resource' | 'event', was: unknown) => unknown): State {
  const { entities, resources, events } = state;
  const tables = entities.tables.map((table) => ({ ...table, component: change('component', table.component) }));
  return {
    ...state,
    entities: { ...entities, tables },
    resources: resources.map((entry) => ({ ...entry, resource: change('resource', entry.resource) })),
    events: events.map((queue) => ({ ...queue, type: change('event', queue.type) })),
  } as State;
}

export function pack({ tick, state }: Snapshot): Parcel {
  return v8.serialize({ tick, state: redeclared(state, (_, declaration) => (declaration as { name: string }).name) });
}

/** Nothing if the parcel names something that is first used in play, and that this world has not met yet. */
export function unpack({ entities, resources, schedule }: World, parcel: Parcel): Snapshot | undefined {
  const { tick, state } = v8.deserialize(parcel) as Snapshot;
  const declarations = {
    component: (name: string) => entities.tables.get(name)?.component,
    resource: (name: string) => resources.entries.get(name)?.resource,
    event: (name: string) => schedule.queuesByName.get(name)?.type,
  };
  let isKnown = true;
  const unpacked = redeclared(state, (kind, name) => {
    const declaration = declarations[kind](name as string);
    isKnown &&= declaration !== undefined;
    return declaration;
  });
  return isKnown ? { tick, state: unpacked } : undefined;
}

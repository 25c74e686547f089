import { checkValues } from '../core/entities/component.js';
import { own } from '../core/json.js';
import type { ParamValue } from '../core/params.js';
import { explained } from '../core/suggest.js';
import type { EventType } from '../core/time/event.js';
import type { SaveData } from '../world/state/save-data.js';
import type { World } from '../world/world.js';

// What a save may hold for a field. Writing and loading ask the same, so that whatever is written opens.

type Owner = Pick<EventType, 'name' | 'fields'>;

export function checkComponentValue(world: World, component: Owner, key: string, value: ParamValue): void {
  const field = own(component.fields, key);
  // A float can become NaN in play, though no code may set it so.
  if (Number.isNaN(value) && field?.kind[0] === 'f') return;
  checkValues(component, { [key]: value ?? null });
  if (field?.of === 'sprites' && value !== '' && !own(world.content.sprites, String(value))) {
    throw new Error(`there is no sprite "${value}"`);
  }
}

export function checkEventValue(type: Owner, key: string, value: ParamValue): void {
  // An event that is filled in after `emit` is a plain object, which holds any number as it is given.
  if (typeof value === 'number' && typeof own(type.fields, key)?.default === 'number') return;
  checkValues(type, { [key]: value ?? null });
}

/** Throws at the first value of an entity or an event that a load would refuse. */
export function checkSavedValues(world: World, { entities, events }: SaveData): void {
  for (const [id, components] of Object.entries(entities)) {
    explained(`entity ${id}`, () => {
      for (const [name, values] of Object.entries(components)) {
        const component = world.entities.tables.get(name)?.component as Owner;
        for (const key in values) checkComponentValue(world, component, key, values[key]);
      }
    });
  }
  for (const { type, values } of events) {
    const owner = world.schedule.queuesByName.get(type)?.type as Owner;
    explained('an event', () => {
      for (const key in values) checkEventValue(owner, key, values[key]);
    });
  }
}

import { type Entry, isRecord } from '../entry.js';
import type { Point, Property } from '../levels/properties.js';

/**
 * The fields of an entity or a level that have a value. `stepTo` gives the way from the entity to a cell, in
 * pixels, and `scenarioOf` the scenario of another entity.
 */
export function fieldsOf(
  owner: Entry,
  stepTo?: (cell: Entry) => Point,
  scenarioOf?: ReadonlyMap<unknown, string>,
): Property[] {
  return owner.list('fieldInstances').flatMap((field): Property[] => {
    const raw = field.get('__value');
    if (raw === undefined || raw === '' || (Array.isArray(raw) && raw.length === 0)) return [];
    const base = { name: field.text('__identifier'), file: field.file, at: () => field.place('__value') };
    if (typeof raw !== 'object') return [{ ...base, value: raw as number | boolean | string }];
    const items: unknown[] = [raw].flat();
    if (stepTo && items.every((item) => isRecord(item) && 'cx' in item)) {
      const cells = Array.isArray(raw) ? field.list('__value') : [field.child('__value')];
      return [{ ...base, value: { route: [[0, 0], ...cells.map(stepTo)] } }];
    }
    const [first] = items;
    if (items.length === 1 && isRecord(first) && typeof first.entityIid === 'string')
      return [{ ...base, value: { object: first.entityIid, scenario: scenarioOf?.get(first.entityIid) } }];
    return [items.every((item) => typeof item !== 'object') ? { ...base, value: items.join(' ') } : base];
  });
}

import { didYouMean } from '../../files/problem.js';
import type { Draft, DraftScenario } from '../draft.js';
import { toColour, toNumber } from '../entry.js';
import { findName, flagOf, ignore, type Property, wrongValue } from './properties.js';
import type { Vocabulary } from './vocabulary.js';

const fields = ['title', 'next', 'music', 'menu', 'ground', 'ambient', 'background'];

type Groups = Record<string, Record<string, number | boolean | string>>;

/** A copy of `groups` with one value set. */
function setIn(groups: object | undefined, group: string, key: string, value: number | boolean | string): Groups {
  return { ...groups, [group]: { ...(groups as Groups | undefined)?.[group], [key]: value } };
}

/** Sets a scenario's fields, parameters and resources from a property of its map or level. */
export function applySetting(
  draft: Draft,
  game: Vocabulary,
  name: string,
  scenario: DraftScenario,
  property: Property,
): void {
  const { value } = property;
  const field = findName(property.name, fields);
  const param = findName(property.name, game.params)?.split('.');
  const resource = /^resources[._]([^._]+)[._]([^.]+)$/i.exec(property.name)?.slice(1);
  const setOrigin = (...path: string[]): void => draft.setOrigin(['scenarios', name, ...path], property.at);
  if (!field && !param && !resource) {
    const hint = didYouMean(property.name, [...fields, ...game.params]);
    ignore(draft, property, `a scenario takes ${fields.join(', ')}, parameters and resources${hint}`);
    return;
  }
  if (typeof value === 'object' || value === undefined) throw wrongValue(property, 'text, a number, or true or false');

  const colour = field === 'background' && String(value).startsWith('#') ? toColour(value) : undefined;
  if (field) setOrigin(field);
  if (colour !== undefined) draft.backgrounds.set(scenario, colour & 0xffffff);
  else if (field === 'menu') scenario.menu = flagOf(property);
  else if (field === 'title' || field === 'music') scenario[field] = String(value);
  // A property of the kind "file" names the next map by its path.
  else if (field === 'next') scenario.next = String(value).replace(/^(?:.*[\\/])?(.*)\.(tmx|tmj|json)$/i, '$1');
  else if (field === 'ground' || field === 'ambient' || field === 'background') {
    scenario[field] = toNumber(value);
    if (!Number.isFinite(scenario[field])) throw wrongValue(property, 'a number');
    if (field === 'background') draft.backgrounds.delete(scenario);
  } else if (param) {
    scenario.params = setIn(scenario.params, param[0], param[1], value);
    setOrigin('params', ...param);
  } else if (resource) {
    scenario.resources = setIn(scenario.resources, resource[0], resource[1], value);
    setOrigin('resources', ...resource);
  }
}

import type { ScenarioData } from '../../../content/scenario.js';
import { own } from '../../../core/json.js';
import { type ParamSettings, paramProblem } from '../../../core/params.js';
import type { JsonPath } from '../../files/json.js';
import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import { mendFor, mendUnknown, showValue } from '../report.js';
import type { Context } from './context.js';

export function checkParams({ game, report }: Context, path: JsonPath, params: ParamSettings | undefined): void {
  for (const [system, values] of game ? entriesOf(params) : []) {
    const declared = own(game?.params, system);
    if (!declared) {
      const mend = mendFor(system, Object.keys(game?.params ?? {}), 'add it to the game');
      report.error([...path, system], `there is no system ${quote(system)}${mend}`, 'key');
      continue;
    }
    for (const [param, value] of entriesOf(values)) {
      const at = [...path, system, param];
      if (!own(declared, param)) {
        const mend = mendFor(param, Object.keys(declared));
        report.error(at, `${quote(system)} has no parameter ${quote(param)}${mend}`, 'key');
        continue;
      }
      const problem = paramProblem({ [system]: declared }, system, param, value);
      if (problem) report.error(at, problem);
    }
  }
}

function kindOf(value: unknown): string {
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value === 'number') return Number.isFinite(value) ? 'a number' : 'infinite';
  return typeof value === 'string' ? 'text in quotes' : 'true or false';
}

export function checkResources({ game, report }: Context, path: JsonPath, resources: ScenarioData['resources']): void {
  for (const [name, values] of game ? entriesOf(resources) : []) {
    const initial = own(game?.resources, name) as Readonly<Record<string, unknown>> | undefined;
    if (!initial) {
      const mend = mendUnknown(name, Object.keys(game?.resources ?? {}), 'resources');
      report.error([...path, name], `there is no resource ${quote(name)}${mend}`, 'key');
      continue;
    }
    const keys = Object.keys(initial);
    // A resource that starts empty is a record, with keys of the game's choice.
    for (const [key, value] of keys.length > 0 ? entriesOf(values) : []) {
      const at = [...path, name, key];
      const example = own(initial, key);
      if (!keys.includes(key))
        report.error(at, `${quote(name)} has no field ${quote(key)}${mendFor(key, keys)}`, 'key');
      else if (example !== null && example !== undefined && kindOf(example) !== kindOf(value)) {
        report.error(at, `${name}.${key} must be ${kindOf(example)}, not ${showValue(value)}`);
      }
    }
  }
}

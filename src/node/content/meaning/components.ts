import { limitProblem } from '../../../content/field-limits.js';
import { pathPoints } from '../../../content/path-points.js';
import type { ComponentValues } from '../../../content/scenario.js';
import { type Field, fieldProblem } from '../../../core/entities/field.js';
import { own } from '../../../core/json.js';
import type { JsonPath } from '../../files/json.js';
import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import { mendFor, mendUnknown, showValue } from '../report.js';
import type { Context } from './context.js';
import { idsIn } from './object-ids.js';

/** Whose components are checked. */
export interface Holder {
  readonly path: JsonPath;
  /** What it gives itself: components, and perhaps other keys. */
  readonly data: object;
  /** Its components' values, inherited ones included. */
  readonly all: ComponentValues;
  /** For a placed object, the ids that its entity fields may name; `any` for one that several scenarios share. */
  readonly ids?: ReadonlySet<string> | 'any';
}

/** The system that brings each standard component which a game may lack. */
const OPTIONAL_SYSTEMS: Readonly<Record<string, string>> = {
  airJump: 'airJump',
  attached: 'attachments',
  climb: 'ladders',
  crate: 'crates',
  crouch: 'crouch',
  dash: 'dash',
  gate: 'switches',
  lifetime: 'timers',
  link: 'links',
  lock: 'locks',
  menuItem: 'menu',
  mind: 'automaton',
  noises: 'noises',
  path: 'paths',
  script: 'scripts',
  stompable: 'stomp',
  swim: 'swimming',
  switch: 'switches',
  timer: 'timers',
  tween: 'tweens',
  wallJump: 'wallJump',
  weapon: 'weapons',
};

/** Like `mind`, these are read by other systems too, so a game may know them and yet do nothing with them. */
const SHARED = ['lifetime', 'link', 'weapon'];

/** The components among the keys of a type or an object. */
export function componentsOf(data: object): [string, ComponentValues[string]][] {
  return Object.entries(data).filter(([, values]) => typeof values === 'object');
}

/** Values on top of inherited ones. */
export function inherit(base: ComponentValues, data: object): ComponentValues {
  const merged = componentsOf(data).map(([name, values]) => [name, { ...own(base, name), ...values }]);
  return { ...base, ...Object.fromEntries(merged) };
}

function checkField(context: Context, { ids }: Holder, path: JsonPath, field: Field, value: unknown): void {
  const { report } = context;
  const name = path.slice(-2).join('.');
  if (field.kind === 'entity') {
    if (value === '' || value === 0) return;
    if (!ids) report.error(path, `${name} refers to an object; set it on an object that a scenario places`);
    else if (typeof value !== 'string') report.error(path, `${name} must be an object's "id", not ${showValue(value)}`);
    else if (ids !== 'any' && !ids.has(value) && !report.isFull) {
      report.error(path, `no object here has the id ${quote(value)}${mendFor(value, [...ids], 'give one that "id"')}`);
    }
    return;
  }
  const problem = fieldProblem(field, typeof value === 'string' && field.kind !== 'text' ? value.slice(0, 200) : value);
  const excess = limitProblem(name, value);
  if (problem) report.error(path, `${name} ${problem}`);
  else if (excess) report.error(path, excess);
  else if (typeof value === 'number') {
    if (field.kind === 'f32' && !Number.isFinite(Math.fround(value))) {
      report.error(path, `${name} is too large for a 32-bit float; use a smaller number`);
    }
  } else if (typeof value !== 'string') return;
  else if (field.of === 'path') {
    try {
      pathPoints(value);
    } catch (error) {
      report.error(path, (error as Error).message);
    }
  } else if (field.of === 'statuses' || path.at(-2) === 'statuses') context.referToStatuses(path, value);
  else if (field.of === 'tweens') for (const tween of value.split(/[\s,]+/)) context.refer(path, tween, 'tweens');
  else if (field.of) context.refer(path, value, field.of);
}

/** Checks fields of the standard components whose meaning depends on another field. */
function checkTogether(context: Context, { path, data, all }: Holder): void {
  const { report, content } = context;
  const given = data as Partial<ComponentValues>;
  const image = all.sprite?.image;
  /** The first of these fields that the holder sets itself. What it only inherits was checked there. */
  const setHere = (...names: string[]): JsonPath | undefined =>
    names
      .map((name) => name.split('.'))
      .filter(([component, field]) => given[component]?.[field] !== undefined)
      .map((steps) => [...path, ...steps])[0];

  const frameAt = setHere('sprite.frame', 'sprite.image');
  if (frameAt) context.checkFrame(frameAt, image, all.sprite?.frame);

  const animationAt = setHere('sprite.animation', 'sprite.image');
  const missing = animationAt && context.animationProblem(image, all.sprite?.animation);
  if (missing) report.error(animationAt, missing);

  const mindAt = setHere('mind.automaton', 'sprite.image');
  const automaton = mindAt && own(content.automata, String(all.mind?.automaton));
  for (const [state, { animation }] of entriesOf(automaton?.states)) {
    const problem = context.animationProblem(image, animation);
    if (problem && mindAt) report.warn(mindAt, `for the state ${quote(state)}, ${problem}`);
  }

  const linkAt = setHere('link.at', 'link.to');
  const { to, at } = all.link ?? {};
  if (linkAt && at && typeof at === 'string' && own(content.scenarios, String(to)) && !report.isFull) {
    const ids = idsIn(content, String(to));
    const missingId = `no object in ${quote(String(to))} has the id ${quote(at)}`;
    if (!ids.has(at)) report.error(linkAt, missingId + mendFor(at, [...ids], 'give one there that "id"'));
  }
}

/** Checks the components of a type or an object against those that the game knows. */
export function checkComponents(context: Context, holder: Holder): void {
  const { game, report } = context;
  if (!game || report.isFull) return;
  for (const [component, values] of componentsOf(holder.data)) {
    const path = [...holder.path, component];
    const fields = own(game.components, component);
    const system = own(OPTIONAL_SYSTEMS, component);
    const addSystem = system && `; add the system "${system}" to the game's systems`;
    const isIdle =
      component === 'mind' ? !game.vocabulary : SHARED.includes(component) && !own(game.params, system ?? '');
    if (fields && isIdle && !game.runByOwnSystems.includes(component))
      report.warn(path, `nothing runs ${quote(component)}${addSystem}`, 'key');
    if (!fields) {
      const mend = addSystem || mendUnknown(component, Object.keys(game.components), 'components');
      report.error(path, `there is no component ${quote(component)}${mend}`, 'key');
      continue;
    }
    for (const [key, value] of entriesOf(values)) {
      const field = own(fields, key);
      if (field) checkField(context, holder, [...path, key], field, value);
      else {
        const settable = Object.keys(fields).filter((name) => !fields[name].runtime);
        report.error([...path, key], `${quote(component)} has no field ${quote(key)}${mendFor(key, settable)}`, 'key');
      }
    }
  }
  checkTogether(context, holder);
}

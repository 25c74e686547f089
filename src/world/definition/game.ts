import type { Content } from '../../content/content.js';
import type { ScenarioData } from '../../content/scenario.js';
import { DEVELOPING } from '../../core/developing.js';
import type { AnyComponent } from '../../core/entities/component.js';
import { own } from '../../core/json.js';
import { checkParam, checkParams, type ParamSettings, type Tunables } from '../../core/params.js';
import type { Resource } from '../../core/resource.js';
import { unknown } from '../../core/suggest.js';
import type { EventType } from '../../core/time/event.js';
import type { SaveOptions } from '../state/save-data.js';
import { type Actions, DEFAULT_ACTIONS } from './actions.js';
import { checkControls } from './check-controls.js';
import { flattenSystems } from './compose.js';
import type { SolverHints } from './solver-hints.js';
import type { System, Systems } from './system.js';

/** What `defineGame` takes. Only `name` and `systems` are needed. */
export interface GameDefinition {
  /** Saves and replays carry it, and open only in a game of the same name. */
  readonly name: string;
  /** They run in this order. */
  readonly systems: Systems;
  /** Inline, or imported from `virtual:foxglow/content`. Default: none. */
  readonly content?: Content;
  /** The scenario that a new world begins in. Default: the first. */
  readonly start?: string;
  /** The most entities alive at once, up to 4,194,304. Default 4,096. */
  readonly capacity?: number;
  /** Ticks each second. Default 60. */
  readonly tickRate?: number;
  /** In logical pixels. Default 320 by 180. */
  readonly screen?: { readonly width: number; readonly height: number };
  /** Controls by action, beside or in place of the standard ones and the systems'. */
  readonly actions?: Actions;
  /** Values for the systems' parameters, in place of their declared ones. */
  readonly params?: ParamSettings;
  /** Components that no system touches in its `setup`, for content and saves to name. */
  readonly components?: readonly AnyComponent[];
  /** Likewise resources. */
  readonly resources?: readonly Resource[];
  /** Likewise events. */
  readonly events?: readonly EventType[];
  /** The version of its saves, and how older ones are brought up to it. */
  readonly saves?: SaveOptions;
  /** What the solver and the explorer cannot work out for themselves. */
  readonly solver?: SolverHints;
}

/** A game: systems and content. It holds no state, so any number of worlds can run it at once. */
export interface Game extends Required<Omit<GameDefinition, 'start'>> {
  readonly systems: readonly System[];
  /** The scenario that a new world begins in, if it is not the first. */
  readonly start?: string;
}

const MAX_CAPACITY = 0x400000;

/** Declares a game. To vary one, spread it: `defineGame({ ...game, systems })`. */
export function defineGame(definition: GameDefinition): Game {
  const { capacity = 4096, tickRate = 60, screen = { width: 320, height: 180 }, params = {} } = definition;
  const { content = {}, components = [], resources = [], events = [], saves = {}, solver = {} } = definition;
  const systems = flattenSystems(definition.systems);
  const actions: Actions = Object.assign(
    {},
    DEFAULT_ACTIONS,
    ...systems.map((system) => system.actions),
    definition.actions,
  );
  const settings = { capacity, tickRate, screen, params, actions, saves, solver };
  const game = {
    name: definition.name,
    start: definition.start,
    systems,
    content,
    components,
    resources,
    events,
    ...settings,
  };
  if (DEVELOPING) checkGame(game);
  return game;
}

function checkGame({ capacity, tickRate, systems, params, actions }: Game): void {
  if (!Number.isInteger(capacity) || capacity < 1 || capacity > MAX_CAPACITY) {
    throw new Error(`capacity must be a whole number from 1 to ${MAX_CAPACITY}, not ${capacity}`);
  }
  if (!(tickRate >= 1 && tickRate <= 1000)) throw new Error(`tickRate must be from 1 to 1000, not ${tickRate}`);
  const repeated = systems.find(({ name }, index) => systems.findIndex((other) => other.name === name) < index);
  if (repeated) throw new Error(`Two systems are named "${repeated.name}"; remove or rename one of them`);
  const declared = declaredParams(systems);
  for (const system in declared) {
    for (const [param, rule] of Object.entries(declared[system])) {
      if (rule?.value === undefined) throw new Error(`Declare ${system}.${param} with tunable(value, { min, max })`);
      checkParam(declared, system, param, rule.value);
    }
  }
  checkParams(declared, params);
  checkControls(actions);
}

/** Each system's declared parameters, by its name. */
export function declaredParams(systems: readonly System[]): Record<string, Tunables> {
  return Object.fromEntries(systems.map((system) => [system.name, system.params ?? {}]));
}

/** Whether each clock begins paused, by its name. The first is `play`. */
export function declaredClocks(systems: readonly System[]): Map<string, boolean> {
  const clocks = new Map([
    ['play', false],
    ['ui', false],
  ]);
  for (const { clock = 'play', startsPaused = false } of systems) clocks.set(clock, clocks.get(clock) || startsPaused);
  return clocks;
}

/** A scenario by name, in its full form. The empty name is the empty scenario of a game that has none. */
export function scenarioData(content: Content, name: string): ScenarioData {
  const scenario = own(content.scenarios, name);
  if (!scenario) return name === '' ? {} : unknown('scenario', name, Object.keys(content.scenarios ?? {}));
  return Array.isArray(scenario) ? { rows: scenario } : (scenario as ScenarioData);
}

/** The scenarios that are not menus: first those that `next` leads through from the start, then the rest. */
export function playableScenarios({ content, start }: Game): string[] {
  const all = Object.keys(content.scenarios ?? {});
  const chain = new Set<string>();
  let name: string | undefined = start ?? all[0];
  for (; name !== undefined && !chain.has(name); name = scenarioData(content, name).next) chain.add(name);
  return [...new Set([...chain, ...all])].filter((scenario) => !scenarioData(content, scenario).menu);
}

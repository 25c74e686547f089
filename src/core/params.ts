import { DEVELOPING } from './developing.js';
import { own } from './json.js';
import { show, suggest } from './suggest.js';

/** What a parameter can hold. */
export type ParamValue = number | boolean | string;

/** Values by system name and then by parameter name: `{ gravity: { strength: 900 } }`. */
export type ParamSettings = Readonly<Record<string, Readonly<Record<string, ParamValue>>>>;

/** A parameter's range, and how the panel shows it. */
export interface TunableOptions {
  /** Values outside `min` and `max` are refused. */
  readonly min?: number;
  readonly max?: number;
  /** The range of the slider, if the useful values are few among those allowed. */
  readonly slider?: readonly [min: number, max: number];
  /** The slider's step. */
  readonly step?: number;
  /** Shown beside its value, such as `px/s`. */
  readonly unit?: string;
  /** One line for the tooltip. */
  readonly doc?: string;
}

/** A declared parameter. */
export interface Tunable<T extends ParamValue = ParamValue> extends TunableOptions {
  /** Its default. */
  readonly value: T;
  /** For a text: the values that it may have. */
  readonly options?: readonly string[];
}

/** A system's declared parameters. */
export type Tunables = Readonly<Record<string, Tunable>>;

/** The live values of declared parameters. Read them on each tick: they change while the game runs. */
export type Params<P extends Tunables> = { readonly [K in keyof P]: P[K]['value'] };

/** Declares a parameter: a number, a switch, or one of a few names. That gives its type, control and validation. */
export function tunable(value: number, options?: TunableOptions): Tunable<number>;
export function tunable(value: boolean, options?: Pick<TunableOptions, 'doc'>): Tunable<boolean>;
export function tunable<const Name extends string>(
  value: NoInfer<Name>,
  options: { readonly options: readonly Name[]; readonly doc?: string },
): Tunable<Name>;
/* @__NO_SIDE_EFFECTS__ */
export function tunable(value: ParamValue, options: TunableOptions = {}): Tunable {
  return { ...options, value };
}

/** The system and the parameter in a full name such as `gravity.strength`. */
export function splitParamName(name: string): [system: string, param: string] {
  const dot = name.lastIndexOf('.');
  if (DEVELOPING && dot < 0)
    throw new Error(`A parameter is named as system.parameter, such as gravity.strength, not "${name}"`);
  return [name.slice(0, dot), name.slice(dot + 1)];
}

/** Why a system's parameter cannot be set to the value, or nothing if it can. */
export function paramProblem(
  declared: Readonly<Record<string, Tunables>>,
  system: string,
  param: string,
  value: unknown,
): string | undefined {
  const tunables = own(declared, system);
  if (!tunables) return `There is no system "${system}"${suggest(system, Object.keys(declared))}`;
  const rule = own(tunables, param);
  if (!rule) return `"${system}" has no parameter "${param}"${suggest(param, Object.keys(tunables))}`;
  const { min = -Infinity, max = Infinity, options } = rule;
  const mustBe = (wanted: string): string => `${system}.${param} must be ${wanted}, not ${show(value)}`;
  if (options) return options.includes(value as string) ? undefined : mustBe(`one of ${options.join(', ')}`);
  if (typeof rule.value === 'boolean') return typeof value === 'boolean' ? undefined : mustBe('true or false');
  if (typeof value !== 'number' || !Number.isFinite(value)) return mustBe('a number');
  return value < min || value > max ? mustBe(`from ${min} to ${max}`) : undefined;
}

/** Throws unless a system's parameter can be set to the value. */
export function checkParam(
  declared: Readonly<Record<string, Tunables>>,
  system: string,
  param: string,
  value: unknown,
): void {
  const problem = paramProblem(declared, system, param, value);
  if (problem) throw new Error(problem);
}

/** Throws unless all the settings suit these declarations. */
export function checkParams(declared: Readonly<Record<string, Tunables>>, settings: ParamSettings): void {
  for (const system in settings) {
    for (const param in settings[system]) checkParam(declared, system, param, settings[system][param]);
  }
}

/** One world's parameter values, built from layers of settings in which the later wins. */
export class Parameters {
  /** Each system holds its own object here, so values are written in place. */
  readonly values: Record<string, Record<string, ParamValue>> = {};
  /** The top layer: the world's options, then whatever was set while it ran. */
  readonly overrides: Record<string, Record<string, ParamValue>> = {};

  #layers: readonly (ParamSettings | undefined)[] = [];

  constructor(readonly declared: Readonly<Record<string, Tunables>>) {
    for (const system in declared) this.values[system] = {};
  }

  /** `null` drops the override. */
  override(system: string, param: string, value: ParamValue | null): void {
    if (value !== null) this.#write(system, param, value);
    const { [param]: _former, ...others } = own(this.overrides, system) ?? {};
    this.overrides[system] = value === null ? others : { ...others, [param]: value };
    if (value === null) this.rebuild(this.#layers);
  }

  /** Recomputes every value from the declarations, these layers and the overrides. */
  rebuild(layers: readonly (ParamSettings | undefined)[]): void {
    this.#layers = layers;
    for (const [system, tunables] of Object.entries(this.declared)) {
      for (const param in tunables) this.values[system][param] = tunables[param].value;
    }
    for (const layer of [...layers, this.overrides]) {
      for (const system in layer) {
        // A game's tuned content also serves tests that run only a few of its systems.
        if (!own(this.declared, system)) continue;
        for (const param in layer[system]) this.#write(system, param, layer[system][param]);
      }
    }
  }

  #write(system: string, param: string, value: ParamValue): void {
    if (DEVELOPING) checkParam(this.declared, system, param, value);
    this.values[system][param] = value;
  }
}

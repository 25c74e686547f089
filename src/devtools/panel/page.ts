import type { ParamValue } from '../../core/params.js';
import type { ControlShape } from '../control.js';
import type { Host } from '../host.js';
import { getIn, type Path } from '../json/tree.js';
import type { Form, Section } from '../kit/form.js';
import { checkLimits } from '../overlays/shapes.js';
import { tuneWorld, valueIn } from '../workspace/worlds.js';

/** One tab of the panel. */
export interface Page {
  readonly title: string;
  /** The page is built anew whenever this gives something else than before, and whenever the game does. */
  subject?(): unknown;
  build(form: Form): void;
  /** Called when its controls are taken away. */
  leave?(): void;
}

/** `jumpBuffer` as `jump buffer`. */
export function spaced(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** Whether the value at a place of the content, or any below it, is tuned and not yet saved. */
export const isTuned = ({ workspace }: Host, place: Path): boolean =>
  workspace.tuning.some(({ path }) => place.every((key, depth) => key === path[depth]));

/** A control for a value that Save writes to the game's files. */
export function addTuned(
  host: Host,
  form: Form,
  section: Section,
  path: Path,
  label: string,
  shape: ControlShape,
): void {
  const { workspace } = host;
  /** A parameter that the scenario sets for itself is tuned there. */
  const place = (): Path => {
    const own = ['scenarios', host.world.scenario, ...path];
    return path[0] === 'params' && getIn(host.world.content, own) !== undefined ? own : path;
  };
  const tune = (value: ParamValue): void => {
    const was = valueIn(host.world, place()) ?? value;
    if (path[0] === 'types') checkLimits(path.slice(2).join('.'), value);
    tuneWorld(host.world, place(), value);
    workspace.tune(place(), value, was);
  };
  form.add(section, {
    ...shape,
    label,
    name: path.slice(1).join('.'),
    get: () => (path[0] === 'params' ? host.world.params[path[1]]?.[path[2]] : valueIn(host.world, path)) ?? 0,
    set: (value) => host.attempt(() => tune(value)),
    isChanged: () => isTuned(host, place()),
    reset: () => workspace.untune(place()),
  });
}

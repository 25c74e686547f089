import type { ControlShape } from '../control.js';
import type { Form, Section } from '../form.js';
import type { Host } from '../host.js';
import type { Path } from '../tuning.js';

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

/** A control for a value that Save writes to the game's files. */
export function addTuned(
  host: Host,
  form: Form,
  section: Section,
  path: Path,
  label: string,
  shape: ControlShape,
): void {
  const { tuning } = host;
  form.add(section, {
    ...shape,
    label,
    name: path.slice(1).join('.'),
    get: () => tuning.get(path) ?? 0,
    set: (value) => host.attempt(() => tuning.set(path, value)),
    isChanged: () => tuning.isChanged(path),
    reset: () => host.attempt(() => tuning.reset(path)),
  });
}

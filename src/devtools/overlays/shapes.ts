import type { Content } from '../../content/content.js';
import { limitProblem } from '../../content/field-limits.js';
import type { Field } from '../../core/entities/field.js';
import type { Tunable } from '../../core/params.js';
import type { ControlShape } from '../control.js';

/** A slider's ends for a number that declares none: from 0 to a round number a few times as large. */
export function guessRange(value: number, min?: number, max?: number): [number, number] {
  const reach = Math.max(1, Number((Math.abs(value) * 3).toPrecision(1)));
  return [min ?? Math.min(value < 0 ? -reach : 0, (max ?? Infinity) - reach), max ?? Math.max(min ?? 0, 0) + reach];
}

/** Throws if a field, such as `box.width`, is given a value that no content file may hold. */
export function checkLimits(name: string, value: unknown): void {
  const problem = limitProblem(name, value);
  if (problem) throw new Error(problem);
}

/** The control for a declared parameter. */
export function shapeOfParam({ value, min, max, slider, step, unit, doc, options }: Tunable): ControlShape {
  const range = typeof value === 'number' ? (slider ?? guessRange(value, min, max)) : undefined;
  return { range, step, unit, doc, options };
}

/** The control for a component's field. One that names content gets a list of what the content has. */
export function shapeOfField(field: Field, content: Content): ControlShape {
  const { kind, min, max, unit, doc, of } = field;
  // Statuses are held several to a field.
  const names = of && of !== 'path' && of !== 'statuses' ? ['', ...Object.keys(content[of] ?? {})] : undefined;
  return {
    range: min !== undefined && max !== undefined ? [min, max] : undefined,
    step: kind === 'f32' || kind === 'f64' ? undefined : 1,
    options: field.options ?? names,
    unit,
    doc,
  };
}

import { DEVELOPING } from '../core/developing.js';
import { clamp } from '../core/math.js';
import type { ParamValue } from '../core/params.js';
import type { World } from '../world/world.js';
import type { Widget, WidgetValue } from './menu-data.js';

/** A move of a value: by some steps, or for a slider without steps, to a share of its range. */
export interface WidgetAdjustment {
  /** How many steps up, or down if negative. */
  readonly steps?: number;
  /** From 0 at the slider's `min` to 1 at its `max`. */
  readonly share?: number;
}

export const targetOf = (widget: Widget): WidgetValue | undefined =>
  widget.toggle ?? widget.slider ?? widget.choice ?? widget.entry;

/** The object and key at which a value is kept. */
export function placeOf(world: World, target: WidgetValue): [Record<string, ParamValue>, string] {
  const [holder, key] =
    typeof target === 'string' ? [world.page.options, target] : [world.resource(target[0]), target[1]];
  if (DEVELOPING && !(key in holder))
    throw new Error(`A widget names the value "${key}"; use one of ${Object.keys(holder).join(', ')}`);
  return [holder as Record<string, ParamValue>, key];
}

/** Each choice's value and label. */
export function choicesOf({ choices = [] }: Widget): [string, string][] {
  return Array.isArray(choices) ? choices.map((choice) => [choice, choice]) : Object.entries(choices);
}

/** What a toggle, slider or choice makes of its value. */
export function adjusted(widget: Widget, value: ParamValue, { steps = 0, share = 0 }: WidgetAdjustment): ParamValue {
  if (widget.toggle) return !value;
  if (widget.choice) {
    const values = choicesOf(widget).map(([choice]) => choice);
    return values.at((Math.max(0, values.indexOf(value as string)) + steps) % values.length) ?? value;
  }
  const { min = 0, max = 1, step = (max - min) / 10 } = widget;
  const notch = Math.round((steps ? (value as number) - min : share * (max - min)) / step) + steps;
  // Three steps of 0.1 should be 0.3, to the last bit.
  return clamp(Math.round((min + notch * step) * 1e9) / 1e9, min, max);
}

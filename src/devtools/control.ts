import type { BindingApi, ContainerApi } from '@tweakpane/core';
import type { ParamValue } from '../core/params.js';
import { element, ICONS, icon } from './kit/dom.js';

/** What kind of control a value gets, beyond what its type says. */
export interface ControlShape {
  /** The slider's ends. They widen to hold the value, and any number can be typed. */
  readonly range?: readonly [min: number, max: number];
  readonly step?: number;
  /** Makes it a list. */
  readonly options?: readonly string[];
  readonly unit?: string;
  readonly doc?: string;
  readonly readonly?: boolean;
}

export interface ControlOptions extends ControlShape {
  readonly label: string;
  /** The full name, such as `gravity.strength`, for the tooltip and `data-name`. Default: the label. */
  readonly name?: string;
  get(): ParamValue;
  /** May refuse: the control then shows what `get` gives. `last` is false during a drag. */
  set?(value: ParamValue, last: boolean): void;
  /** While it gives true, the control is marked and offers `reset`. */
  isChanged?(): boolean;
  reset?(): void;
}

/** At most 6 significant digits, which hides the noise of a 32-bit float, and all digits of a whole number. */
function formatNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
}

/** The number that was typed, with a point or a decimal comma; NaN for any other text, and for 1,000, which has two meanings. */
export function parseNumber(typed: string): number {
  const text = typed.trim().replace('−', '-');
  return text === '' || /^[-+]?[1-9]\d{0,2},\d{3}$/.test(text) ? NaN : Number(text.replace(',', '.'));
}

/** The declared step, or else a power of ten near a hundredth of the range. */
function stepOf({ range, step }: ControlShape): number {
  return step ?? (range ? 10 ** Math.floor(Math.log10((range[1] - range[0] || 1) / 50)) : 0.01);
}

/** Rounds a dragged value, so that files get 0.35 and not 0.3482758. */
function roundDragged(value: number, shape: ControlShape): number {
  const step = stepOf(shape);
  const [min, max] = shape.range ?? [-Infinity, Infinity];
  return Math.max(min, Math.min(max, Number((Math.round(value / step) * step).toPrecision(12))));
}

/** One row of a Tweakpane pane. Tweakpane clamps and writes back what it shows, so it is bound to a copy. */
export class Control {
  private readonly copy: { value: ParamValue };
  private binding: BindingApi;
  private range: ControlShape['range'];
  private refreshing = false;

  constructor(
    private readonly parent: ContainerApi,
    private readonly options: ControlOptions,
    private readonly refuse: (problem: Error) => void,
  ) {
    this.copy = { value: options.get() };
    this.range = options.range;
    this.binding = this.bind();
    this.refresh();
  }

  get element(): HTMLElement {
    return this.binding.element;
  }

  /** Shows the present value, unless the user is typing in its place. */
  refresh(): void {
    const { copy, options } = this;
    const value = options.get();
    const focus = document.activeElement;
    const isTyping = focus instanceof HTMLInputElement && focus.type === 'text' && this.element.contains(focus);
    if (!Object.is(value, copy.value) && !isTyping) this.show(value);
    this.element.classList.toggle('fg-changed', options.isChanged?.() ?? false);
  }

  private show(value: ParamValue): void {
    const { binding, range, options } = this;
    const outside = typeof value === 'number' && range && (value < range[0] || value > range[1]);
    this.copy.value = value;
    this.refreshing = true;
    if (outside || options.options?.includes(value as string) === false) {
      this.binding = this.bind(this.parent.children.indexOf(binding));
      binding.dispose();
    } else binding.refresh();
    this.refreshing = false;
  }

  private bind(index?: number): BindingApi {
    const { copy, options } = this;
    const { label, name = label, unit, doc } = options;
    const { value } = copy;
    const params: Record<string, unknown> = { label, index, disabled: options.readonly || !options.set };
    if (options.options) {
      const names = new Set([...options.options, String(value)]);
      params.options = [...names].map((option) => ({ text: option || '(none)', value: option }));
    } else if (typeof value === 'number') {
      if (this.range && Number.isFinite(value)) {
        this.range = [Math.min(this.range[0], value), Math.max(this.range[1], value)];
        [params.min, params.max] = this.range;
      }
      params.format = formatNumber;
      params.keyScale = this.range ? stepOf(options) : 1;
      if (!this.range) params.pointerScale = options.step ? options.step / 4 : 0.5;
    } else if (typeof value === 'string') params.view = 'text';

    const binding = this.parent.addBinding(copy, 'value', params);
    binding.on('change', ({ value: given, last }) => {
      if (this.refreshing) return;
      this.commit(
        typeof given === 'number' ? roundDragged(given, { step: stepOf(options), range: this.range }) : given,
        last,
      );
    });
    const row = binding.element;
    const caption = row.firstElementChild as HTMLElement;
    row.dataset.name = name;
    caption.title = [unit ? `${name} (${unit})` : name, doc].filter(Boolean).join('\n');
    if (unit) caption.append(element('small', '', unit));
    for (const input of row.querySelectorAll('input, select')) input.ariaLabel = name;
    if (options.reset) caption.after(this.undoButton(name));
    if (typeof value === 'number') row.addEventListener('change', this.onTyped, true);
    row.addEventListener('keydown', ({ key, target }) => {
      // Leaving the field commits it, and gives the keys back to the game.
      if (!(target instanceof HTMLInputElement) || (key !== 'Enter' && key !== 'Escape')) return;
      if (key === 'Escape') target.value = typeof copy.value === 'number' ? formatNumber(copy.value) : `${copy.value}`;
      target.blur();
    });
    return binding;
  }

  /** A typed number is taken as it is, past the slider's ends and between its steps. */
  private readonly onTyped = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const value = parseNumber(input.value);
    event.stopPropagation();
    if (Number.isFinite(value)) this.commit(value, true);
    else this.refuse(new Error(`"${input.value}" is not a number; write one such as 0.3 or 1000`));
    input.value = formatNumber(this.options.get() as number);
  };

  private commit(value: ParamValue, last: boolean): void {
    const { options } = this;
    options.set?.(value, last);
    // Tweakpane is still in the middle of its own update.
    queueMicrotask(() => {
      if (!this.element.isConnected) return;
      this.show(options.get());
      this.refresh();
    });
  }

  private undoButton(name: string): HTMLElement {
    const undo = element('button', 'fg-undo', icon(ICONS.restart));
    undo.title = undo.ariaLabel = `Reset ${name}`;
    undo.addEventListener('click', () => {
      this.options.reset?.();
      this.refresh();
    });
    return undo;
  }
}

import { type OpenMenu, OpenMenus, Picked } from '../components/interface/widgets.js';
import { Sound } from '../components/sound/sound.js';
import { DEVELOPING } from '../core/developing.js';
import { own } from '../core/json.js';
import { clamp } from '../core/math.js';
import type { ParamValue } from '../core/params.js';
import { unknown } from '../core/suggest.js';
import type { PageHost } from '../world/page-service.js';
import { perWorld } from '../world/per-world.js';
import type { World } from '../world/world.js';
import { itemsOf, layOut, type MenuMetrics, type MenuView } from './layout.js';
import type { MenuData, Widget } from './menu-data.js';
import { serveOptions } from './page/options.js';
import { OptionAdjusted, ResetControls } from './page/requests.js';
import { serveTyping } from './page/typing.js';
import { serveWheel } from './page/wheel.js';
import { promptOf } from './prompts.js';
import { adjusted, placeOf, targetOf, type WidgetAdjustment } from './values.js';

/** An open menu with what declares it. `prompted` is the widget whose question, letters or prompt it is. */
interface Level {
  readonly open: OpenMenu;
  readonly data: MenuData;
  readonly name: string;
  readonly root: MenuData;
  readonly prompted?: Widget;
}

const HOLD = 'menu';

/** One world's menus: what they are, and the means to work them. All that changes is in `OpenMenus`. */
export class Menus {
  readonly #world: World;
  readonly #declared = new Map<string, MenuData>();
  readonly #stack: OpenMenu[];

  /** @internal */
  constructor(world: World) {
    this.#world = world;
    this.#stack = world.resource(OpenMenus).stack;
    for (const event of [Picked, Sound, OptionAdjusted, ResetControls]) world.events<Record<never, never>>(event);
    world.services.add(serveMenus);
  }

  /** Declares a menu, in place of any of that name. Call it in `setup`. */
  define(name: string, menu: MenuData): void {
    this.#declared.set(name, menu);
    this.#useResources(menu);
  }

  /** Whether there is a menu of this name. */
  has(name: string): boolean {
    return this.#declared.has(name);
  }

  /** Whether this menu is open, even under others; without a name, whether any is. */
  isOpen(name?: string): boolean {
    return name === undefined ? this.#stack.length > 0 : this.#stack.some((open) => open.name === name);
  }

  /** Opens a menu on top of the others. */
  open(name: string): void {
    if (DEVELOPING && !own(this.#world.params, 'widgets')) {
      throw new Error(`Nothing would work the menu "${name}"; give addSystems the system widgets, or pauseMenu`);
    }
    this.#push(name, this.#named(name), false);
  }

  /** Closes the menu on top. */
  back(): void {
    this.#keep(this.#stack.length - 1);
  }

  /** Closes the menu on top and all that led to it; or this menu, if it is open, and all above it. */
  close(name?: string): void {
    const index = this.#stack.findLastIndex((open) => (name === undefined ? !open.nested : open.name === name));
    if (index >= 0) this.#keep(index);
  }

  /** The menu on top, laid out; nothing if none is open. */
  view(): MenuView | undefined {
    const level = this.#levels().at(-1);
    if (!level) return undefined;
    const { open, data, name, root } = level;
    const layout = layOut(this.#world, data, this.#world.params.widgets as unknown as MenuMetrics);
    return {
      ...layout,
      name,
      nested: open.nested,
      // Items may have gone since.
      selected: Math.max(0, Math.min(open.selected, layout.items.length - 1)),
      top: clamp(open.top, 0, layout.allRows - layout.rows),
      cancels: data.cancels ?? true,
      pauses: root.pauses ?? true,
      style: { ...root.style, ...data.style },
    };
  }

  /** Selects an item of the menu on top, and scrolls it into view. */
  select(index: number): void {
    const view = this.view();
    if (!view?.items[index]) return;
    const row = Math.floor(index / view.columns);
    if (index !== view.selected) this.#play('select');
    Object.assign(this.#stack[this.#stack.length - 1], {
      selected: index,
      top: clamp(view.top, row - view.rows + 1, row),
    });
  }

  /** Scrolls the menu on top to this row, and keeps its selection in view. */
  scroll(row: number): void {
    const view = this.view();
    if (!view) return;
    const { columns, rows, selected, items } = view;
    const top = clamp(Math.round(row), 0, view.allRows - rows);
    const inView = clamp(Math.floor(selected / columns), top, top + rows - 1) * columns + (selected % columns);
    Object.assign(this.#stack[this.#stack.length - 1], { top, selected: Math.min(inView, items.length - 1) });
  }

  /** Does what the selected item is for. */
  choose(): void {
    const [level, widget] = this.#selection();
    if (!level || !widget || widget.slider || widget.bar !== undefined) return;
    if (widget.toggle ?? widget.choice) {
      this.adjust({ steps: 1 });
      return;
    }
    const { menu } = widget;
    const child = typeof menu === 'string' ? this.#named(menu) : this.#childOf(level, widget);
    this.#play('choose');
    if (child) this.#push(typeof menu === 'string' ? menu : '', child, true);
    else this.#act(level, widget);
  }

  /** Moves the value of the selected toggle, slider or choice. */
  adjust(adjustment: WidgetAdjustment): void {
    const [level, widget] = this.#selection();
    const target = widget && !widget.entry && targetOf(widget);
    if (!level || !target) return;
    // Whether an option changes is for the page to know, so the world does the same either way.
    if (typeof target === 'string') this.#world.events(OptionAdjusted).emit(adjustment);
    else {
      const [holder, key] = placeOf(this.#world, target);
      const value = adjusted(widget, holder[key], adjustment);
      if (value === holder[key]) return;
      holder[key] = value;
    }
    if (adjustment.steps) this.#play('select');
    this.#act(level, widget);
  }

  /** The value of a toggle, slider, choice or entry. Only drawing may ask for that of an option. */
  valueOf(widget: Widget): ParamValue | undefined {
    const target = targetOf(widget);
    if (!target) return undefined;
    const [holder, key] = placeOf(this.#world, target);
    return holder[key];
  }

  /** What the menus call an action: `Wall jump` for `wallJump`. */
  labelOf(action: string): string {
    return action.charAt(0).toUpperCase() + action.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  }

  /** Closes the menus whose declarations have gone, as when the item that led to one was used up. */
  prune(): void {
    this.#keep(this.#levels().length);
  }

  /** @internal The widget whose question, letters or prompt is on top. */
  get prompted(): Widget | undefined {
    return this.#levels().at(-1)?.prompted;
  }

  #named(name: string): MenuData {
    return this.#declared.get(name) ?? unknown('menu', name, [...this.#declared.keys()]);
  }

  #levels(): Level[] {
    const levels: Level[] = [];
    for (const open of this.#stack) {
      const below = levels.at(-1);
      const opener = below && !open.name ? this.#widgetOf(below) : undefined;
      const data = below && opener ? this.#childOf(below, opener) : this.#declared.get(open.name);
      if (!data) break;
      const root = below && open.nested ? below.root : data;
      levels.push({
        open,
        data,
        root,
        name: open.name || (below?.name ?? ''),
        prompted: opener?.menu ? undefined : opener,
      });
    }
    return levels;
  }

  #widgetOf({ open, data }: Level): Widget | undefined {
    const items = itemsOf(this.#world, data);
    return items[open.selected] ?? items.at(-1);
  }

  /** The menu on top, and its selected widget unless that is disabled. */
  #selection(): [Level, Widget] | [] {
    const level = this.#levels().at(-1);
    const widget = level && this.#widgetOf(level);
    return widget && !widget.disabled ? [level, widget] : [];
  }

  #childOf(level: Level, widget: Widget): MenuData | undefined {
    if (typeof widget.menu === 'object') return widget.menu;
    return promptOf(this.#world, widget, () => this.#act(level, widget));
  }

  #act({ name, open, prompted }: Level, widget: Widget): void {
    const world = this.#world;
    const { label, id = label, close, to, fresh } = widget;
    if (!prompted) world.events(Picked).emit({ menu: name, id, index: open.selected });
    if (close === 'all') this.close();
    else if (close) this.back();
    if (to) world.goto(to, { fresh });
    widget.run?.(world);
  }

  #push(name: string, data: MenuData, nested: boolean): void {
    const selected = data.selected ?? itemsOf(this.#world, data).findIndex((item) => !item.disabled);
    const { x, y } = this.#world.input.pointer;
    // A pointer that rests on the new menu selects nothing until it moves.
    Object.assign(this.#world.resource(OpenMenus), { pointerX: x, pointerY: y, heldFor: -1, grip: null });
    this.#keep(this.#stack.push({ name, nested, selected: Math.max(0, selected), top: 0 }));
    this.select(selected);
  }

  /** Leaves this many menus open, and holds play if one of them asks for that. */
  #keep(count: number): void {
    const clock = this.#world.clock();
    this.#stack.length = Math.max(0, count);
    if (this.#stack.some(({ name, nested }) => !nested && this.#declared.get(name)?.pauses !== false)) clock.hold(HOLD);
    else clock.release(HOLD);
  }

  /** Makes the resources that a menu names known to saves and replays from the start. */
  #useResources({ items }: MenuData): void {
    for (const item of typeof items === 'function' ? [] : items) {
      if (!item) continue;
      if (typeof targetOf(item) === 'object') this.valueOf(item);
      if (typeof item.menu === 'object') this.#useResources(item.menu);
    }
  }

  #play(name: string): void {
    if (own(this.#world.content.sounds, name)) this.#world.events(Sound).emit({ name });
  }
}

function serveMenus(host: PageHost): void {
  serveOptions(host, menusOf);
  serveTyping(host, menusOf);
  serveWheel(host, menusOf);
}

/**
 * The menus of a world that has the system `widgets`. Fetch it in `setup`.
 *
 * @example
 * menusOf(world).open('shop');
 */
export const menusOf: (world: World) => Menus = /* @__PURE__ */ perWorld((world) => new Menus(world));

import type { Resource } from '../core/resource.js';
import type { Page, PlayerOptions } from '../world/page.js';
import type { World } from '../world/world.js';

/** A value, or a function that works it out from the world's state each time that it is needed. */
export type ValueOrGetter<T> = T | ((world: World) => T);

/** What a widget shows and changes: a key of a resource, or one of the options that the page keeps. */
export type WidgetValue = readonly [resource: Resource, key: string] | keyof PlayerOptions;

/** A row or cell of a menu. It is a button, unless it has `toggle`, `slider`, `choice`, `bar`, `entry` or `control`. */
export interface Widget {
  /** Like every text of a menu, it may hold `markup` and name a control, as in `{jump}`. */
  readonly label: string;
  /** What `Picked` calls it. Default: the label. */
  readonly id?: string;
  /** A sprite before the label. In a grid it stands alone, and the label shows below while it is selected. */
  readonly icon?: string;
  /** Shown at the right, such as a count or a price. A function runs only in drawing, so it may read the page. */
  readonly detail?: string | ((page: Page) => string);
  /** Shown below the menu while it is selected. */
  readonly hint?: string;
  /** It is dimmed, and does nothing. */
  readonly disabled?: boolean;

  /** Opens another menu: one that is declared here, or by name. */
  readonly menu?: MenuData | string;
  /** A question that must get a yes before it acts. */
  readonly ask?: string;
  /** Closes this menu, or also `all` those that led to it. */
  readonly close?: 'this' | 'all';
  /** Goes to this scenario; with `fresh`, as for a new game. */
  readonly to?: string;
  /** With `to`: begins as a new game, with nothing carried over but the profile. */
  readonly fresh?: boolean;
  /** Called when it is chosen, or when its value changes. */
  run?(world: World): void;

  /** Switches a value on and off. */
  readonly toggle?: WidgetValue;
  /** Slides a number from `min` to `max` by `step`. */
  readonly slider?: WidgetValue;
  /** The ends of a `slider`. Defaults: 0 and 1. */
  readonly min?: number;
  readonly max?: number;
  /** How far a press moves a `slider`. Default: a tenth of its range. */
  readonly step?: number;
  /** Goes round the texts in `choices`. */
  readonly choice?: WidgetValue;
  /** For `choice`: the values, or each value's label. */
  readonly choices?: readonly string[] | Readonly<Record<string, string>>;
  /** Only shows this share, from 0 to 1. */
  readonly bar?: number;
  /** Lets the player spell a text, such as a name. */
  readonly entry?: readonly [resource: Resource, key: string];
  /** The most characters of an `entry`. Default 8. */
  readonly length?: number;
  /** The characters that an `entry` may hold. Default: A-Z and digits. */
  readonly letters?: string;
  /** Shows this action's controls, and lets the player bind another. */
  readonly control?: string;
}

/** How a menu looks. Colours are the palette's. */
export interface MenuStyle {
  /** A sprite that is cut in thirds each way to make the panel. Default: the one named `panel`, if there is one. */
  readonly panel?: string;
  /** Of a panel without a sprite. */
  readonly fill: number;
  /** The outline of a panel without a sprite. */
  readonly border: number;
  /** Of text. */
  readonly colour: number;
  /** Of text that is disabled or matters less. */
  readonly dimColour: number;
  /** Of the selected item's text. */
  readonly selectedColour: number;
  /** Behind the selected item. */
  readonly selectedFill: number;
  /** Of titles, bars and switches. */
  readonly accent: number;
  /** Of a clash between controls. */
  readonly warning: number;
  /** The shift of brightness of what lies behind a menu that pauses. */
  readonly shade: number;
}

/** A list or grid of widgets in a panel. Its layout follows from this alone, and never from the player's language. */
export interface MenuData {
  /** In large letters above the panel, as on a title screen. */
  readonly heading?: ValueOrGetter<string>;
  /** At the top of the panel. */
  readonly title?: ValueOrGetter<string>;
  /** Wrapped, between the title and the items. */
  readonly text?: ValueOrGetter<string>;
  /** Those that are `false` are left out. */
  readonly items: ValueOrGetter<readonly (Widget | false)[]>;
  /** The item that is selected at first, from 0. Default: the first that is not disabled. */
  readonly selected?: number;
  /** Default 1. */
  readonly columns?: number;
  /** The most rows that show at once; the rest scroll. Default: as many as fit the screen. */
  readonly rows?: number;
  /** The width and height of an item, in pixels. Default: what the labels need. */
  readonly cell?: readonly [width: number, height: number];
  /** Where it lies, as shares of the free room: `[0, 0]` is the top left corner. Default `[0.5, 0.5]`. */
  readonly at?: readonly [x: number, y: number];
  /** Whether play stands while it is open. Default true. A menu that another leads to does as that one does. */
  readonly pauses?: boolean;
  /** Whether `cancel` closes it. Default true. */
  readonly cancels?: boolean;
  /** In place of the parameters of `widgetRender`, also for the menus that it leads to. */
  readonly style?: Partial<MenuStyle>;
}

export function valueNow<T>(world: World, live: ValueOrGetter<T>): T {
  return typeof live === 'function' ? (live as (world: World) => T)(world) : live;
}

import { added } from '../../core/added.js';
import { i32, text } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';

/** A menu that is open. */
export interface OpenMenu {
  /** Empty for one without a name, which the selected item of the menu below it declares. */
  name: string;
  /** Whether an item of the menu below it led here. */
  nested: boolean;
  /** The selected item, from 0. */
  selected: number;
  /** The first row in view, from 0. */
  top: number;
}

/** The open menus, of which the last is on top, and what `widgets` remembers of the input. Change it through `menusOf`. */
export const OpenMenus = added(
  defineResource('openMenus', {
    /** From the bottom up. */
    stack: [] as OpenMenu[],
    /** The ticks for which a direction has been held since its press; -1 if none has. */
    heldFor: -1,
    /** Where the pointer last was, in screen pixels. Only a pointer that moves selects. */
    pointerX: 0,
    pointerY: 0,
    /** While the pointer is down: the part of the menu that it took hold of, where, and the `top` at that time. */
    grip: null as { part: 'item' | 'slider' | 'list' | 'scrollbar'; y: number; top: number } | null,
  }),
);

/** A widget was chosen, or its value changed. */
export const Picked = added(
  defineEvent('picked', {
    /** The name of the nearest menu that has one. */
    menu: text(),
    /** The widget's `id`, or else its label. */
    id: text(),
    /** Its place among the menu's items, from 0. */
    index: i32(),
  }),
);

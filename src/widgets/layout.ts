import type { Rect } from '../content/scenario.js';
import { clamp } from '../core/math.js';
import type { World } from '../world/world.js';
import { type MenuData, type MenuStyle, valueNow, type Widget } from './menu-data.js';
import { choicesOf, targetOf } from './values.js';

/** Where the parts of a menu lie, in screen pixels. Texts grow away from the items, so wording never moves those. */
export interface MenuLayout {
  /** In large letters above the panel; empty for none. */
  readonly heading: string;
  /** At the top of the panel; empty for none. */
  readonly title: string;
  /** Between the title and the items; empty for none. */
  readonly text: string;
  /** All that the menu has now, in view or not. */
  readonly items: readonly Widget[];
  /** How many items stand in a row. */
  readonly columns: number;
  /** How many rows are in view. */
  readonly rows: number;
  /** How many rows there are, in view or not. */
  readonly allRows: number;
  /** The items in view. */
  readonly area: Rect;
  /** The panel, with the room that its texts were expected to take. */
  readonly panel: Rect;
  /** Between the panel's edge and what it holds. */
  readonly padding: number;
  /** The room below the items, for a hint. */
  readonly footer: number;
  /** The size of one item. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The left edge of sliders and bars, from the left edge of their cell. */
  readonly trackX: number;
  /** The width of sliders and bars. */
  readonly trackWidth: number;
}

/** The menu on top, as it stands now. */
export interface MenuView extends MenuLayout {
  /** That of the nearest menu that has a name. */
  readonly name: string;
  /** The index of the selected item. */
  readonly selected: number;
  /** The first row in view. */
  readonly top: number;
  /** Whether an item of the menu below it led here. */
  readonly nested: boolean;
  /** Whether `cancel` closes it. */
  readonly cancels: boolean;
  /** Whether play stands while it is open. */
  readonly pauses: boolean;
  /** What it and the menus that led to it set, in place of the parameters of `widgetRender`. */
  readonly style: Partial<MenuStyle>;
}

/** The sizes from which menus are laid out, in pixels. */
export interface MenuMetrics {
  readonly rowHeight: number;
  readonly letterWidth: number;
  readonly minWidth: number;
  readonly padding: number;
}

const MARGIN = 4;
const HEADING = 40;
const TRACK = 56;
/** Either side of a label. */
const INSET = 6;
/** For a detail that only the page knows, in letters. */
const PAGE_DETAIL = 18;

/** A text's width in letters. Tags take none, and the scripts of East Asia two for each. */
const lettersIn = (text: string): number => text.replace(/\[.*?\]/g, '').replace(/[\u2e80-\uffff]/g, '..').length;

function widthOf(widget: Widget, letterWidth: number): number {
  const { label, icon, detail = '', control, entry, length = 8 } = widget;
  const letters = Math.max(
    typeof detail === 'string' ? lettersIn(detail) : PAGE_DETAIL,
    control ? PAGE_DETAIL - 4 : entry ? length : 0,
    ...choicesOf(widget).map(([, choice]) => lettersIn(choice) + 4),
  );
  const right = Math.max(letters * letterWidth, targetOf(widget) || widget.bar !== undefined ? TRACK : 0);
  return (lettersIn(label) + (icon ? 3 : 0)) * letterWidth + (right && right + INSET) + 2 * INSET;
}

export function itemsOf(world: World, menu: MenuData): Widget[] {
  return valueNow(world, menu.items).filter((item) => item !== false);
}

export function layOut(world: World, menu: MenuData, metrics: MenuMetrics): MenuLayout {
  const { rowHeight, letterWidth, minWidth, padding } = metrics;
  const { screen } = world.game;
  const { columns = 1, at = [0.5, 0.5] } = menu;
  const [heading, title, text] = [menu.heading, menu.title, menu.text].map((live) => valueNow(world, live ?? ''));
  const items = itemsOf(world, menu);
  const isIcons = columns > 1 && items.some((item) => item.icon);
  const edges = 2 * (padding + MARGIN);

  const prose = Math.max(lettersIn(title), Math.min(lettersIn(text), 28)) * letterWidth;
  const widest = items.reduce((most, item) => Math.max(most, widthOf(item, letterWidth)), 0);
  const [wanted, wantedHeight] =
    menu.cell ?? (isIcons ? [22, 22] : [Math.max(widest, Math.max(minWidth, prose) / columns), rowHeight]);
  const cellWidth = Math.floor(Math.min(wanted, (screen.width - edges) / columns));
  const width = cellWidth * columns;

  const roomFor = (words: string): number => {
    const lines = words.split('\n').map((line) => Math.ceil((lettersIn(line) * letterWidth) / width) || 1);
    return words ? (lines.reduce((sum, count) => sum + count) * 2 + 1) * Math.ceil(rowHeight / 3) : 0;
  };
  const header = (title ? rowHeight + 2 : 0) + roomFor(text);
  const footer = items.reduce(
    (most, { hint, control }) => Math.max(most, hint ? roomFor(hint) : isIcons || control ? rowHeight : 0),
    0,
  );
  const above = heading ? HEADING : 0;
  const room = screen.height - edges - above - header - footer;
  const cellHeight = Math.min(wantedHeight, Math.max(room, rowHeight));
  const allRows = Math.ceil(items.length / columns);
  const rows = Math.min(allRows, clamp(Math.floor(room / cellHeight), 1, menu.rows ?? Infinity));
  const height = rows * cellHeight;

  const x = MARGIN + Math.round((screen.width - edges - width) * at[0]);
  const y = MARGIN + above + Math.round((room - height) * at[1]);
  const trackWidth = Math.min(TRACK, cellWidth >> 1);
  return {
    ...{ heading, title, text, items, columns, rows, allRows, padding, footer, cellWidth, cellHeight, trackWidth },
    trackX: cellWidth - INSET - trackWidth,
    area: { x: x + padding, y: y + padding + header, width, height },
    panel: { x, y, width: width + 2 * padding, height: header + height + footer + 2 * padding },
  };
}

/**
 * Where an item of a menu lies on the screen, were it in view.
 * @group Parts of systems
 */
export function menuItemRect({ area, columns, cellWidth, cellHeight, top }: MenuView, index: number): Rect {
  return {
    x: area.x + (index % columns) * cellWidth,
    y: area.y + (Math.floor(index / columns) - top) * cellHeight,
    width: cellWidth,
    height: cellHeight,
  };
}

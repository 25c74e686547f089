import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import type { Frame } from '../../render/frame.js';
import { markup } from '../../render/text/markup.js';
import type { TextSpan, TextStyle } from '../../render/text/style.js';
import { type MenuView, menuItemRect } from '../../widgets/layout.js';
import type { MenuStyle, Widget } from '../../widgets/menu-data.js';
import { menusOf } from '../../widgets/menus.js';
import { drawBar, drawPanel } from '../../widgets/panel.js';
import { menuStyleOf } from '../../widgets/style.js';
import { defineDrawing } from '../../world/definition/system.js';

const COLOUR = { min: -1, max: 31, step: 1, doc: tooltip('At -1, whichever of the palette suits') };
/** Either side of a label, in pixels. */
const INSET = 6;

/** Draws the menu on top, over all else, and the page's notices. A sprite named `panel` frames it, if there is one. */
export const widgetRender = defineDrawing({
  name: 'widgetRender',
  clock: 'ui',
  after: '*',
  params: {
    fill: tunable(-1, COLOUR),
    border: tunable(-1, COLOUR),
    colour: tunable(-1, COLOUR),
    dimColour: tunable(-1, COLOUR),
    selectedColour: tunable(-1, COLOUR),
    selectedFill: tunable(-1, COLOUR),
    accent: tunable(-1, COLOUR),
    warning: tunable(-1, COLOUR),
    shade: tunable(-2, { min: -4, max: 0, step: 1, doc: tooltip('Darkens what lies behind a menu that pauses') }),
  },
  setup(world) {
    const menus = menusOf(world);
    const spansOf = (text: string): TextSpan[] => markup(world.page.word(text));

    /** Writes one line with its middle at `y`, cut short if it is wider than `room`. Gives its width. */
    function write(frame: Frame, text: TextSpan[], x: number, y: number, room: number, style: TextStyle): number {
      const spans = frame.layout(text).lines[0].spans.slice();
      for (let kept = spans.length - 1; kept > 0 && frame.measure(spans).width > room; kept--) {
        spans.splice(kept - 1, Infinity, { text: '…' });
      }
      const { width, height } = frame.measure(spans);
      frame.text(spans, x, y - height / 2, style);
      return width;
    }

    /** Another action that shares a control with this one, though the game's own bindings do not. */
    function clashOf({ control: action }: Widget): string | undefined {
      const { page, game } = world;
      if (!action) return undefined;
      for (const control of page.controlsOf(action)) {
        const isOwn = (name: string): boolean => game.actions[name].includes(control);
        const other = Object.keys(game.actions).find(
          (name) => name !== action && page.actions[name].includes(control) && !(isOwn(name) && isOwn(action)),
        );
        if (other) return `${page.nameOf(control)}: ${page.word('also used for')} ${page.word(menus.labelOf(other))}`;
      }
      return undefined;
    }

    /** What stands at the right of a row, if that is text. */
    function detailOf(item: Widget): TextSpan[] {
      const { page } = world;
      const { detail = '', control, choices = {} } = item;
      if (control) return [{ text: page.controlsOf(control).map(page.nameOf, page).join(', ') || '-' }];
      if (item.entry) return [{ text: String(menus.valueOf(item)) }];
      if (!item.choice) return spansOf(typeof detail === 'string' ? detail : detail(page));
      const labels = Array.isArray(choices) ? choices.map((choice) => [choice, choice]) : Object.entries(choices);
      const [, label = ''] = labels.find(([choice]) => choice === menus.valueOf(item)) ?? labels[0] ?? [];
      return [{ text: '< ' }, ...spansOf(label), { text: ' >' }];
    }

    function drawItem(frame: Frame, view: MenuView, index: number, style: MenuStyle, isCentred: boolean): void {
      const item = view.items[index];
      const { x, y, width, height } = menuItemRect(view, index);
      const isSelected = index === view.selected;
      const colour = item.disabled ? style.dimColour : isSelected ? style.selectedColour : style.colour;
      const middle = y + height / 2;
      const right = x + width - INSET;
      const value = menus.valueOf(item);
      if (isSelected) {
        const fill = item.disabled ? { shade: 1 } : style.selectedFill;
        frame.rect(x + 1, y + 1, width - 2, height - 2, fill);
      }
      if (item.icon && view.columns > 1) {
        if (!isSelected) frame.rect(x + 1, y + 1, width - 2, height - 2, { shade: 1 });
        const icon = { icon: item.icon, colour: item.disabled ? colour : undefined };
        write(frame, [icon], x + width / 2, middle, width, { align: 'centre' });
        write(frame, detailOf(item), x + width - 2, y + height - 5, width, { align: 'right', outline: style.fill });
        return;
      }

      let used = view.trackWidth;
      if (item.toggle) {
        used = 16;
        frame.rect(right - used, middle - 2.5, used, 5, value ? style.accent : style.border);
        frame.rect(right - (value ? 6 : used), middle - 3.5, 6, 7, value ? style.selectedColour : style.colour);
      } else if (item.slider) {
        const { min = 0, max = 1 } = item;
        const share = ((value as number) - min) / (max - min);
        drawBar(frame, x + view.trackX, middle - 1.5, used, 3, share, style);
        frame.rect(x + view.trackX + share * (used - 3), middle - 3.5, 3, 7, colour);
      } else if (item.bar !== undefined) drawBar(frame, x + view.trackX, middle - 2.5, used, 5, item.bar, style);
      else {
        const ink = clashOf(item) ? style.warning : colour;
        used = write(frame, detailOf(item), right, middle, width * 0.65, { align: 'right', colour: ink });
      }
      const label = [...(item.icon ? [{ icon: item.icon }, { text: ' ' }] : []), ...spansOf(item.label)];
      if (isCentred) write(frame, label, x + width / 2, middle, width - 2, { align: 'centre', colour });
      else write(frame, label, x + INSET, middle, width - 2 * INSET - (used && used + INSET), { colour });
    }

    function drawMenu(frame: Frame, view: MenuView, style: MenuStyle): void {
      const { area, panel, padding, items, columns, rows, allRows } = view;
      const centre = area.x + area.width / 2;
      const prose = { align: 'centre', width: area.width } as const;
      const selected: Widget | undefined = items[view.selected];
      const clash = selected && clashOf(selected);
      const [title, text, hint] = [
        view.title,
        view.text,
        clash ?? selected?.hint ?? (selected?.icon && columns > 1 ? selected.label : ''),
      ].map(spansOf);
      const roomFor = (spans: TextSpan[]): number => (spans.length > 0 ? frame.measure(spans, prose).height + 8 : 0);
      const textTop = area.y - roomFor(text);
      const titleTop = textTop - roomFor(title);
      const top = titleTop - padding - (titleTop < area.y ? 2 : 0);
      const bottom = area.y + area.height;

      if (view.pauses && style.shade) frame.rect(0, 0, frame.width, frame.height, { shade: style.shade });
      drawPanel(frame, panel.x, top, panel.width, bottom + Math.max(view.footer, roomFor(hint)) + padding - top, style);
      frame.text(title, centre, titleTop, { ...prose, colour: style.accent });
      frame.text(text, centre, textTop, { ...prose, colour: style.selectedColour });
      frame.text(hint, centre, bottom + 6, { ...prose, colour: clash ? style.warning : style.colour });
      if (view.heading) {
        const heading = spansOf(view.heading);
        const width = frame.width - 16;
        const scale = [3, 2].find((size) => frame.measure(heading, { scale: size }).width <= width) ?? 1;
        const look = {
          align: 'centre',
          width,
          scale,
          colour: style.accent,
          outline: style.fill,
        } as const;
        frame.text(heading, frame.width / 2, top - 16 - frame.measure(heading, look).height, look);
      }

      const isPlain = (item: Widget): boolean =>
        !(item.icon ?? item.detail ?? item.control) && (item.bar ?? menus.valueOf(item)) === undefined;
      const isCentred = items.every(isPlain);
      const end = Math.min(items.length, (view.top + rows) * columns);
      for (let index = view.top * columns; index < end; index++) drawItem(frame, view, index, style, isCentred);
      if (allRows > rows) {
        const thumb = Math.max(4, (area.height * rows) / allRows);
        const x = area.x + area.width + 2;
        frame.rect(x, area.y, 2, area.height, style.border);
        frame.rect(x, area.y + ((area.height - thumb) * view.top) / (allRows - rows), 2, thumb, style.accent);
      }
    }

    return (frame) => {
      const { notice } = world.page;
      if (!menus.isOpen() && !notice) return;
      const style = menuStyleOf(world);
      const view = menus.view();
      if (view) drawMenu(frame, view, { ...style, ...view.style });
      if (!notice) return;
      const { width, height } = frame.measure(notice);
      drawPanel(frame, (frame.width - width) / 2 - 8, 3, width + 16, height + 12, style);
      frame.text(notice, frame.width / 2, 9, { align: 'centre', colour: style.selectedColour });
    };
  },
});

import { OpenMenus } from '../../components/interface/widgets.js';
import { clamp } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { type MenuView, menuItemRect } from '../../widgets/layout.js';
import { menusOf } from '../../widgets/menus.js';
import { defineSystem } from '../../world/definition/system.js';
import { widgetRender } from './widget-render.js';

const DIRECTIONS = ['down', 'up', 'right', 'left'];
/** What an open menu keeps from the game. */
const TAKEN = [...DIRECTIONS, 'confirm', 'jump', 'pointer', 'menuBack'];

/** Works the menu on top by keys, gamepad, pointer and touch. It plays the sounds `select` and `choose`, if there are such. */
export const widgets = defineSystem({
  name: 'widgets',
  clock: 'ui',
  before: '*',
  needs: widgetRender,
  actions: { menuBack: ['Backspace', 'Pad0:1'] },
  params: {
    repeatDelay: tunable(0.35, { min: 0.05, max: 2, unit: 's', doc: tooltip('Until a held direction repeats') }),
    repeatEvery: tunable(0.08, { min: 0.01, max: 1, unit: 's' }),
    rowHeight: tunable(15, { min: 6, max: 64, step: 1, unit: 'px' }),
    letterWidth: tunable(6, { min: 2, max: 32, unit: 'px', doc: tooltip('The room for each letter of a label') }),
    minWidth: tunable(110, { min: 0, max: 1000, step: 1, unit: 'px' }),
    padding: tunable(7, { min: 4, max: 32, step: 1, unit: 'px' }),
  },
  setup(world, params) {
    const menus = menusOf(world);
    const state = world.resource(OpenMenus);
    const input = world.input.any;
    const ticksIn = (seconds: number): number => Math.max(1, Math.round(seconds / world.dt));

    /** The direction that was pressed, or that repeats now. */
    function direction(): string | undefined {
      const pressed = DIRECTIONS.find((action) => input.pressed(action));
      const held = DIRECTIONS.find((action) => input.held(action));
      state.heldFor = pressed ? 0 : held && state.heldFor >= 0 ? state.heldFor + 1 : -1;
      const since = state.heldFor - ticksIn(params.repeatDelay);
      return pressed ?? (since >= 0 && since % ticksIn(params.repeatEvery) === 0 ? held : undefined);
    }

    function move({ items, selected, columns, allRows }: MenuView, way: string): void {
      const step = way === 'down' || way === 'right' ? 1 : -1;
      const isAcross = way === 'left' || way === 'right';
      const isRepeat = state.heldFor > 0;
      if (isAcross && columns === 1) {
        if (!(isRepeat && items[selected]?.toggle)) menus.adjust({ steps: step });
        return;
      }
      const row = Math.floor(selected / columns);
      const column = selected % columns;
      const count = isAcross ? Math.min(columns, items.length - row * columns) : allRows;
      const wanted = (isAcross ? column : row) + step;
      // A held key stops at the end, and a new press goes round.
      const next = isRepeat ? clamp(wanted, 0, count - 1) : (wanted + count) % count;
      menus.select(Math.min(items.length - 1, isAcross ? row * columns + next : next * columns + column));
    }

    /** An item acts when the pointer lifts from it, since until then a finger may turn out to be scrolling. */
    function point(view: MenuView): void {
      const { x, y } = input.pointer;
      const { area, items, columns, cellHeight, rows, allRows } = view;
      const across = (x - area.x) / area.width;
      const down = (y - area.y) / area.height;
      const isBeside = down >= 0 && down < 1;
      const row = view.top + Math.floor(down * rows);
      const index = isBeside && across >= 0 && across < 1 ? row * columns + Math.floor(across * columns) : -1;
      const item = items[index];
      const shareAt = (at: number): number => (x - menuItemRect(view, at).x - view.trackX) / view.trackWidth;
      const hasMoved = x !== state.pointerX || y !== state.pointerY;
      const isPress = input.pressed('pointer');
      state.pointerX = x;
      state.pointerY = y;

      if (item && (isPress || (hasMoved && !state.grip))) menus.select(index);
      if (isPress) {
        const isOutside = Math.abs(x - area.x - area.width / 2) > view.panel.width / 2 + view.padding;
        const part = !item ? 'scrollbar' : item.slider && shareAt(index) > -0.1 ? 'slider' : 'item';
        if (isOutside && view.nested) menus.back();
        else if (item || (isBeside && across >= 1 && !isOutside)) state.grip = { part, y, top: view.top };
      }
      const { grip } = state;
      if (!grip) return;
      const selected = isPress ? index : view.selected;
      if (!input.held('pointer')) {
        state.grip = null;
        if (grip.part !== 'item' || index !== selected) return;
        // The left half of a choice's value goes back.
        if (item.choice && shareAt(index) > -0.5 && shareAt(index) < 0.4) menus.adjust({ steps: -1 });
        else menus.choose();
      } else if (grip.part === 'slider') {
        if (isPress || hasMoved) menus.adjust({ share: clamp(shareAt(selected), 0, 1) });
      } else if (grip.part === 'scrollbar') menus.scroll(down * allRows - rows / 2);
      else if (grip.part === 'list' || (allRows > rows && Math.abs(y - grip.y) > cellHeight / 2)) {
        grip.part = 'list';
        menus.scroll(grip.top + (grip.y - y) / cellHeight);
      }
    }

    return () => {
      if (!menus.isOpen()) return;
      menus.prune();
      const view = menus.view();
      if (!view) return;
      const way = direction();
      const isBack = view.cancels && (input.pressed('cancel') || input.pressed('menuBack'));
      // A direction comes first, as a game may jump with the key for up.
      if (isBack) menus.back();
      else if (way) move(view, way);
      else if (input.pressed('confirm') || input.pressed('jump')) menus.choose();
      else point(view);
      for (const action of TAKEN) input.consume(action);
      if (view.cancels) input.consume('cancel');
    };
  },
});

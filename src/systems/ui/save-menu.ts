import { OpenMenus } from '../../components/interface/widgets.js';
import { tunable } from '../../core/params.js';
import type { Widget } from '../../widgets/menu-data.js';
import { menusOf } from '../../widgets/menus.js';
import { SaveRequest, SelectedSlot } from '../../widgets/page/slots.js';
import { defineSystem } from '../../world/definition/system.js';
import { widgets } from './widgets.js';

/**
 * Declares the menu `saves`, in which a player saves to, loads and deletes the slots named `1`, `2` and so on. The pause
 * menu leads to it. The slot `auto` follows them while it holds a save, which only the game makes. The page holds the action
 * `autoSaved` for that long, and `slotFull` while the selected slot holds a save, so a replay knows both too.
 */
export const saveMenu = defineSystem({
  name: 'saveMenu',
  clock: 'ui',
  before: '*',
  needs: widgets,
  actions: { slotFull: [], autoSaved: [] },
  params: { slots: tunable(3, { min: 1, max: 99, step: 1 }) },
  setup(world, params) {
    const menus = menusOf(world);
    const open = world.resource(OpenMenus);
    const selected = world.resource(SelectedSlot);
    const requests = world.events(SaveRequest);

    function listedSlots(): string[] {
      const numbered = Array.from({ length: params.slots }, (_, index) => `${index + 1}`);
      return world.input.held('autoSaved') ? [...numbered, 'auto'] : numbered;
    }

    function slotItem(slot: string): Widget {
      const { isFull } = selected;
      const isPlaying = !world.scenarioData.menu;
      const asking = (action: 'save' | 'load' | 'remove') => (): unknown => requests.emit({ slot, action });
      const isAuto = slot === 'auto';
      const label = isAuto ? 'Autosave' : `Slot ${slot}`;
      const items: (Widget | false)[] = [
        isPlaying &&
          !isAuto && {
            label: 'Save',
            disabled: world.outcome !== 'running',
            ask: isFull ? 'Replace this save?' : undefined,
            close: 'all',
            run: asking('save'),
          },
        {
          label: 'Load',
          disabled: !isFull,
          ask: isPlaying ? 'Load, and lose this run?' : undefined,
          run: asking('load'),
        },
        { label: 'Delete', disabled: !isFull, ask: 'Delete this save for good?', close: 'this', run: asking('remove') },
        { label: 'Back', close: 'this' },
      ];
      return { label, detail: (page) => page.slots[slot] ?? 'Empty', menu: { title: label, items } };
    }

    menus.define('saves', {
      title: 'Saved games',
      items: () => [...listedSlots().map(slotItem), { label: 'Back', close: 'this' }],
    });
    return () => {
      const index = open.stack.find(({ name }) => name === 'saves')?.selected;
      selected.slot = index === undefined ? '' : (listedSlots()[index] ?? `${index + 1}`);
      selected.isFull = index !== undefined && world.input.held('slotFull');
    };
  },
});

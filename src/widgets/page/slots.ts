import { added } from '../../core/added.js';
import { choice, text } from '../../core/entities/field.js';
import { own } from '../../core/json.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';
import { slotsIn } from '../../saves/slots.js';
import { type PageHost, served } from '../../world/page-service.js';
import type { SaveData } from '../../world/state/save-data.js';
import type { World } from '../../world/world.js';
import { notifier } from './shared.js';

/** The slot that the menu of saved games has selected, and the page's word on whether it holds a save. */
export const SelectedSlot = added(
  defineResource('selectedSlot', {
    /** Its name; empty for none. */
    slot: '',
    /** Whether it holds a save. */
    isFull: false,
  }),
);

const NOTICES = {
  save: ['Saved', 'The game could not be saved'],
  load: ['Loaded', 'This save cannot be opened'],
  remove: ['Deleted', 'The save could not be deleted'],
} as const;

/** Where a save was made, and after how many minutes and seconds. */
function describe({ content, dt }: World, saved: string): string {
  try {
    const { scenario, tick } = JSON.parse(saved) as SaveData;
    const data = own(content.scenarios, scenario);
    const seconds = Math.floor(tick * dt);
    const place = (data && 'title' in data && data.title) || scenario;
    return `${place} ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  } catch {
    return 'Damaged';
  }
}

function serveSlots(host: PageHost): void {
  const { session } = host;
  const slots = slotsIn(session, host.storage);
  const notify = notifier(host);

  function list(world: World): void {
    try {
      world.page.slots = Object.fromEntries(slots.list().map((slot) => [slot, describe(world, slots.read(slot))]));
    } catch {
      // A browser that keeps nothing has only empty slots, and says so at the first save.
    }
  }

  /** Carries out a request, and gives the notice of what came of it. */
  function grant(action: keyof typeof NOTICES, slot: string): string {
    try {
      if (action === 'load' && !slots.list().includes(slot)) return 'There is no saved game yet';
      slots[action](slot);
      // The loaded world never saw the key that chose it go down, and would take it for a new press.
      if (action === 'load') session.controls.ignoreHeld();
      return NOTICES[action][0];
    } catch (error) {
      host.warn(error);
      return NOTICES[action][1];
    }
  }

  /** Not in a match, whose input goes to the other players. */
  function tellOfAutosave({ page }: World): void {
    host.hold('autoSaved', session.isLive && Object.hasOwn(page.slots, 'auto'));
  }

  session.on('tick', (world) => {
    const asked = session.isLive ? world.events(SaveRequest).list.map((request) => ({ ...request })) : [];
    for (const { action, slot } of asked) {
      notify(grant(action, slot));
      list(world);
    }
    tellOfAutosave(world);
    if (!session.isLive || !world.uses(SelectedSlot)) return;
    const { slot } = world.resource(SelectedSlot);
    // Another tab may have saved since the menu was last open.
    if (slot && !wasChoosing) list(world);
    wasChoosing = slot !== '';
    host.hold('slotFull', Object.hasOwn(world.page.slots, slot));
  });
  let wasChoosing = false;
  session.on('world', list);
  list(session.world);
  tellOfAutosave(session.world);
}

/**
 * Asks the page to save the game to a slot at the end of this step, or to load or remove one. Replays ask in vain.
 * While the slot `auto` holds a save, the page holds the action `autoSaved`, which `saveMenu` declares.
 *
 * @example
 * const load = (world: World) => world.events(SaveRequest).emit({ slot: 'auto', action: 'load' });
 * const items = (world: World) => [world.input.held('autoSaved') && { label: 'Continue', run: load }];
 */
export const SaveRequest = served(
  defineEvent(
    'saveRequest',
    {
      /** Any name. The menu of saved games shows `1`, `2` and so on. */
      slot: text('1'),
      /** What the page is to do with the slot. */
      action: choice(['save', 'load', 'remove']),
    },
    { cosmetic: true },
  ),
  serveSlots,
);

import type { InputView } from '../core/input/input-tracker.js';
import { own } from '../core/json.js';
import type { ClockState } from '../core/time/clock.js';
import type { SaveData } from '../world/state/save-data.js';
import type { World } from '../world/world.js';
import { demand, demandEntries } from './stored-json.js';

const isNames = (value: unknown): boolean => Array.isArray(value) && value.every((name) => typeof name === 'string');
const isShare = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value <= 1;
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isView = (view: Partial<InputView> | null): boolean =>
  view === null ||
  ([view.held, view.pressed, view.released].every(isNames) &&
    [view.pointer?.x, view.pointer?.y, ...Object.values(view.axes ?? [NaN])].every(Number.isFinite));

/** Sets each of the game's clocks as a save has it. One that the game has lost since has no system left to tell. */
export function readClocks({ schedule }: World, { clocks = {} }: SaveData): void {
  demandEntries(clocks, 'clocks');
  for (const clock of schedule.clocks) {
    const state: ClockState = { ...clock.declared, ...own(clocks, clock.name) };
    const isSound =
      typeof state.paused === 'boolean' &&
      [state.rate, state.phase].every(isShare) &&
      [state.frozen, state.lag, state.lagAtEntry, state.stood].every(isCount) &&
      [state.holds, state.presses, state.releases, state.dropped].every(isNames) &&
      Array.isArray(state.asked) &&
      state.asked.every(isView);
    demand(isSound, `clocks.${clock.name}`, 'as a game saved it', clocks[clock.name]);
    clock.state = state;
  }
}

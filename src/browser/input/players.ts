import { nameFor } from '../../core/input/input.js';
import { type Actions, DEFAULT_ACTIONS } from '../../world/definition/actions.js';

/** The players who have a gamepad, and no keys unless the game gives them some. */
const FURTHER_PLAYERS = [2, 3, 4];

/**
 * The actions of all players, under the names that a tick's input holds. A further player has on their own gamepad
 * what the first has on theirs, unless the game binds an action such as `dash2` for them.
 */
export function forAllPlayers(actions: Actions): Actions {
  const all = { ...actions };
  for (const player of FURTHER_PLAYERS) {
    for (const action in actions) {
      const numbered = action + player;
      const buttons = actions[action].filter((control) => control.startsWith('Pad0:'));
      if (numbered in DEFAULT_ACTIONS) {
        // Under this name, menus obey it too.
        all[nameFor(action, player)] = [`Touch:${numbered}`, ...actions[numbered]];
        delete all[numbered];
      } else if (!(numbered in actions) && buttons.length > 0) {
        all[nameFor(action, player)] = buttons.map((button) => button.replace('Pad0', `Pad${player - 1}`));
      }
    }
  }
  return all;
}

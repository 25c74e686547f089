import { type Controls, DPAD } from './controls.js';
import { tiltOf } from './stick.js';

const PLAYERS = [0, 1, 2, 3];
const BUTTONS = 32;
/** The standard layout's first number after the d-pad and the home button. */
const EXTRA = 17;
/** Where a gamepad of unknown layout reports a hat switch: from -1 for up, clockwise in eight steps to 1. */
const HAT_AXIS = 9;
/** The steps of a hat switch that press up, down, left and right. */
const HAT_STEPS = [
  [7, 0, 1],
  [3, 4, 5],
  [5, 6, 7],
  [1, 2, 3],
];

/** Whether a button is down, by its number in the standard layout. */
function isPressed({ mapping, buttons, axes }: Gamepad, button: number): boolean {
  if (mapping !== '' || button < DPAD) return Boolean(buttons[button]?.pressed);
  // In an unknown layout, buttons 12 to 15 are no d-pad. They move to numbers that steer nothing and can be bound.
  if (button >= EXTRA) return Boolean(buttons[button - EXTRA + DPAD]?.pressed);
  // A hat rests above 1, or at 0 before its first use.
  return Boolean(axes[HAT_AXIS] && HAT_STEPS[button - DPAD]?.includes(Math.round((axes[HAT_AXIS] + 1) * 3.5)));
}

/** Up to four gamepads, each of which keeps its player while others come and go. */
export class Gamepads {
  /** Each player's gamepad, counted from 0, as of the last frame. */
  seated: (Gamepad | undefined)[] = [];
  /** Whether a button was down or a stick pushed on the last frame. */
  isInUse = false;
  /** The gamepad that each player had last, which gets that player again when it comes back. */
  readonly #owners: Pick<Gamepad, 'id' | 'index'>[] = [];
  readonly #controls: Controls;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  /** Reports the buttons and left sticks of these gamepads, and releases those of any that has gone. */
  read(pads: readonly (Gamepad | null)[], deadZone: number): void {
    const before = this.seated;
    this.isInUse = false;
    this.#seat(pads.filter((pad): pad is Gamepad => Boolean(pad?.connected)));
    for (const player of PLAYERS) {
      const pad = this.seated[player];
      if (!pad && !before[player]) continue;
      const [x, y] = tiltOf(pad?.axes[0] ?? 0, pad?.axes[1] ?? 0, deadZone);
      this.#controls.tilt(player, x, y);
      this.isInUse ||= Math.hypot(x, y) > 0.5;
      for (let button = 0; button < BUTTONS; button++) {
        const isDown = pad !== undefined && isPressed(pad, button);
        this.#controls.set(`Pad${player}:${button}`, isDown);
        this.isInUse ||= isDown;
      }
    }
  }

  /** A browser may give a returning gamepad another index, and gives all of one model the same id. */
  #seat(pads: readonly Gamepad[]): void {
    const owners = this.#owners;
    const seated: Gamepad[] = [];
    for (const alike of [['id', 'index'], ['id'], []] as const) {
      for (const pad of pads) {
        const player = PLAYERS.find((seat) => !seated[seat] && alike.every((key) => owners[seat]?.[key] === pad[key]));
        if (player === undefined || seated.includes(pad)) continue;
        seated[player] = pad;
        owners[player] = { id: pad.id, index: pad.index };
      }
    }
    this.seated = seated;
  }
}

import type { Controls } from './controls.js';

const DEAD_ZONE = 0.2;
/** Sticks move in this many steps, so that a resting thumb does not fill a replay. */
const STEPS = 16;
const BUTTONS = 17;
/** In the standard layout, the d-pad is buttons 12 to 15: up, down, left, right. */
const DPAD = 12;

function stick(value = 0): number {
  const tilt = Math.min(1, Math.max(0, Math.abs(value) - DEAD_ZONE) / (0.9 - DEAD_ZONE));
  return (Math.sign(value) * Math.round(tilt * STEPS)) / STEPS;
}

/** Reads the first two gamepads. The left stick gives the axes, and past half way it also presses the d-pad. */
export function readGamepads(controls: Controls, pads: readonly (Gamepad | null)[]): void {
  const connected = pads.filter((pad) => pad?.connected);
  ['', '2'].forEach((suffix, number) => {
    const pad = connected[number];
    if (!pad && !(`x${suffix}` in controls.axes)) return;
    const x = stick(pad?.axes[0]);
    const y = stick(pad?.axes[1]);
    controls.axes[`x${suffix}`] = x;
    controls.axes[`y${suffix}`] = y;
    const tilts = [-y, y, -x, x];
    for (let button = 0; button < BUTTONS; button++) {
      controls.set(`Pad${number}:${button}`, pad?.buttons[button]?.pressed || tilts[button - DPAD] > 0.5);
    }
  });
}

/** A stick counts as fully tilted from here on, since a worn one no longer reaches 1. */
const FULL = 0.9;
/** Sticks move in this many steps, so that a resting thumb does not fill a replay. */
const STEPS = 16;

/** A stick's tilt beyond a round dead zone, in the same direction. One with square corners keeps them. */
export function tiltOf(x: number, y: number, deadZone: number): [x: number, y: number] {
  const length = Math.hypot(x, y);
  if (!(length > deadZone)) return [0, 0];
  const tilt = Math.min((length - deadZone) / Math.max(FULL - deadZone, 0), Math.max(length, 1));
  const along = (value: number): number =>
    (Math.sign(value) * Math.round(Math.min(1, (Math.abs(value) / length) * tilt) * STEPS)) / STEPS;
  return [along(x), along(y)];
}

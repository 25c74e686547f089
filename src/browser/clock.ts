/** A longer wait between frames, in ms, means that the page was hidden or stopped, and is not made up for. */
const INTERRUPTION = 250;
/** The most time, in ms, that one frame simulates. A slower machine plays in slow motion. */
const LONGEST_FRAME = 100;
/** How far, in ticks, the game may be from the wall clock so that every frame holds the same whole number of ticks. */
const SNAP = 0.15;

/** Turns the times of displayed frames into whole ticks. */
export class Clock {
  /** The part of the latest tick that the display has not reached yet, from 0 up to 1. */
  ahead = 0;
  #last = NaN;
  /** Time, in ticks, that snapping has held back. It is paid in the end, so the game's speed is exact. */
  #owed = 0;

  /** The number of ticks to run for the frame shown at `now`, in ms. */
  advance(now: number, ticksPerSecond: number): number {
    const waited = now - this.#last;
    this.#last = now;
    this.#owed += ((waited <= INTERRUPTION ? Math.min(waited, LONGEST_FRAME) : 1000 / 60) * ticksPerSecond) / 1000;
    const whole = Math.round(this.#owed);
    const elapsed = whole > 0 && Math.abs(this.#owed - whole) < SNAP ? whole : Math.max(this.#owed, 0);
    this.#owed -= elapsed;
    const ticks = Math.max(0, Math.ceil(elapsed - this.ahead - 1e-6));
    this.ahead = Math.max(0, this.ahead + ticks - elapsed);
    return ticks;
  }

  /** Forgets the time since the last frame. */
  interrupt(): void {
    this.#last = NaN;
  }
}

import type { Frame } from '../../src/render/frame.js';

/** The frame's colours as the characters that sprites are drawn in, with `.` for colour 0. */
export const colours = (frame: Frame) => rowsOf(frame, (byte) => (byte & 31 ? (byte & 31).toString(32) : '.'));

/** The frame's levels of brightness, with `.` for neutral. */
export const levels = (frame: Frame) => rowsOf(frame, (byte) => (byte >> 5 === 4 ? '.' : String(byte >> 5)));

function rowsOf({ pixels, width, height }: Frame, show: (byte: number) => string) {
  return Array.from({ length: height }, (_, y) => [...pixels.subarray(y * width, (y + 1) * width)].map(show).join(''));
}

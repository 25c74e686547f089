import type { Controls } from './controls.js';

/** The bit in `PointerEvent.buttons` of the left, middle and right button. */
const BITS = [1, 4, 2];

export const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;

/** A mouse, pen or finger that went down on the picture. */
interface Press {
  readonly buttons: number;
  readonly place: Controls['pointer'];
}

/** Makes one pointer of the mouse and all fingers. It is held while any is down, and follows the one down longest. */
export class Pointers {
  readonly #presses = new Map<number, Press>();
  readonly #controls: Controls;
  readonly #canvas: HTMLCanvasElement;

  constructor(controls: Controls, canvas: HTMLCanvasElement) {
    this.#controls = controls;
    this.#canvas = canvas;
  }

  /** Takes any pointer event of the page. Only one that `isOver` the picture can press or move the pointer. */
  follow(event: PointerEvent, isOver: boolean): void {
    const controls = this.#controls;
    const presses = this.#presses;
    const before = presses.get(event.pointerId);
    // A mouse's second button comes as a move, and a cancelled touch has no place.
    const changed = isOver ? BITS[event.button] : 0;
    const buttons = ((before?.buttons ?? 0) | changed) & event.buttons;
    const place = isOver && event.type !== 'pointercancel' ? this.#placeOf(event) : before?.place;
    if (buttons) presses.set(event.pointerId, { buttons, place });
    else presses.delete(event.pointerId);

    const all = [...presses.values()];
    controls.pointer = all[0]?.place ?? place ?? controls.pointer;
    BITS.forEach((bit, button) => {
      const isDown = all.some((press) => press.buttons & bit);
      if (!isDown || changed & buttons & bit) controls.set(`Mouse${button}`, isDown);
    });
  }

  /** Forgets all presses, whose ends the page may never hear of. */
  forget(): void {
    this.#presses.clear();
  }

  #placeOf({ clientX, clientY }: PointerEvent): Press['place'] {
    const canvas = this.#canvas;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * canvas.width),
      y: Math.floor(((clientY - top) / height) * canvas.height),
    };
  }
}

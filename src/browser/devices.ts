import type { Controls } from './controls.js';
import { readGamepads } from './gamepads.js';

/** What takes typed keys for itself. */
const TYPING =
  'input:not([type=checkbox],[type=radio],[type=range],[type=button],[type=file]),textarea,dialog,' +
  '[contenteditable]:not([contenteditable=false])';

/** Whether the key goes to a text field or a dialog. */
export function isTyping(event: KeyboardEvent): boolean {
  return Boolean((event.composedPath()[0] as Element).closest?.(TYPING));
}

/** The games on the page. Keyboard and gamepads go to the first: the one that last had the focus, or else the oldest. */
const games: Devices[] = [];

/** Feeds one game's controls from keyboard, mouse and gamepads, until the signal aborts. */
export class Devices {
  /** While false, the page keeps all its keys. */
  enabled = true;
  readonly #controls: Controls;

  constructor(controls: Controls, canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.#controls = controls;
    const listen = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void): void =>
      addEventListener(type, listener, { signal, capture: true });
    /** Someone who reached a control by Tab works it by keyboard; someone who clicked it wants to play on. */
    let tabbed = false;

    games.push(this);
    signal.addEventListener('abort', () => games.splice(games.indexOf(this), 1));

    listen('focusin', ({ target }) => {
      if (target !== canvas || games[0] === this) return;
      games[0].#controls.releaseAll();
      games.unshift(...games.splice(games.indexOf(this), 1));
    });
    listen('blur', ({ target }) => target === window && controls.releaseAll());
    listen('keyup', ({ code, key }) => {
      // macOS reports no release of a key while Command is down.
      if (key === 'Meta') controls.releaseAll();
      else controls.set(code, false);
    });
    listen('keydown', (event) => {
      const { code, target } = event;
      const isElsewhere = target !== canvas && target !== document.body;
      const isShortcut =
        event.metaKey ||
        (event.ctrlKey && !controls.uses('ControlLeft')) ||
        (event.altKey && !controls.uses('AltLeft'));
      tabbed ||= code === 'Tab' && !isShortcut;
      if (!this.active || isShortcut || isTyping(event)) return;
      if (!controls.capture && ((isElsewhere && tabbed) || !controls.uses(code))) return;
      event.preventDefault();
      if (isElsewhere) {
        event.stopPropagation();
        canvas.focus({ preventScroll: true });
      }
      if (!(event.repeat && controls.capture)) controls.set(code, true);
    });

    const point = (event: PointerEvent): void => {
      const isOver = event.target === canvas && this.enabled;
      if (event.type === 'pointerdown') tabbed = false;
      if (isOver) {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        controls.pointer.x = Math.floor(((event.clientX - left) / width) * canvas.width);
        controls.pointer.y = Math.floor(((event.clientY - top) / height) * canvas.height);
      }
      // `buttons` orders them left, right, middle, and a second button comes as a move.
      [1, 4, 2].forEach((bit, button) => {
        const isDown = (event.buttons & bit) > 0;
        if (!isDown || (isOver && event.button === button)) controls.set(`Mouse${button}`, isDown);
      });
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) listen(type, point);
    listen('contextmenu', (event) => {
      if (event.target === canvas && controls.uses('Mouse2')) event.preventDefault();
      else controls.releaseAll();
    });
  }

  /** Gamepads send no events, so each frame asks them. */
  poll(): void {
    let pads: (Gamepad | null)[] = [];
    try {
      if (this.active && document.hasFocus()) pads = navigator.getGamepads();
    } catch {
      // An embedding page may forbid gamepads.
    }
    readGamepads(this.#controls, pads);
  }

  /** Whether keyboard and gamepads go to this game. */
  get active(): boolean {
    return this.enabled && games[0] === this;
  }
}

import type { Controls } from './controls.js';
import { Gamepads } from './gamepads.js';
import { POINTER_EVENTS, Pointers } from './pointers.js';

/** What takes typed keys for itself. */
const TYPING =
  'input:not([type=checkbox],[type=radio],[type=range],[type=button],[type=file]),textarea,dialog,' +
  '[contenteditable]:not([contenteditable=false])';

/** Whether the key goes to a text field or a dialog. */
export function isTyping(event: KeyboardEvent): boolean {
  return Boolean((event.composedPath()[0] as Element).closest?.(TYPING));
}

/** Whether the key is pressed with Ctrl, Alt or Command, other than one that is held as a control of the game. */
function isShortcut({ code, ctrlKey, altKey, metaKey }: KeyboardEvent, controls: Controls): boolean {
  if (/^(Control|Alt|Meta)/.test(code)) return false;
  const holds = (...keys: string[]): boolean => keys.some((key) => controls.isDown(key));
  // Windows reports AltGr, the right Alt of many layouts, as Ctrl and Alt together.
  return (
    metaKey ||
    (ctrlKey && !holds('ControlLeft', 'ControlRight', 'AltRight')) ||
    (altKey && !holds('AltLeft', 'AltRight'))
  );
}

/** The games on the page. Keyboard and gamepads go to the first: the one that last had the focus, or else the oldest. */
const games: Devices[] = [];

/** Feeds one game's controls from keyboard, mouse and gamepads, until the signal aborts. */
export class Devices {
  /** While false, the page keeps all its keys. */
  enabled = true;
  readonly gamepads: Gamepads;
  readonly #controls: Controls;

  constructor(controls: Controls, canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.#controls = controls;
    this.gamepads = new Gamepads(controls);
    const pointers = new Pointers(controls, canvas);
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
    listen('blur', ({ target }) => {
      if (target !== window) return;
      pointers.forget();
      controls.releaseAll();
    });
    listen('keyup', ({ code, key }) => {
      // macOS reports no release of a key while Command is down.
      if (key === 'Meta') controls.releaseAll();
      else controls.set(code, false);
    });
    listen('keydown', (event) => {
      const { code, target } = event;
      const isElsewhere = target !== canvas && target !== document.body;
      if (isShortcut(event, controls)) return;
      tabbed ||= code === 'Tab';
      if (!this.active || isTyping(event)) return;
      if (!(isElsewhere && tabbed) && controls.typing?.(event.key)) return event.preventDefault();
      if (!controls.capture && ((isElsewhere && tabbed) || !controls.uses(code))) return;
      event.preventDefault();
      if (isElsewhere) {
        event.stopPropagation();
        canvas.focus({ preventScroll: true });
      }
      if (!(event.repeat && controls.capture)) controls.set(code, true);
    });

    listen('pointerdown', ({ pointerType }) => {
      tabbed = false;
      controls.device = pointerType === 'mouse' ? 'keyboard' : 'touch';
    });
    for (const type of POINTER_EVENTS) {
      listen(type, (event) => pointers.follow(event, event.target === canvas && this.enabled));
    }
    listen('contextmenu', (event) => {
      // A finger that stays on the picture or on a touch control is playing, and asks for no menu.
      const isOnStage = event.composedPath().includes(canvas.parentElement as Element);
      if (event.target === canvas ? controls.device === 'touch' || controls.uses('Mouse2') : isOnStage)
        event.preventDefault();
      else controls.releaseAll();
    });
  }

  /** Gamepads send no events, so each frame asks them. */
  poll(deadZone: number): void {
    let pads: (Gamepad | null)[] = [];
    try {
      if (this.active && document.hasFocus()) pads = navigator.getGamepads();
    } catch {
      // An embedding page may forbid gamepads.
    }
    this.gamepads.read(pads, deadZone);
  }

  /** Whether keyboard and gamepads go to this game. */
  get active(): boolean {
    return this.enabled && games[0] === this;
  }
}

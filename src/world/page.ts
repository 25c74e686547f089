import { own } from '../core/json.js';
import type { RichText } from '../render/text/style.js';
import type { Actions } from './definition/actions.js';

/** What a player holds. A mouse counts as the keyboard. */
export type Device = 'keyboard' | 'gamepad' | 'touch';

/** The options that a page keeps for its player. */
export interface PlayerOptions {
  /** The volume of music, from 0 to 1. */
  music: number;
  /** The volume of all but music, from 0 to 1. */
  effects: number;
  /** Whether the game fills the display. */
  fullScreen: boolean;
  /** Whether the camera may shake. */
  shake: boolean;
  /** Whether things may flash. */
  flashing: boolean;
  /** Empty until the player chooses one. */
  language: string;
}

const PAD_BUTTONS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →'.split(' ');
const KEY_NAMES = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', Escape: 'Esc', Mouse0: 'Click' };

export const isPad = (control: string): boolean => control.startsWith('Pad');

/** What differs from one player's page to the next. It is not state, so only drawing may depend on it. */
export class Page {
  /** The one that was used last; none where there is no page, as in Node. */
  device: Device | undefined;
  /** The player's volumes, language and so on, which the page keeps between visits. */
  readonly options: PlayerOptions = {
    music: 1,
    effects: 1,
    fullScreen: false,
    shake: true,
    flashing: true,
    language: '',
  };
  /** A line about the save in each slot that holds one, in a game that uses `SaveRequest`. */
  slots: Readonly<Record<string, string>> = {};
  /** What the page has to tell the player for a moment, such as that the game was saved. */
  notice = '';
  /** Gives a text in the player's language. A system that has tables of texts replaces it in its `setup`. */
  translate = (text: string): string => text;
  /** @internal What is printed on keys and touch buttons, where that is known to differ from their codes. */
  keyNames: Record<string, string> = { ...KEY_NAMES };

  /** @internal */
  constructor(
    /** The controls that are bound to each action now. */
    public actions: Actions,
  ) {}

  /** An action's controls on the gamepad if that is in use, or else on keyboard and mouse. */
  controlsOf(action: string): string[] {
    return this.actions[action].filter((control) => isPad(control) === (this.device === 'gamepad'));
  }

  /** What a player calls a control: `Z` for `KeyZ`, `A` for `Pad0:0`. */
  nameOf(control: string): string {
    const button = +control.slice(5);
    if (isPad(control)) return PAD_BUTTONS[button] ?? `Button ${button}`;
    return own(this.keyNames, control) ?? control.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
  }

  /** A text as `Frame.text` shows it: translated, and with the present control for each action in braces, as `{jump}`. */
  word(text: string): string {
    return this.#withControls(this.translate(text));
  }

  /** @internal A span is a part of a text, so no table has it. */
  readonly reword = (text: RichText): RichText =>
    typeof text === 'string'
      ? this.word(text)
      : text.map((part) =>
          typeof part === 'string' ? this.word(part) : { ...part, text: part.text && this.#withControls(part.text) },
        );

  #withControls(text: string): string {
    return text.replace(/\{(\w+)\}/g, (whole, action: string) => {
      if (!own(this.actions, action)) return whole;
      if (this.device === 'touch') return this.keyNames[`Touch:${action}`] ?? action;
      const control = this.controlsOf(action)[0] ?? this.actions[action][0];
      return control ? this.nameOf(control) : action;
    });
  }
}

import { show } from '../../core/suggest.js';
import type { Actions } from './actions.js';

/** Each `KeyboardEvent.code` of a keyboard's main block, the families of the other codes, and the buttons. */
const CONTROL =
  /^(Key[A-Z]|Digit\d|F\d\d?|Arrow(Left|Right|Up|Down)|(Shift|Control|Alt|Meta|Bracket)(Left|Right)|Space|Enter|Escape|Tab|Backspace|Backquote|Backslash|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|Insert|Delete|Home|End|Page(Up|Down)|(Caps|Num|Scroll)Lock|Pause|PrintScreen|ContextMenu|Help|(Non)?Convert|KanaMode|(Numpad|Intl|Lang|Media|Audio|Browser|Launch)\w+|Mouse\d|Pad\d:\d+|Touch:.+)$/;

/** The control that is most likely meant by a key's label, such as `q`, `1`, `up` or `shift`. */
function meant(label: string): string | undefined {
  const word = label.charAt(0).toUpperCase() + label.slice(1).toLowerCase();
  return [word, `Key${word}`, `Digit${word}`, `Arrow${word}`, `${word}Left`].find((guess) => CONTROL.test(guess));
}

/** Throws at a binding that no device sends, which would otherwise just never fire. */
export function checkControls(actions: Actions): void {
  for (const [action, controls] of Object.entries(actions)) {
    if (!Array.isArray(controls))
      throw new Error(`The action "${action}" needs a list of controls, such as ['KeyQ'], not ${show(controls)}`);
    for (const control of controls) {
      if (CONTROL.test(control)) continue;
      const guess = meant(String(control));
      const mend = guess
        ? `did you mean "${guess}"?`
        : 'give a KeyboardEvent.code such as "KeyQ", or a button such as "Mouse2" or "Pad0:3"';
      throw new Error(`The action "${action}" is bound to ${show(control)}, which is no control; ${mend}`);
    }
  }
}

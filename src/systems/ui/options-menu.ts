import type { Widget } from '../../widgets/menu-data.js';
import { menusOf } from '../../widgets/menus.js';
import { ResetControls } from '../../widgets/page/requests.js';
import { defineSystem } from '../../world/definition/system.js';
import { widgets } from './widgets.js';

/** The actions that menus themselves need, and other players'. */
const FIXED = /^(confirm|cancel|pointer|menuBack)$|2$/;
const BACK: Widget = { label: 'Back', close: 'this' };

/** Declares the menus `options` and `controls`, for an item of another menu to lead to. The page keeps what they set. */
export const optionsMenu = defineSystem({
  name: 'optionsMenu',
  clock: 'ui',
  before: '*',
  needs: widgets,
  setup(world) {
    const menus = menusOf(world);
    const { actions } = world.game;
    // The default comes first, since the first stands for a language that was never chosen.
    const languages = Object.entries(world.content.languages ?? {})
      .sort(([, a], [, b]) => +!a.default - +!b.default)
      .map(([code, { name }]) => [code, name]);
    const reset = world.events(ResetControls);
    menus.define('options', {
      title: 'Options',
      items: () => [
        { label: 'Music', slider: 'music' },
        { label: 'Effects', slider: 'effects' },
        { label: 'Full screen', toggle: 'fullScreen' },
        { label: 'Screen shake', toggle: 'shake' },
        { label: 'Flashing', toggle: 'flashing' },
        languages.length > 1 && { label: 'Language', choice: 'language', choices: Object.fromEntries(languages) },
        { label: 'Controls', menu: 'controls' },
        BACK,
      ],
    });
    menus.define('controls', {
      title: 'Controls',
      items: [
        ...Object.keys(actions)
          .filter((action) => actions[action].length > 0 && !FIXED.test(action))
          .map((control) => ({ label: menus.labelOf(control), control })),
        { label: 'Reset', ask: 'Put all controls back as they were?', run: () => reset.emit() },
        BACK,
      ],
    });
    return () => {};
  },
});

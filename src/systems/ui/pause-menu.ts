import { LastCheckpoint } from '../../components/play/rooms.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { restartScenario } from '../../rules/restart.js';
import { menusOf } from '../../widgets/menus.js';
import { Paused } from '../../widgets/page/pausing.js';
import { defineSystem } from '../../world/definition/system.js';
import { optionsMenu } from './options-menu.js';

/**
 * Makes `cancel` stop play and open the menu `pause`, in any scenario that is not itself a menu. So does `pause`, which
 * a page presses when it loses the focus.
 */
export const pauseMenu = defineSystem({
  name: 'pauseMenu',
  clock: 'ui',
  before: '*',
  needs: optionsMenu,
  actions: { pause: [] },
  params: {
    restart: tunable(true, { doc: tooltip('Offers to begin the scenario again') }),
    shared: tunable(false, {
      doc: tooltip('Leaves out what is for one player alone to decide. An online match sets it'),
    }),
  },
  setup(world, params) {
    const menus = menusOf(world);
    const paused = world.events(Paused);
    const input = world.input.any;
    const restartQuestion = (): string =>
      world.uses(LastCheckpoint) ? 'Go back to the last checkpoint?' : 'Begin this level again?';
    const quitQuestion = (): string => (params.shared ? 'End the match for everyone?' : 'Quit, and lose this run?');
    menus.define('pause', {
      title: 'Paused',
      items: () => [
        { label: 'Resume', close: 'all' },
        params.restart &&
          !params.shared && { label: 'Restart', ask: restartQuestion(), close: 'all', run: restartScenario },
        menus.has('map') && { label: 'Map', menu: 'map' },
        menus.has('saves') && !params.shared && { label: 'Saved games', menu: 'saves' },
        !params.shared && { label: 'Options', menu: 'options' },
        { label: 'Quit', ask: quitQuestion(), close: 'all', run: () => world.end('quit') },
      ],
    });
    return () => {
      if (world.scenarioData.menu) return;
      const isAsked = input.pressed('cancel') || (input.pressed('pause') && world.outcome === 'running');
      input.consume('cancel');
      if (!isAsked || menus.isOpen('pause')) return;
      menus.open('pause');
      paused.emit();
    };
  },
});

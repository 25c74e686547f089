import { Score } from '../../components/play/items.js';
import { Ending } from '../../components/play/progress.js';
import { Sound } from '../../components/sound/sound.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { restartScenario } from '../../rules/restart.js';
import { defineSystem } from '../../world/definition/system.js';

/**
 * Leads from scenario to scenario at the press of a key: from a menu or a win to its `next`, from a
 * loss to another try, and from the last win to the start. Quitting goes to the start if that is a
 * menu. It plays the sounds named `won` and `lost`, if the content has them.
 */
export const flow = defineSystem({
  name: 'flow',
  params: {
    delay: tunable(0.6, { min: 0, max: 10, unit: 's', doc: tooltip('After a win or a loss, until a key goes on') }),
    fresh: tunable(true, { doc: tooltip('Going back to the start drops all that is persistent') }),
  },
  setup(world, params) {
    const ending = world.resource(Ending);
    const score = world.resource(Score);
    const sounds = world.events(Sound);
    const { content, game } = world;
    const input = world.input.any;
    const start = game.start ?? Object.keys(content.scenarios ?? {})[0] ?? '';
    const first = content.scenarios?.[start];
    const startsAtMenu = first && 'menu' in first && first.menu;
    const go = (to: string): void => world.goto(to, { fresh: params.fresh && to === start });
    world.onEnter(() => {
      score.banked = score.value;
    });
    return () => {
      const { outcome } = world;
      const { menu, next } = world.scenarioData;
      const goesOn = input.pressed('confirm') || input.pressed('jump') || input.pressed('pointer');
      if (outcome === 'running') {
        if (menu && next && goesOn) go(next);
        return;
      }
      if (outcome === 'quit' && startsAtMenu) return go(start);
      if (ending.ticks++ === 0 && content.sounds?.[outcome]) sounds.emit({ name: outcome });
      // Never on the first tick, so that tools see the outcome.
      ending.ready = ending.ticks > Math.max(1, params.delay / world.dt);
      if (!ending.ready || !goesOn) return;
      if (outcome === 'won') go(next ?? start);
      else restartScenario(world);
    };
  },
});

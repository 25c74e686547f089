import { Music, Soundtrack } from '../../components/sound/sound.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { defineSystem } from '../../world/definition/system.js';

/** Starts, stops and cross-fades music on `Music` events. It keeps the choice as state, which saves and rewinds. */
export const music = defineSystem({
  name: 'music',
  // A menu may change the music while play stands.
  clock: 'ui',
  params: {
    fade: tunable(0.5, {
      min: 0,
      max: 10,
      unit: 's',
      doc: tooltip("How long the cross-fade to a scenario's own music takes"),
    }),
  },
  setup(world, params) {
    const soundtrack = world.resource(Soundtrack);
    const requests = world.events(Music);
    world.onEnter(() => {
      if (world.scenarioData.music) soundtrack.name = null;
      if (soundtrack.name === null) soundtrack.fade = params.fade;
    });
    return () => {
      for (const { name, fade } of requests.list) {
        soundtrack.name = name;
        soundtrack.fade = fade;
      }
    };
  },
});

import { Touched } from '../../components/bodies/contact.js';
import { Player } from '../../components/bodies/motion.js';
import { Sprite } from '../../components/looks/sprite.js';
import { Checkpoint, CheckpointReached, LastCheckpoint } from '../../components/play/rooms.js';
import type { Entity } from '../../core/entities/entity.js';
import { tunable } from '../../core/params.js';
import { defineResource } from '../../core/resource.js';
import { tooltip } from '../../core/tooltip.js';
import { announcer } from '../../rules/announcer.js';
import { heal } from '../../rules/hurt.js';
import { checkpointer } from '../../rules/places/checkpointer.js';
import { restartScenario } from '../../rules/restart.js';
import { SaveRequest } from '../../widgets/page/slots.js';
import { defineSystem } from '../../world/definition/system.js';

/** The ticks since the scenario was lost. */
const Mourning = defineResource('foxglow/mourning', { ticks: 0 });

/**
 * Leads a death, and any other restart, back to the last `Checkpoint` that a player touched, in whichever scenario.
 * Until there is one, and again after a win or a menu, it leads to where the players began.
 */
export const checkpoints = defineSystem({
  name: 'checkpoints',
  // By then this tick's pickups are counted, and one who died on a checkpoint is gone.
  after: ['death', 'pickups', 'contact', '*'],
  params: {
    keep: tunable('all', {
      options: ['all', 'checkpoint'],
      doc: tooltip('What a death leaves done: all, or only what was done at the checkpoint'),
    }),
    automatic: tunable(true, { doc: tooltip('Goes back without a banner or a key') }),
    delay: tunable(0.8, { min: 0, max: 10, unit: 's', doc: tooltip('From a death until it goes back') }),
  },
  setup(world, params) {
    const post = world.store(Checkpoint);
    const { pose } = world.store(Sprite);
    const posts = world.query(Checkpoint);
    const players = world.query(Player);
    const last = world.resource(LastCheckpoint);
    const mourning = world.resource(Mourning);
    const touched = world.events(Touched);
    const reached = world.events(CheckpointReached);
    const saves = world.events(SaveRequest);
    const mark = checkpointer(world);
    const announce = announcer(world);
    const isLast = (e: Entity): boolean => last.scenario === world.scenario && last.id === world.idOf(e);

    function light(): void {
      for (const e of posts.entities) if (world.has(e, Sprite)) pose[e] = world.textId(isLast(e) ? 'on' : '');
    }

    function reach(entity: Entity, checkpoint: Entity): void {
      // One who has just come back is standing in it.
      if (isLast(checkpoint) && world.scenarioTicks < 2) return;
      const slot = world.textOf(post.slot[checkpoint]);
      if (slot) saves.emit({ slot });
      if (slot || !isLast(checkpoint)) announce(checkpoint, post.sound[checkpoint], post.particles[checkpoint]);
      if (post.heals[checkpoint]) heal(world, entity, Infinity);
      mark(checkpoint, params.keep === 'checkpoint');
      reached.emit({ entity, checkpoint });
      light();
    }

    world.onLeave(() => {
      if (world.outcome === 'won' || world.scenarioData.menu) last.scenario = '';
    });
    world.onEnter(() => {
      if (!last.scenario && players.first) mark(0, params.keep === 'checkpoint');
      light();
    });

    return () => {
      if (world.outcome === 'lost' && params.automatic && mourning.ticks++ === Math.round(params.delay / world.dt)) {
        restartScenario(world);
      }
      if (world.outcome !== 'running') return;
      for (const { entity, other } of touched.list) if (players.has(entity) && posts.has(other)) reach(entity, other);
    };
  },
});

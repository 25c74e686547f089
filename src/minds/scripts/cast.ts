import { Player } from '../../components/bodies/motion.js';
import type { ScriptRun } from '../../components/interface/story.js';
import { Mind } from '../../components/play/mind.js';
import type { Arguments } from '../../content/behaviour.js';
import type { ScriptPlace } from '../../content/story.js';
import type { Entity } from '../../core/entities/entity.js';
import { own } from '../../core/json.js';
import { unknown } from '../../core/suggest.js';
import { centresOf } from '../../rules/centres.js';
import { handlesOf } from '../../rules/handles.js';
import type { Point } from '../../space/sight.js';
import { perWorld } from '../../world/per-world.js';
import type { World } from '../../world/world.js';
import { scriptConditionsOf } from './conditions.js';

/** For whom a script runs. */
export type Roles = Pick<ScriptRun, 'self' | 'player'>;

/** Finds the entities and places that scripts name, and asks about them. */
export interface Cast {
  /** 0 if it is gone. */
  actor(roles: Roles, who?: string): Entity;
  /** The point, or the object's centre. */
  place(roles: Roles, spot: ScriptPlace): Point | undefined;
  /** `ticks` is how long the step has waited, for `after`. */
  holds(roles: Roles, conditions?: Arguments, who?: string, ticks?: number): boolean;
}

function setUpCast(world: World): Cast {
  const handles = handlesOf(world);
  const players = world.query(Player);
  const mind = world.store(Mind);
  const centre = centresOf(world);
  const tests = Object.fromEntries(
    Object.entries(scriptConditionsOf(world.game)).map(([name, condition]) => [name, condition.setup(world)]),
  );

  function actor({ self, player }: Roles, who = 'player'): Entity {
    if (who === 'self') return handles.entity(self);
    return who === 'player' ? handles.entity(player) || players.first : world.find(who);
  }

  return {
    actor,
    place(roles, spot) {
      if (typeof spot !== 'string') return { x: spot[0], y: spot[1] };
      const entity = actor(roles, spot);
      return entity ? { x: centre.x(entity), y: centre.y(entity) } : undefined;
    },
    holds(roles, conditions, who, ticks = 0) {
      if (!conditions) return true;
      const e = actor(roles, who);
      const [ownTarget, ownTicks] = [mind.target[e], mind.ticks[e]];
      // Conditions find a target and a time in `Mind`, so the actor has the script's while it is asked.
      mind.target[e] = actor(roles, e === actor(roles) ? 'self' : 'player');
      mind.ticks[e] = ticks;
      try {
        return Object.entries(conditions).every(([name, value]) =>
          (own(tests, name) ?? unknown('condition', name, Object.keys(tests)))(e, value),
        );
      } finally {
        mind.target[e] = ownTarget;
        mind.ticks[e] = ownTicks;
      }
    },
  };
}

export const castOf = /* @__PURE__ */ perWorld(setUpCast);

import { Weight } from '../../components/bodies/body.js';
import { Touching } from '../../components/bodies/contact.js';
import { Player } from '../../components/bodies/motion.js';
import { Position } from '../../components/bodies/space.js';
import { Died } from '../../components/play/combat.js';
import { Collected, Inventory, Pickup } from '../../components/play/items.js';
import { Goal, Link } from '../../components/play/progress.js';
import { Rooms } from '../../components/play/rooms.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { announcer } from '../../rules/announcer.js';
import { itemCount } from '../../rules/items.js';
import { killer } from '../../rules/remains.js';
import { defineSystem } from '../../world/definition/system.js';
import type { World } from '../../world/world.js';

/** The y at which the level ends: that of its bounds, or else of its tiles. With neither, or a ground line, it has none. */
function bottomOf({ scenarioData: { ground, bounds }, layers }: World): number {
  if (ground !== undefined) return Infinity;
  if (bounds) return bounds.y + bounds.height;
  let bottom = -Infinity;
  for (const { data, y, rows, cellHeight } of layers)
    if (!data.parallax) bottom = Math.max(bottom, y + rows * cellHeight);
  return bottom === -Infinity ? Infinity : bottom;
}

/** Decides the scenario: won at a `Goal`, lost with the last player, quit by `cancel`. What falls out of it is gone. */
export const outcome = defineSystem({
  name: 'outcome',
  params: {
    collectAll: tunable(true, { doc: tooltip('With no goal, link or rooms, taking the last pickup wins') }),
    fallDepth: tunable(48, {
      min: 0,
      slider: [0, 400],
      max: 1e9,
      unit: 'px',
      doc: tooltip('Below the level, where a fall ends'),
    }),
  },
  setup(world, params) {
    const goal = world.store(Goal);
    const position = world.store(Position);
    const players = world.query(Player);
    const goals = world.query(Goal);
    const doors = world.query(Link);
    const left = world.query(Pickup);
    const falling = world.query(Weight);
    const touching = world.events(Touching);
    const collected = world.events(Collected);
    const deaths = world.events(Died);
    const announce = announcer(world);
    const kill = killer(world);
    world.resource(Inventory);
    return () => {
      for (const { entity, other } of touching.list) {
        if (!goals.has(other) || !players.has(entity) || world.outcome !== 'running') continue;
        const item = world.textOf(goal.item[other]);
        if (item && !itemCount(world, item)) continue;
        world.end('won');
        announce(other, goal.sound[other]);
      }
      const tookLast = collected.list.length > 0 && !left.first;
      const leadsOn = goals.first || doors.first || (world.scenarioData.room && world.uses(Rooms));
      if (params.collectAll && tookLast && !leadsOn) world.end('won');
      for (const { player } of deaths.list) if (player && !players.first) world.end('lost');
      if (world.input.any.pressed('cancel')) world.end('quit');

      const limit = bottomOf(world) + params.fallDepth;
      if (limit === Infinity) return;
      for (let i = 0, { entities } = falling; i < entities.length; i++) {
        const e = entities[i];
        if (position.y[e] > limit) players.has(e) ? kill(e) : world.despawn(e);
      }
    };
  },
});

import { Touched } from '../../components/bodies/contact.js';
import { Player } from '../../components/bodies/motion.js';
import { Link } from '../../components/play/progress.js';
import { announcer } from '../../rules/announcer.js';
import { defineSystem } from '../../world/definition/system.js';

/** Goes to another scenario when a player steps on a `Link`. One who arrives on a link must step off it first. */
export const links = defineSystem({
  name: 'links',
  setup(world) {
    const link = world.store(Link);
    const players = world.query(Player);
    const doors = world.query(Link);
    const touched = world.events(Touched);
    const announce = announcer(world);
    return () => {
      // The touches of the first tick are seen on the second where `contact` runs later than this.
      if (world.outcome !== 'running' || world.scenarioTicks < 2) return;
      for (const { entity, other } of touched.list) {
        if (!players.has(entity) || !doors.has(other)) continue;
        const to = world.textOf(link.to[other]);
        if (!to) throw new Error('A link leads nowhere; name a scenario in its "to"');
        world.goto(to, { at: world.textOf(link.at[other]) });
        announce(other, link.sound[other]);
      }
    };
  },
});

import { Block, Bumped, defineComponent, defineSystem, i32, Sound, Sprite, tunable } from 'foxglow';

/** A platform that melts under whoever lands on it. `ticks` counts from the landing, and is 0 while it is whole. */
export const Cloud = defineComponent('cloud', { ticks: i32(0, { runtime: true }) }, { needs: [Sprite] });

/** Melts each cloud a moment after a landing, and lets it form again. */
export const clouds = defineSystem({
  name: 'clouds',
  after: 'harm',
  params: {
    holds: tunable(0.7, { min: 0.1, max: 3, unit: 's', doc: 'How long a cloud bears the fox' }),
    away: tunable(1.5, { min: 0.1, max: 10, unit: 's', doc: 'How long a melted cloud stays away' }),
  },
  setup(world, params) {
    const cloud = world.store(Cloud);
    const all = world.query(Cloud);
    const firm = world.query(Cloud, Block);
    const bumps = world.events(Bumped);
    const sounds = world.events(Sound);
    return () => {
      for (const { block } of bumps.list) {
        if (!all.has(block) || cloud.ticks[block]) continue;
        cloud.ticks[block] = 1;
        world.set(block, Sprite, { animation: 'thin' });
      }
      for (const e of all.entities) {
        if (!cloud.ticks[e]) continue;
        const seconds = cloud.ticks[e]++ * world.dt;
        if (seconds > params.holds + params.away) {
          cloud.ticks[e] = 0;
          world.add(e, Block({ oneWay: true }), Sprite({ animation: 'idle' }));
        } else if (seconds > params.holds && firm.has(e)) {
          world.remove(e, Block);
          world.set(e, Sprite, { animation: 'gone' });
          sounds.emit({ name: 'poof' });
        }
      }
    };
  },
});

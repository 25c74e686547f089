import { Body, Weight } from '../../components/bodies/body.js';
import { Intent } from '../../components/bodies/motion.js';
import { Velocity } from '../../components/bodies/space.js';
import { Sprite } from '../../components/looks/sprite.js';
import { Statuses } from '../../components/play/statuses.js';
import type { Entity } from '../../core/entities/entity.js';
import type { SpriteData } from '../../render/sprite-data.js';
import { statusesOf } from '../../rules/statuses.js';
import { defineSystem } from '../../world/definition/system.js';

const SUFFIXES = ['', 'Up', 'Down'];
/** Slower than this, in px/s, is standing. */
const CREEP = 1;

/**
 * Plays each sprite's `animation`, or else the first that it has of those that suit what it is doing: `hurt`, its
 * automaton state's, `fall`, `jump`, `run`, `idle`, its first.
 * Seen from above, `runUp` or `runDown` goes before `run`, and so on.
 */
export const animation = defineSystem({
  name: 'animation',
  setup(world) {
    const sprite = world.store(Sprite);
    const velocity = world.store(Velocity);
    const intent = world.store(Intent);
    const body = world.store(Body);
    const weight = world.store(Weight);
    const { active } = world.store(Statuses);
    const sprites = world.query(Sprite);
    const steered = world.query(Intent);
    const heavy = world.query(Weight);
    const statuses = statusesOf(world);
    const [hurt, fall, jump, run, idle] = ['hurt', 'fall', 'jump', 'run', 'idle'].map((name) => world.textId(name));
    /** By image, then by `name * 3 + direction`, the animation that the sprite has for it. Under name 0 is its first. */
    const known: (number[] | null)[] = [];

    function learn(image: number): number[] | null {
      const names = Object.keys((world.content.sprites?.[world.textOf(image)] as SpriteData)?.animations ?? {});
      const table = [world.textId(names[0] ?? '')];
      for (const name of names) {
        SUFFIXES.forEach((suffix, direction) => {
          const key = world.textId(name) * 3 + direction;
          table[key] ??= world.textId(name);
          if (suffix && name !== suffix && name.endsWith(suffix)) {
            table[world.textId(name.slice(0, -suffix.length)) * 3 + direction] = world.textId(name);
          }
        });
      }
      known[image] = names.length ? table : null;
      return known[image];
    }

    /** The first name that suits the entity and that its sprite has for this direction; 0 for the sprite's first. */
    function choose(e: Entity, table: number[], direction: number): number {
      const sideView = heavy.has(e);
      const descent = sideView && !body.grounded[e] ? velocity.y[e] * weight.scale[e] : 0;
      const moving = Math.abs(velocity.x[e]) > CREEP || (!sideView && Math.abs(velocity.y[e]) > CREEP);
      if (sprite.animation[e] && table[sprite.animation[e] * 3 + direction]) return sprite.animation[e];
      if (intent.stagger[e] > 0 && table[hurt * 3 + direction]) return hurt;
      if (sprite.pose[e] && table[sprite.pose[e] * 3 + direction]) return sprite.pose[e];
      if (descent > 0 && table[fall * 3]) return fall;
      if (descent && table[jump * 3]) return jump;
      if (moving && table[run * 3 + direction]) return run;
      return table[idle * 3 + direction] ? idle : 0;
    }

    function play(e: Entity, table: number[], seconds: number): void {
      const facingY = intent.facingY[e];
      const direction = heavy.has(e) || Math.abs(facingY) <= Math.abs(intent.facingX[e]) ? 0 : facingY < 0 ? 1 : 2;
      const key = choose(e, table, direction) * 3;
      const before = sprite.playing[e];
      sprite.playing[e] = table[key && key + direction];
      // A turn goes on with the same movement, so `runUp` takes up the cycle where `run` left it.
      let goesOn = sprite.playing[e] === before;
      for (let way = 0; way < SUFFIXES.length && !goesOn; way++) goesOn = table[key + way] === before;
      sprite.time[e] = goesOn ? sprite.time[e] + seconds : 0;
    }

    function advance(seconds: number): void {
      const { entities } = sprites;
      for (let i = 0; i < entities.length; i++) {
        const e = entities[i];
        if (active[e] && sprite.playing[e] && statuses.of(e).frozen) continue;
        if (intent.facingX[e] < 0) sprite.flipX[e] = 1;
        else if (intent.facingX[e] && sprite.flipX[e] && steered.has(e)) sprite.flipX[e] = 0;
        const image = sprite.image[e];
        const table = known[image] === undefined ? learn(image) : known[image];
        if (table) play(e, table, sprite.still[e] ? 0 : seconds);
        else sprite.time[e] = sprite.playing[e] = 0;
      }
    }

    world.onEnter(() => advance(0));
    return () => advance(world.dt);
  },
});

import { Weight } from '../../components/bodies/body.js';
import { Intent } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import { Persistent } from '../../components/identity.js';
import { HitBox } from '../../components/looks/animation.js';
import { Sprite } from '../../components/looks/sprite.js';
import { Projectile } from '../../components/play/combat.js';
import { Attached } from '../../components/play/props.js';
import { Weapon } from '../../components/play/weapon.js';
import { defineComponent } from '../../core/entities/component.js';
import type { Entity } from '../../core/entities/entity.js';
import { without } from '../../core/entities/query.js';
import { atan2, cos, sin } from '../../core/math.js';
import { centresOf } from '../../rules/centres.js';
import { defineSystem } from '../../world/definition/system.js';

const DEGREE = Math.PI / 180;

/** Is `Persistent` only for as long as its holder is. */
const TravelsAlong = defineComponent('travelsAlong', {}, { needs: [Persistent] });

/**
 * Keeps what is `Attached` at its place on its holder, turned the way that the holder's `Intent` faces, to any depth.
 * With this system a `held` shot, such as a sword, is attached to its owner.
 */
export const attachments = defineSystem({
  name: 'attachments',
  after: ['weapons', 'automaton', 'blockBounds', 'movement'],
  setup(world) {
    const attached = world.store(Attached);
    const intent = world.store(Intent);
    const position = world.store(Position);
    const box = world.store(Box);
    const sprite = world.store(Sprite);
    const projectile = world.store(Projectile);
    const weapon = world.store(Weapon);
    const followers = world.query(Attached);
    const released = world.query(TravelsAlong, without(Attached));
    const shots = world.query(Projectile);
    const heavy = world.query(Weight);
    const centre = centresOf(world);
    const { fully, never } = Attached.fields.turns.codes;
    // For this pass only: each entity is mirrored if its `sides` is -1, and then turned by an angle with this cosine and sine.
    const [sides, cosines, sines, placedIn] = [0, 0, 0, 0].map(() => new Float64Array(world.game.capacity + 1));
    const chain: Entity[] = [];
    let pass = 0;

    /** A walker seen from the side may look up at its target, but its body does not tilt. */
    function orientByIntent(e: Entity): void {
      sides[e] = intent.facingX[e] < 0 ? -1 : 1;
      cosines[e] = heavy.has(e) ? 1 : Math.abs(intent.facingX[e]);
      sines[e] = heavy.has(e) ? 0 : intent.facingY[e] * sides[e];
    }

    /** Attaches a shot where its weapon has just put it. One that was aimed keeps that direction. */
    function attachShot(e: Entity, owner: Entity): void {
      const isAimed = weapon.aimX[owner] !== 0 || weapon.aimY[owner] !== 0;
      const x = centre.x(e) - centre.x(owner);
      const y = centre.y(e) - centre.y(owner);
      world.add(e, Attached({ to: owner, turns: isAimed ? 'never' : undefined }));
      orientByIntent(owner);
      inherit(e, owner);
      const ahead = (x * cosines[e] + y * sines[e]) * sides[e];
      const below = y * cosines[e] - x * sines[e];
      attached.x[e] += ahead;
      attached.y[e] += below;
      if (projectile.turns[e]) attached.angle[e] += atan2(below, ahead) / DEGREE;
    }

    function inherit(e: Entity, holder: Entity): void {
      sides[e] = attached.turns[e] === never ? 1 : sides[holder];
      cosines[e] = attached.turns[e] === fully ? cosines[holder] : 1;
      sines[e] = attached.turns[e] === fully ? sines[holder] : 0;
    }

    function place(e: Entity, holder: Entity): void {
      inherit(e, holder);
      const c = cosines[e];
      const s = sines[e];
      const x = attached.x[e] * sides[e];
      const y = attached.y[e];
      position.x[e] = centre.x(holder) + x * c - y * s - box.width[e] / 2;
      position.y[e] = centre.y(holder) + x * s + y * c - box.height[e] / 2;
      const turn = attached.angle[e] * sides[e] * DEGREE;
      if (turn !== 0) {
        cosines[e] = c * cos(turn) - s * sin(turn);
        sines[e] = s * cos(turn) + c * sin(turn);
      }
      if (attached.turns[e] === never && turn === 0) return;
      if (world.has(e, Intent)) {
        intent.facingX[e] = cosines[e] * sides[e] + 0;
        intent.facingY[e] = sines[e] * sides[e] + 0;
      }
      if (world.has(e, Sprite)) {
        sprite.flipX[e] = +(sides[e] < 0);
        sprite.angle[e] = atan2(sines[e], cosines[e]) / DEGREE + 0;
      }
    }

    function stayBehind(e: Entity): void {
      world.remove(e, TravelsAlong);
      world.remove(e, Persistent);
    }

    /** Places an entity after those of its holders that are not placed yet. */
    function follow(last: Entity): void {
      let root = last;
      for (; world.has(root, Attached) && placedIn[root] !== pass; root = attached.to[root]) {
        if (chain.push(root) <= placedIn.length) continue;
        chain.length = 0;
        throw new Error(`"${world.typeOf(root) || root}" is attached to itself, through its holders; break the circle`);
      }
      if (placedIn[root] !== pass) orientByIntent(root);
      for (let e = chain.pop(); e; e = chain.pop()) {
        const holder = attached.to[e];
        placedIn[e] = pass;
        if (!world.exists(holder)) {
          world.despawn(e);
          continue;
        }
        place(e, holder);
        if (!world.has(holder, Persistent)) {
          if (world.has(e, TravelsAlong)) stayBehind(e);
        } else if (!world.has(e, Persistent)) world.add(e, TravelsAlong());
      }
    }

    function run(): void {
      for (const e of released.entities) stayBehind(e);
      for (const e of shots.entities) {
        // An animation places its own hit box, frame by frame.
        if (!projectile.held[e] || attached.to[e] || (world.uses(HitBox) && world.has(e, HitBox))) continue;
        if (projectile.owner[e]) attachShot(e, projectile.owner[e]);
      }
      pass++;
      for (const e of followers.entities) follow(e);
      // The query has yet to see those that were attached just now.
      for (const e of shots.entities) if (projectile.held[e]) follow(e);
    }

    world.onEnter(() => {
      pass++;
      for (const e of [...followers.entities]) follow(e);
    });
    return run;
  },
});

import { Box, Position } from '../../components/bodies/space.js';
import { AnimationEnded, FrameReached, HitBox, Playhead } from '../../components/looks/animation.js';
import { Sprite } from '../../components/looks/sprite.js';
import { Harm, Projectile, Team } from '../../components/play/combat.js';
import type { Entity } from '../../core/entities/entity.js';
import { decidesPlay, framesPlayed } from '../../render/animation.js';
import type { AnimationData, SpriteData } from '../../render/sprite-data.js';
import { statusesOf } from '../../rules/statuses.js';
import { teamsOf } from '../../rules/teams.js';
import { defineSystem } from '../../world/definition/system.js';

/**
 * Lets animations decide play: sends `FrameReached` at each of their `events` and `AnimationEnded` at their end,
 * and keeps an entity at the frame's hit box. It passes over an animation that loops and has neither.
 */
export const animationEvents = defineSystem({
  name: 'animationEvents',
  after: 'animation',
  setup(world) {
    const sprite = world.store(Sprite);
    const playhead = world.store(Playhead);
    const position = world.store(Position);
    const box = world.store(Box);
    const projectile = world.store(Projectile);
    const { owner } = world.store(HitBox);
    const sprites = world.query(Sprite);
    const tracked = world.query(Playhead);
    const hitBoxes = world.query(HitBox);
    const reached = world.events(FrameReached);
    const ended = world.events(AnimationEnded);
    const statuses = statusesOf(world);
    const teamOf = teamsOf(world);
    world.store(Harm);

    /** The entity's animation, if it decides play. */
    function animationOf(e: Entity): AnimationData | undefined {
      if (!sprite.playing[e]) return undefined;
      const art = world.content.sprites?.[world.textOf(sprite.image[e])] as SpriteData | undefined;
      const data = art?.animations?.[world.textOf(sprite.playing[e])];
      return data && decidesPlay(data) ? data : undefined;
    }

    /** The time up to which the entity's animation has been reported; negative if it has just begun. */
    function reportedTime(e: Entity): number {
      const now = sprite.time[e];
      const before = playhead.time[e];
      if (!tracked.has(e)) return now > world.dt ? now - world.dt : -1;
      // The name changes without a new start when the entity turns, as from `run` to `runUp`.
      return now > before || (now === before && playhead.animation[e] === sprite.playing[e]) ? before : -1;
    }

    /** Reports that the animation has finished `played` frames, and begins the next. */
    function report(entity: Entity, { frames, events, loop }: AnimationData, played: number): void {
      const animation = world.textOf(sprite.playing[entity]);
      const place = loop === false ? played : played % frames.length;
      if (played > 0 && played % frames.length === 0) ended.emit({ entity, animation });
      for (const name in events) {
        const places = events[name];
        if (typeof places === 'number' ? places === place : places.includes(place)) {
          reached.emit({ entity, animation, name });
        }
      }
    }

    function placeHitBox(e: Entity, { frames, hitBoxes, hitType, loop }: AnimationData, played: number): void {
      const rect = hitBoxes?.[loop === false ? played : played % frames.length];
      let hit: Entity = playhead.hitBox[e];
      if (hit && (!rect || world.typeOf(hit) !== (hitType ?? '') || statuses.of(e).frozen)) {
        world.despawn(hit);
        hit = 0;
      }
      if (!rect || statuses.of(e).frozen) return;
      // As a held shot, it keeps up with its owner and knocks a victim away from that.
      hit ||= world.spawn(
        hitType ?? Harm(),
        HitBox({ owner: e }),
        Team({ name: world.textOf(teamOf(e)) }),
        Projectile({ held: true, pierces: true, owner: e }),
      );
      const [x, y, width, height] = rect;
      projectile.offsetX[hit] = sprite.flipX[e] ? box.width[e] - x - width : x;
      projectile.offsetY[hit] = sprite.flipY[e] ? box.height[e] - y - height : y - sprite.raised[e];
      position.x[hit] = position.x[e] + projectile.offsetX[hit];
      position.y[hit] = position.y[e] + projectile.offsetY[hit];
      box.width[hit] = width;
      box.height[hit] = height;
      playhead.hitBox[e] = hit;
    }

    return () => {
      for (const e of tracked.entities) if (!animationOf(e)) world.remove(e, Playhead);
      for (const e of hitBoxes.entities) if (!world.has(owner[e], Playhead)) world.despawn(e);
      for (const e of sprites.entities) {
        const data = animationOf(e);
        if (!data) continue;
        const since = reportedTime(e);
        const played = framesPlayed(data, sprite.time[e]);
        // However short the frames are, one tick reports at most one round.
        const first = Math.max(since < 0 ? 0 : framesPlayed(data, since) + 1, played - data.frames.length);
        for (let count = first; count <= played; count++) report(e, data, count);
        if (!tracked.has(e)) world.add(e, Playhead());
        playhead.animation[e] = sprite.playing[e];
        playhead.time[e] = sprite.time[e];
        placeHitBox(e, data, played);
      }
    };
  },
});

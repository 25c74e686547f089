import { Body, Bumped } from '../../components/bodies/body.js';
import { Contact } from '../../components/bodies/contact.js';
import { Intent } from '../../components/bodies/motion.js';
import { Box, Position, Velocity } from '../../components/bodies/space.js';
import { Sprite } from '../../components/looks/sprite.js';
import { Projectile, Team } from '../../components/play/combat.js';
import { Lifetime } from '../../components/play/timers.js';
import { Weapon } from '../../components/play/weapon.js';
import type { Entity } from '../../core/entities/entity.js';
import { atan2, cos, sin } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { announcer } from '../../rules/announcer.js';
import { centresOf } from '../../rules/centres.js';
import { destroyer } from '../../rules/remains.js';
import { statusesOf } from '../../rules/statuses.js';
import { teamsOf } from '../../rules/teams.js';
import { isSolid } from '../../space/queries.js';
import { defineSystem } from '../../world/definition/system.js';

const DEGREE = Math.PI / 180;

/** Fires each `Weapon` whose holder means to, carries held shots along, and ends those that hit a wall. */
export const weapons = defineSystem({
  name: 'weapons',
  params: { lifetime: tunable(5, { min: 0, max: 60, unit: 's', doc: tooltip('Of a shot whose type has none') }) },
  setup(world, params) {
    const weapon = world.store(Weapon);
    const projectile = world.store(Projectile);
    const intent = world.store(Intent);
    const position = world.store(Position);
    const body = world.store(Body);
    const { layer } = world.store(Contact);
    const sprite = world.store(Sprite);
    const armed = world.query(Weapon);
    const shots = world.query(Projectile);
    const bumps = world.events(Bumped);
    const statuses = statusesOf(world);
    const teamOf = teamsOf(world);
    const centre = centresOf(world);
    const announce = announcer(world);
    const destroy = destroyer(world);
    world.store(Lifetime);

    function launch(owner: Entity, angle: number): void {
      const x = cos(angle);
      const y = sin(angle);
      const speed = weapon.speed[owner];
      const reach = weapon.reach[owner];
      const shot = world.spawn(
        world.textOf(weapon.shot[owner]),
        Projectile({ owner }),
        Team({ name: world.textOf(teamOf(owner)) }),
        Velocity({ x: x * speed, y: y * speed }),
      );
      centre.place(shot, centre.x(owner) + x * reach, centre.y(owner) + y * reach);
      // A body that began inside a wall would pass through it.
      if (world.has(shot, Body) && isSolid(world, { ...world.get(shot, Position), ...world.get(shot, Box) })) {
        centre.place(shot, centre.x(owner), centre.y(owner));
      }
      if (projectile.held[shot]) {
        projectile.offsetX[shot] = position.x[shot] - position.x[owner];
        projectile.offsetY[shot] = position.y[shot] - position.y[owner];
        world.set(shot, Velocity, { x: 0, y: 0 });
      }
      if (projectile.turns[shot] && world.has(shot, Sprite)) sprite.angle[shot] = angle / DEGREE;
      if (world.has(shot, Contact) && !world.textOf(layer[shot])) layer[shot] = world.textId('shot');
      if (!world.has(shot, Lifetime)) world.add(shot, Lifetime({ seconds: params.lifetime }));
    }

    function fire(e: Entity): void {
      const isAimed = weapon.aimX[e] !== 0 || weapon.aimY[e] !== 0;
      const angle = isAimed ? atan2(weapon.aimY[e], weapon.aimX[e]) : atan2(intent.facingY[e], intent.facingX[e]);
      const count = weapon.count[e];
      for (let n = 0; n < count; n++) launch(e, angle + (n - (count - 1) / 2) * weapon.spread[e] * DEGREE);
      weapon.reloading[e] = Math.round(weapon.reload[e] / world.dt);
      announce(e, weapon.sound[e]);
    }

    return () => {
      for (const { entity } of bumps.list) if (world.has(entity, Projectile) && !body.bounce[entity]) destroy(entity);
      for (let i = 0, { entities } = shots; i < entities.length; i++) {
        const e = entities[i];
        if (!projectile.held[e]) continue;
        const owner: Entity = projectile.owner[e];
        if (owner) {
          position.x[e] = position.x[owner] + projectile.offsetX[e];
          position.y[e] = position.y[owner] + projectile.offsetY[e];
        } else world.despawn(e);
      }
      for (const e of armed.entities) {
        if (weapon.reloading[e] > 0) weapon.reloading[e]--;
        if (intent.fire[e] && !weapon.reloading[e] && world.textOf(weapon.shot[e]) && !statuses.of(e).frozen) fire(e);
      }
    };
  },
});

import { Burst } from '../components/looks/particles.js';
import { Sound } from '../components/sound/sound.js';
import type { Entity } from '../core/entities/entity.js';
import type { World } from '../world/world.js';
import { centresOf } from './centres.js';

/**
 * Gives a function that plays a sound and shows particles at an entity. It takes their names as a store holds them,
 * and an empty name does nothing.
 *
 * @example
 * const announce = announcer(world);
 * announce(e, spring.sound[e], spring.particles[e]);
 */
export function announcer(world: World): (entity: Entity, sound: number, particles?: number) => void {
  const centre = centresOf(world);
  const sounds = world.events(Sound);
  const bursts = world.events(Burst);
  return (entity, sound, particles) => {
    const name = particles === undefined ? '' : world.textOf(particles);
    if (name) bursts.emit({ name, x: centre.x(entity), y: centre.y(entity) });
    if (world.textOf(sound)) sounds.emit({ name: world.textOf(sound) });
  };
}

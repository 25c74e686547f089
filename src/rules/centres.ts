import { Burst } from '../components/particles.js';
import { Sound } from '../components/sound.js';
import { Box, Position } from '../components/space.js';
import type { Entity } from '../core/entity.js';
import type { World } from '../world/world.js';

/** Reads the centres of boxes. */
export interface Centres {
  x(entity: Entity): number;
  y(entity: Entity): number;
  /** Moves an entity so that its centre is at a point. */
  place(entity: Entity, x: number, y: number): void;
}

export function centres(world: World): Centres {
  const position = world.store(Position);
  const box = world.store(Box);
  return {
    x: (entity) => position.x[entity] + box.width[entity] / 2,
    y: (entity) => position.y[entity] + box.height[entity] / 2,
    place(entity, x, y) {
      world.add(entity, Position({ x: x - box.width[entity] / 2, y: y - box.height[entity] / 2 }));
    },
  };
}

/** Plays a sound and shows particles at an entity, given their names as a store holds them. Empty names do nothing. */
export function announcer(world: World): (entity: Entity, sound: number, particles?: number) => void {
  const centre = centres(world);
  const sounds = world.events(Sound);
  const bursts = world.events(Burst);
  return (entity, sound, particles) => {
    const name = particles === undefined ? '' : world.textOf(particles);
    if (name) bursts.emit({ name, x: centre.x(entity), y: centre.y(entity) });
    if (world.textOf(sound)) sounds.emit({ name: world.textOf(sound) });
  };
}

import { Box, Position } from '../../components/bodies/space.js';
import type { Rect } from '../../content/scenario.js';
import type { Entity } from '../../core/entities/entity.js';
import { own } from '../../core/json.js';
import { Atlas } from '../../render/blitting/atlas.js';
import type { World } from '../../world/world.js';

/** How far from an entity, in pixels, a click still picks it. */
const REACH = 3;
/** The side of the square that stands for an entity with no box. */
const POINT = 8;

/** A field of a component that the game may not know. Asking the world for the component would add it. */
export function peek(world: World, entity: Entity, component: string, field: string): number | undefined {
  const table = world.entities.tables.get(component);
  return table?.present[entity] ? table.store[field]?.[entity] : undefined;
}

/** An entity's box, or a small square from its position. */
export function boundsOf(world: World, entity: Entity): Rect {
  const { x, y } = world.store(Position);
  const width = peek(world, entity, Box.name, 'width') ?? POINT;
  const height = peek(world, entity, Box.name, 'height') ?? POINT;
  return { x: x[entity], y: y[entity], width, height };
}

/** The entities that have a component, found without making a query, which would stay in the world. */
export function holdersOf(world: World, component: string): Entity[] {
  const table = world.entities.tables.get(component);
  const holders: Entity[] = [];
  for (let entity = 1; table && entity < table.end; entity++) if (table.present[entity]) holders.push(entity);
  return holders;
}

/** Where an entity's image is drawn, before any flip, scale or turn. */
export function pictureOf(world: World, atlas: Atlas, entity: Entity): Rect | undefined {
  const image = world.textOf(peek(world, entity, 'sprite', 'image') ?? 0);
  if (!own(world.content.sprites, image) || peek(world, entity, 'sprite', 'hidden')) return undefined;
  const { left, top, right, bottom } = atlas.get(image);
  const { x, y } = boundsOf(world, entity);
  const lift = peek(world, entity, 'elevation', 'height') ?? 0;
  return { x: x + left, y: y + top - lift, width: right - left, height: bottom - top };
}

/** Of the entities whose box or image is at or near a point of the world, the smallest; or 0. */
export function entityAt(world: World, x: number, y: number): Entity {
  const atlas = new Atlas(world.content.sprites ?? {});
  let best = { entity: 0 as Entity, area: Infinity };
  for (const entity of holdersOf(world, Position.name)) {
    for (const box of [boundsOf(world, entity), pictureOf(world, atlas, entity)]) {
      if (!box) continue;
      const away = Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
      const area = box.width * box.height;
      if (away <= REACH && area <= best.area) best = { entity, area };
    }
  }
  return best.entity;
}

import { Body } from '../../components/bodies/body.js';
import { Box, Position } from '../../components/bodies/space.js';
import type { Entity } from '../../core/entities/entity.js';
import { Mover } from '../../physics/mover.js';
import { solidsOf } from '../../space/world-solids.js';
import { blockBounds } from '../../systems/motion/block-bounds.js';
import type { World } from '../../world/world.js';
import { quote } from '../files/problem.js';

/** A message for each type of which a new world has bodies inside a solid. */
export function describeBuriedBodies(world: World): string[] {
  if (!world.game.systems.includes(blockBounds)) return [];
  const solids = solidsOf(world).current();
  const mover = new Mover(solids);
  const buried = world.query(Body, Position, Box).entities.filter((e) => {
    solids.boxOf(e, mover.box);
    mover.self = e;
    mover.gather();
    mover.survey();
    return mover.isInSolid;
  });
  const byType = new Map<string, Entity[]>();
  for (const e of buried) byType.get(world.typeOf(e))?.push(e) ?? byType.set(world.typeOf(e), [e]);
  return [...byType].map(([type, [first, ...others]]) => {
    const { x, y } = world.get(first, Position);
    const { width, height } = world.get(first, Box);
    const more = others.length > 0 ? ` (and ${others.length} more)` : '';
    const mend = `move it clear: its box is ${width} by ${height} px, and is placed by its top left corner`;
    return `${type ? quote(type) : 'a body'} at ${x}, ${y}${more} starts inside a solid and will be pushed out; ${mend}`;
  });
}

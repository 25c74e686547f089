import { Player } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import { Kind } from '../../components/identity.js';
import type { Entity } from '../../core/entities/entity.js';
import { isSolid } from '../../space/queries.js';
import type { Room } from '../../world/staging/room-layout.js';
import type { World } from '../../world/world.js';
import { placedWith, stageAsLeft } from './memory.js';

/** The spacing of the places that are tried, in pixels. */
const STEP = 8;

/** Spawns another room's player in one that places none, so that tools and tests can start in any room. */
export function borrowPlayer(world: World, rooms: readonly Room[], { inside }: Room): void {
  for (const { name } of rooms) {
    const stage = stageAsLeft(world, name);
    const object = stage.objects.find((one) => placedWith(world, stage, one, Player));
    if (!object) continue;
    const { types } = world;
    const player = world.spawn(
      Kind({ name: object.type }),
      types.partsOf(object.type, stage.legend),
      types.namedParts(object),
    );
    world.add(player, Position(footholdIn(world, inside, player)));
    return;
  }
}

/** The first place from the left with room for an entity and something solid below; or else the middle. */
function footholdIn(world: World, area: Room['inside'], e: Entity): { x: number; y: number } {
  const { width, height } = world.has(e, Box) ? world.get(e, Box) : { width: 1, height: 1 };
  for (let x = area.x + STEP; x + width < area.x + area.width; x += STEP) {
    for (let y = area.y + area.height - height; y >= area.y; y -= STEP) {
      const isOnFloor = isSolid(world, { x, y: y + height, width, height: STEP });
      if (isOnFloor && !isSolid(world, { x, y, width, height })) return { x, y };
    }
  }
  return { x: area.x + area.width / 2, y: area.y + area.height / 2 };
}

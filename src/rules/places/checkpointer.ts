import { Player } from '../../components/bodies/motion.js';
import { Crouch } from '../../components/bodies/moves.js';
import { Box, Position, Velocity } from '../../components/bodies/space.js';
import { Kind } from '../../components/identity.js';
import { Energy } from '../../components/play/combat.js';
import { LastCheckpoint, Rooms } from '../../components/play/rooms.js';
import type { Entity } from '../../core/entities/entity.js';
import { copyJson, overwriteJson, own } from '../../core/json.js';
import { defineResource, type ResourceEntry } from '../../core/resource.js';
import type { World } from '../../world/world.js';
import { cure, statusesOf } from '../statuses.js';
import { journeyOf } from './journey.js';
import { remember } from './memory.js';
import { holderOf, type Packed, pack, travellersIn, unpack } from './travellers.js';

/** All that the last checkpoint noted. It follows from the play, so the hash leaves it out. */
const Noted = defineResource(
  'foxglow/noted',
  {
    travellers: [] as Packed[],
    /** Where the middle of each player's feet comes back. */
    spots: [] as { player: number; x: number; y: number }[],
    /** The persistent resources, by name, if a death is to put them back. */
    resources: null as Record<string, object> | null,
  },
  { persistent: true, cosmetic: true },
);

const playerOf = ({ components }: Packed): unknown => own(components, Player.name)?.number;

/**
 * Gives a function that makes an entity the place to which a death or `restartScenario` leads; with 0, the players'
 * present places. With `undoes`, the return also undoes all that happened since. Fetch it once, in `setup`.
 * @group Parts of systems
 *
 * @example
 * const note = checkpointer(world);
 * world.onEnter(() => note(0, false));
 */
export function checkpointer(world: World): (checkpoint: Entity, undoes: boolean) => void {
  const last = world.resource(LastCheckpoint);
  const noted = world.resource(Noted);
  const position = world.store(Position);
  const box = world.store(Box);
  const player = world.store(Player);
  const journey = journeyOf(world);

  /** The map stays as it is, and so does whatever outlives a run. */
  const undone = (): ResourceEntry[] =>
    [...world.resources.entries.values()].filter(
      ({ resource }) => resource.persistent && !resource.cosmetic && !resource.profile && resource !== Rooms,
    );

  /** A player comes back whole and at rest, and not in the middle of a dash or a knock. */
  function revive(e: Entity): void {
    if (world.uses(Crouch)) box.height[e] += world.store(Crouch).lowered[e];
    for (const { component, present, columns } of world.entities.tables.values()) {
      if (!present[e] || component === Kind) continue;
      for (const { field, data, initial } of columns) if (field.runtime || component === Velocity) data[e] = initial;
    }
    if (!world.uses(Energy) || !world.has(e, Energy)) return;
    const { value, max } = world.get(e, Energy);
    world.set(e, Energy, { value: max || value });
    const { names, list } = statusesOf(world).of(e);
    for (const [index, name] of names.entries()) if (list[index].seconds || list[index].energy) cure(world, e, name);
  }

  function bring(latest: readonly Packed[]): Entity[] {
    const { resources, travellers, spots } = noted;
    if (resources) {
      for (const { resource, value } of undone()) {
        overwriteJson(value, own(resources, resource.name) ?? world.resources.startOf(resource));
      }
    } else remember(world, travellersIn(world));
    const isCurrent = !resources && latest.length > 0;
    // Of several players, some may have died long before.
    const missing = travellers.filter(
      (one) => playerOf(one) && !latest.some((other) => playerOf(other) === playerOf(one)),
    );
    const arriving = isCurrent ? [...unpack(world, latest), ...unpack(world, missing)] : unpack(world, travellers);
    for (const e of arriving) {
      if (world.has(e, Player)) revive(e);
      const spot = spots.find((one) => one.player === player.number[e]) ?? spots[0];
      if (!spot || !world.has(e, Position) || holderOf(world, e)) continue;
      world.set(e, Position, { x: spot.x - box.width[e] / 2, y: spot.y - box.height[e] });
    }
    return arriving;
  }

  journey.remembersAll = true;
  journey.wayBack = {
    bring,
    start() {
      if (!own(world.content.scenarios, last.scenario)) return undefined;
      world.goto(last.scenario);
      return true;
    },
  };

  return (checkpoint, undoes) => {
    const travellers = travellersIn(world);
    last.scenario = world.scenario;
    last.id = world.idOf(checkpoint);
    noted.travellers = pack(world, travellers);
    noted.spots = world.query(Player).entities.map((e) => {
      const at = checkpoint || e;
      return { player: player.number[e], x: position.x[at] + box.width[at] / 2, y: position.y[at] + box.height[at] };
    });
    noted.resources = null;
    if (!undoes) return;
    remember(world, travellers);
    noted.resources = Object.fromEntries(undone().map(({ resource, value }) => [resource.name, copyJson(value)]));
  };
}

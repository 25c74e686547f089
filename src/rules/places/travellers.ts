import { Player } from '../../components/bodies/motion.js';
import { Id, Persistent } from '../../components/identity.js';
import { Attached } from '../../components/play/props.js';
import type { AnyComponent } from '../../core/entities/component.js';
import type { Entity } from '../../core/entities/entity.js';
import type { Fields, Values } from '../../core/entities/field.js';
import { own } from '../../core/json.js';
import type { World } from '../../world/world.js';

/** An entity as plain data. Its old number serves only for the references among those that were packed together. */
export interface Packed {
  readonly number: number;
  readonly components: Record<string, Values<Fields>>;
}

/** What an entity is attached to; 0 if nothing. */
export function holderOf(world: World, e: Entity): Entity {
  return world.uses(Attached) ? world.store(Attached).to[e] : 0;
}

/** Who goes along to another room: the players, all that is persistent, and whatever is attached to those. */
export function travellersIn(world: World): Entity[] {
  function travels(e: Entity): boolean {
    for (let links = 0; e && links <= world.game.capacity; links++, e = holderOf(world, e)) {
      if (world.has(e, Player) || world.has(e, Persistent)) return true;
    }
    return false;
  }
  return world.query().entities.filter((e) => world.exists(e) && travels(e));
}

/** Entities as data, with all their components or `only` some. */
export function pack(world: World, entities: readonly Entity[], only?: readonly AnyComponent[]): Packed[] {
  const { tables, alive } = world.entities;
  const kept = [...tables].filter(
    ([, table]) => table !== alive && (only?.includes(table.component) ?? table.component !== Id),
  );
  // Worlds meet their components in different orders, and the result may not show that.
  kept.sort(([a], [b]) => (a < b ? -1 : 1));
  return entities.map((e) => ({
    number: e,
    components: Object.fromEntries(kept.flatMap(([name, table]) => (table.present[e] ? [[name, table.read(e)]] : []))),
  }));
}

/** Spawns what was packed. It may come from an old save, so what the game no longer has is left out. */
export function unpack(world: World, packed: readonly Packed[]): Entity[] {
  const spawned = packed.map(() => world.spawn());
  const renumbered = (old: unknown): Entity => spawned[packed.findIndex(({ number }) => number === old)] ?? 0;
  packed.forEach(({ components }, index) => {
    for (const [name, values] of Object.entries(components)) {
      const table = world.entities.tables.get(name);
      if (!table) continue;
      world.entities.attachAlone(spawned[index], table);
      for (const { name: key, field } of table.columns) {
        const value = own(values, key);
        table.write(spawned[index], { [key]: field.kind === 'entity' ? renumbered(value) : value });
      }
    }
  });
  return spawned;
}

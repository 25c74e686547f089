import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  query as matches,
  Not,
  observe,
  onAdd,
  onRemove,
  removeComponent,
} from 'bitecs';
import { DEVELOPING } from '../developing.js';
import { NameTable } from '../names.js';
import { type AnyComponent, defineComponent, type Part } from './component.js';
import type { Entity } from './entity.js';
import type { Fields, Values } from './field.js';
import { LiveQuery, type QueryTerm } from './query.js';
import { Table } from './table.js';

/** Every living entity has it. */
const Alive = defineComponent('entity');

/**
 * A world's entities and their components. bitecs matches entities to queries.
 *
 * A spawn takes the lowest free id, so the set of living entities is all the allocation state there
 * is. bitecs recycles ids in an order that depends on history, so each id is added to it once and
 * pooled: a despawn only hides it from queries, and its next life tells bitecs what differs from the last.
 */
export class Entities {
  readonly names = new NameTable();
  readonly tables = new Map<string, Table>();
  readonly alive: Table;
  /** While true, queries and ids stay as they are. The schedule sets it around each system. */
  deferring = false;
  /** Called when despawns have taken effect, before their ids can be used again. */
  onDespawned: (() => void) | undefined;

  readonly #bitecs = createWorld();
  #highestId = 0;
  readonly #queries = new Map<string, LiveQuery>();
  readonly #changedTables: Table[] = [];
  /** The tables that have ever had a holder. */
  readonly #usedTables: Table[] = [];
  /** 1 for ids that are alive, or were despawned but are not free yet. */
  readonly #taken: Uint8Array;
  /** Every id below it is taken. */
  #searchFrom = 1;
  /** 1 for the entities that were alive when queries were last brought up to date. */
  readonly #listed: Uint8Array;
  #anyDying = false;

  constructor(readonly capacity: number) {
    this.#taken = new Uint8Array(capacity + 1);
    this.#listed = new Uint8Array(capacity + 1);
    this.alive = this.table(Alive);
  }

  /** The component's table, made on first use. */
  table(component: AnyComponent): Table {
    let table = this.tables.get(component.name);
    if (!table) {
      if (DEVELOPING && typeof component !== 'function')
        throw new Error('Expected a component as it was declared, such as Body: no brackets, quotes or list');
      table = new Table(component, this.tables.size, this.capacity + 1, this.names, this.alive?.present);
      this.tables.set(component.name, table);
      for (const needed of component.needs) table.needs.push(this.table(needed));
    } else if (table.component !== component) {
      throw new Error(`Two components are named "${component.name}"; rename one, yours if the other is Foxglow's`);
    }
    return table;
  }

  /** The table of a component that the entity must have. */
  tableHeldBy(entity: Entity, component: AnyComponent): Table {
    const table = this.table(component);
    if (table.present[entity]) return table;
    const problem = this.alive.present[entity] ? `has no "${component.name}"` : 'does not exist';
    throw new Error(`Entity ${entity} ${problem}; check with world.has first`);
  }

  /** A copy of an entity's component, in which a reference to what was just despawned is 0 already. */
  read(entity: Entity, component: AnyComponent): Values<Fields> {
    const table = this.tableHeldBy(entity, component);
    const values = table.read(entity);
    for (const { name, field } of table.columns) {
      if (field.kind === 'entity' && !this.alive.present[values[name] as Entity]) values[name] = 0;
    }
    return values;
  }

  query(terms: readonly QueryTerm[]): LiveQuery {
    const required: Table[] = [];
    const excluded: Table[] = [];
    let key = '';
    for (const term of terms) {
      const table = this.table('without' in term ? term.without : term);
      ('without' in term ? excluded : required).push(table);
      key += 'without' in term ? `-${table.number}` : `+${table.number}`;
    }
    const known = this.#queries.get(key);
    if (known) return known;
    if (required.length === 0) required.push(this.alive);
    const query = new LiveQuery(this.#listed, this.settle);
    const bitecsTerms = [...required.map((table) => table.present), ...excluded.map((table) => Not(table.present))];
    for (const entity of matches(this.#bitecs, bitecsTerms)) query.match(entity, 1);
    observe(this.#bitecs, onAdd(...bitecsTerms), (entity) => query.match(entity, 1));
    observe(this.#bitecs, onRemove(...bitecsTerms), (entity) => query.match(entity, 0));
    this.#queries.set(key, query);
    return query;
  }

  /** Makes an entity without components. */
  spawn(): Entity {
    if (this.#anyDying) this.settle();
    const entity = this.#taken.indexOf(0, this.#searchFrom);
    if (entity < 0) {
      throw new Error(`The world is full at its capacity of ${this.capacity} entities; raise "capacity" in defineGame`);
    }
    this.#taken[entity] = 1;
    this.#searchFrom = entity + 1;
    this.attach(entity, this.alive);
    return entity;
  }

  despawn(entity: Entity): void {
    if (!this.alive.present[entity]) return;
    for (const table of this.#usedTables) this.detach(entity, table);
    this.#anyDying = true;
  }

  /** Gives a living entity a checked part. Fields that the part leaves out keep their values, or start as defaults. */
  add(entity: Entity, part: Part): void {
    const table = this.table(part.component);
    this.attach(entity, table);
    table.write(entity, part.values);
  }

  /** Gives an entity a component and all that it needs. */
  attach(entity: number, table: Table): void {
    if (table.present[entity]) return;
    this.attachAlone(entity, table);
    for (const needed of table.needs) this.attach(entity, needed);
  }

  attachAlone(entity: number, table: Table): void {
    table.present[entity] = 1;
    table.reset(entity);
    if (entity >= table.end) table.end = entity + 1;
    this.noteChange(entity, table);
  }

  detach(entity: number, table: Table): void {
    if (!table.present[entity]) return;
    table.present[entity] = 0;
    this.noteChange(entity, table);
  }

  /** Records that the entity gained or lost the table's component. */
  noteChange(entity: number, table: Table): void {
    table.stamp = undefined;
    if (table.changed.push(entity) > 1) return;
    this.#changedTables.push(table);
    if (!this.#usedTables.includes(table)) this.#usedTables.push(table);
  }

  /** Lets queries see all structural changes, and frees despawned ids. Does nothing while a system runs. */
  readonly settle = (): void => {
    if (this.#changedTables.length > 0 && !this.deferring) this.#applyChanges();
  };

  #applyChanges(): void {
    const { alive } = this;
    const changedTables = this.#changedTables;
    const usedTables = this.#usedTables;
    while (this.#highestId < alive.end - 1) this.#highestId = addEntity(this.#bitecs);
    for (const table of changedTables) {
      for (const entity of table.changed) {
        if (!table.present[entity]) table.reset(entity);
        if (alive.present[entity]) this.#tell(entity, table);
      }
    }
    for (const entity of alive.changed) {
      this.#taken[entity] = this.#listed[entity] = alive.present[entity];
      if (alive.present[entity]) for (const table of usedTables) this.#tell(entity, table);
      else if (entity < this.#searchFrom) this.#searchFrom = entity;
    }
    commitRemovals(this.#bitecs);
    for (const query of this.#queries.values()) query.reviewAll(alive.changed);
    for (const table of changedTables) {
      while (table.end > 0 && !table.present[table.end - 1]) table.end--;
      table.changed.length = 0;
    }
    changedTables.length = 0;
    if (this.#anyDying) this.#clearStaleReferences();
  }

  /** Tells bitecs whether the entity has the table's component, unless it knows: each call costs microseconds. */
  #tell(entity: number, { present, told }: Table): void {
    if (told[entity] === present[entity]) return;
    told[entity] = present[entity];
    (present[entity] ? addComponent : removeComponent)(this.#bitecs, entity, present);
  }

  #clearStaleReferences(): void {
    this.#anyDying = false;
    const alive = this.alive.present;
    for (const { columns, end } of this.#usedTables) {
      for (const { field, data } of columns) {
        if (field.kind !== 'entity') continue;
        for (let holder = 1; holder < end; holder++) if (!alive[data[holder]]) data[holder] = 0;
      }
    }
    this.onDespawned?.();
  }
}

import { Body, Weight } from '../../../components/bodies/body.js';
import { Fly, Jump, Player } from '../../../components/bodies/motion.js';
import { Box, Position, Velocity } from '../../../components/bodies/space.js';
import { Stance } from '../../../components/bodies/stance.js';
import type { AnyComponent, Component } from '../../../core/entities/component.js';
import type { Entity } from '../../../core/entities/entity.js';
import type { Fields } from '../../../core/entities/field.js';
import type { Query } from '../../../core/entities/query.js';
import type { Table } from '../../../core/entities/table.js';
import type { World } from '../../../world/world.js';
import { standard } from '../../standard.js';
import { memo } from '../memo.js';

/** A place in a scenario, in pixels. */
export interface PlayerPlace {
  /** The scenario's name. */
  readonly scenario: string;
  /** The player's centre. */
  readonly x: number;
  readonly y: number;
}

/** Whether a player is seen from the side, and whether it can go up walls. */
export interface Gait {
  readonly falls: boolean;
  readonly scales: boolean;
}

/** The first player's centre. Asking leaves the world as it is, also one that has no standard components. */
export function placeOf(world: World): PlayerPlace | undefined {
  const player = world.uses(Player) && world.query(Player, Position, Box).first;
  if (!player) return undefined;
  const { x, y } = world.store(Position);
  const { width, height } = world.store(Box);
  return { scenario: world.scenario, x: x[player] + width[player] / 2, y: y[player] + height[player] / 2 };
}

const { climb, swim } = Stance.fields.move.codes;
/** In pixels. */
const TREAD = 7;

/** The player whom a search steers, whichever entity that is now. */
export class Hero {
  readonly #world: World;
  readonly #players: Query;
  readonly #tables = new Map<AnyComponent, Table>();
  readonly #tableOf = (component: AnyComponent): Table =>
    this.#world.entities.table(standard(this.#world, component as Component));

  constructor(world: World) {
    this.#world = world;
    this.#players = world.query(standard(world, Player), Position);
  }

  /** 0 if there is none. */
  get entity(): Entity {
    return this.#players.first;
  }

  has(component: AnyComponent): boolean {
    return memo(this.#tables, component, this.#tableOf).present[this.entity] === 1;
  }

  /** A field as its store has it; the default if the hero lacks the component. */
  read<F extends Fields>(component: Component<F>, field: keyof F & string): number {
    return memo(this.#tables, component as AnyComponent, this.#tableOf).store[field][this.entity];
  }

  get x(): number {
    return this.read(Position, 'x') + this.read(Box, 'width') / 2;
  }

  get y(): number {
    return this.read(Position, 'y') + this.read(Box, 'height') / 2;
  }

  /** The y by which it is in a cell of the terrain: just above its feet, if it falls. */
  get tread(): number {
    return this.falls ? this.read(Position, 'y') + this.read(Box, 'height') - TREAD : this.y;
  }

  /** Its centre and its tread, in the world of rooms if there is one. */
  get inWorld(): { x: number; y: number } {
    const { x = 0, y = 0 } = this.#world.scenarioData.room ?? {};
    return { x: x + this.x, y: y + this.tread };
  }

  /** Whether it is seen from the side. */
  get falls(): boolean {
    return this.has(Weight) && !this.has(Fly);
  }

  /** Whether it can go any way: is seen from above, climbs or swims. */
  get roams(): boolean {
    return !this.falls || this.climbs || this.read(Stance, 'move') === swim;
  }

  get climbs(): boolean {
    return this.read(Stance, 'move') === climb;
  }

  get isGrounded(): boolean {
    return this.read(Body, 'grounded') === 1;
  }

  get isAtRest(): boolean {
    return this.roams || this.isGrounded;
  }

  get hasAirJump(): boolean {
    return this.read(Jump, 'airJumpsUsed') < this.read(Jump, 'airJumps');
  }

  get isRising(): boolean {
    return this.read(Velocity, 'y') * this.read(Weight, 'scale') < 0;
  }
}

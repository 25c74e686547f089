import { Body, Weight } from '../../components/body.js';
import { Energy } from '../../components/combat.js';
import { Inventory, Pickup } from '../../components/items.js';
import { Jump, Player } from '../../components/motion.js';
import { Goal, Link } from '../../components/progress.js';
import { Box, Position, Velocity } from '../../components/space.js';
import { Weapon } from '../../components/weapon.js';
import type { Entity } from '../../core/entity.js';
import { Hasher } from '../../core/hasher.js';
import type { Move } from '../../core/input.js';
import { hypot } from '../../core/math.js';
import type { Query } from '../../core/query.js';
import type { TileChanges } from '../../world/tile-layer.js';
import type { World } from '../../world/world.js';
import { standard } from '../standard.js';
import type { Standing } from './archive.js';

/** A place in a scenario, in pixels. */
export interface PlayerPlace {
  readonly scenario: string;
  readonly x: number;
  readonly y: number;
}

/** The side of the squares within which places count as the same, in pixels. */
export const CELL_SIZE = 16;
const ITEM_WORTH = 2000;

/** Describes a world's states coarsely, from the standard components and the game's hints. */
export class Survey {
  private readonly players: Query;
  private readonly everything: Query;
  private readonly goals: Query;
  private readonly links: Query;
  private readonly pickups: Query;
  private readonly tileHashes = new WeakMap<TileChanges, number>();

  constructor(private readonly world: World) {
    this.players = world.query(standard(world, Player), Position);
    this.everything = world.query(Position);
    this.goals = world.query(standard(world, Goal), Position);
    this.links = world.query(standard(world, Link), Position);
    this.pickups = world.query(standard(world, Pickup), Position);
  }

  /** The centre of the player's box; nothing if there is no player. */
  place(): PlayerPlace | undefined {
    const { world } = this;
    const player = this.players.first;
    if (!player) return undefined;
    const { x, y } = world.store(Position);
    const { width, height } = world.store(standard(world, Box));
    return { scenario: world.scenario, x: x[player] + width[player] / 2, y: y[player] + height[player] / 2 };
  }

  /** The same for states that are much alike. With `everyone`, or without a player, all entities' places count. */
  key(everyone: boolean): string {
    const { world } = this;
    const { x, y } = world.store(Position);
    const player = this.players.first;
    const hasher = new Hasher();
    for (const entity of everyone || !player ? this.everything.entities : this.players.entities) {
      hasher.word(Math.floor(x[entity] / CELL_SIZE)).word(Math.floor(y[entity] / CELL_SIZE));
    }
    if (world.has(player, standard(world, Weight))) {
      hasher.word(
        world.store(standard(world, Body)).grounded[player]
          ? 2
          : Math.sign(world.store(standard(world, Velocity)).y[player]),
      );
    }
    // Nothing moves while a clock stands, and yet waiting out a freeze is progress.
    for (const { state } of world.schedule.clocks) hasher.add([state.paused, state.holds, state.frozen]);
    for (const { changes } of world.layers) {
      if (!this.tileHashes.has(changes)) this.tileHashes.set(changes, new Hasher().add([...changes]).low);
      hasher.word(this.tileHashes.get(changes) ?? 0);
    }
    return `${world.scenario} ${hasher.low} ${hasher.high} ${world.game.solver.state?.(world) ?? ''}`;
  }

  standing(): Standing {
    const { world } = this;
    const progress = world.game.solver.progress?.(world) ?? this.usualProgress();
    if (Number.isNaN(progress)) throw new Error(`The game's solver.progress gave NaN on tick ${world.tick}`);
    return {
      progress,
      energy: Math.ceil(world.store(standard(world, Energy)).value[this.players.first]),
      tick: world.tick,
    };
  }

  /** The inputs to try. */
  moves(): readonly Move[] {
    const { world } = this;
    if (world.game.solver.moves) return world.game.solver.moves;
    const player = this.players.first;
    const across = [[], ['left'], ['right']];
    const upright = world.has(player, standard(world, Jump)) ? [[], ['jump']] : [[], ['up'], ['down']];
    const moves = across.flatMap((one) => upright.map((other) => [...one, ...other]));
    if (world.has(player, standard(world, Jump))) moves.push(['down', 'jump']);
    return world.has(player, standard(world, Weapon)) || !player
      ? moves.flatMap((move) => [move, [...move, 'fire']])
      : moves;
  }

  private usualProgress(): number {
    const { world, goals, links, pickups } = this;
    const player = this.players.first;
    const { x, y } = world.store(Position);
    const isUsed = world.resources.entries.get(Inventory.name)?.resource === Inventory;
    const { items, gone } = isUsed ? world.resource(Inventory) : Inventory.initial;
    const targets = goals.first ? goals : links.first ? links : pickups;
    const away = (nearest: number, target: Entity): number =>
      Math.min(nearest, hypot(x[target] - x[player], y[target] - y[player]));
    const distance = player && targets.first ? targets.entities.reduce(away, Infinity) : 0;
    const left = targets === pickups ? pickups.entities.length : 0;
    return ITEM_WORTH * (Object.keys(items).length + gone.length - left) - distance;
  }
}

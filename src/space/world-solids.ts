import { Block } from '../components/bodies/body.js';
import { Climb } from '../components/bodies/moves.js';
import { Box, Position, Velocity } from '../components/bodies/space.js';
import type { Entity } from '../core/entities/entity.js';
import { without } from '../core/entities/query.js';
import type { Grid } from '../physics/grid.js';
import { type Area, KIND, MAX, MIN, MOVE, MOVING, ONE_WAY, OWNER, SOLID, STRIDE, X, Y } from '../physics/rects.js';
import { Solids } from '../physics/solids.js';
import { SolidTiles } from '../physics/tiles.js';
import { perWorld } from '../world/per-world.js';
import type { TileLayer } from '../world/staging/tile-layer.js';
import type { World } from '../world/world.js';
import { cellFinder, collidingLayersOf } from './cells.js';

/** The side of a cell of the block grids, in pixels. */
const BLOCK_CELL = 64;
/** The side of the area that most bodies sweep in a tick. */
const USUAL_SWEEP = 24;

/** The `drift` of a change that is no small move. No cache looks further, in pixels. */
export const UPHEAVAL = 256;

/** Indexes a list of blocks as it is now. */
export function indexBlocks(grid: Grid): void {
  grid.build(BLOCK_CELL, USUAL_SWEEP);
}

/**
 * A world's blocks, tiles and ground line as solids. It is only a cache: `refresh` compares it with
 * the world, number by number, so no way of changing the world can leave it behind.
 */
export class WorldSolids extends Solids {
  readonly position;
  readonly box;
  readonly #block;
  readonly #stillBlocks;
  readonly #movingBlocks;
  readonly #collidingLayers;
  /** A search or a match goes back and forth between scenarios, and finds their layers as they were. */
  readonly #solidTiles = new WeakMap<TileLayer, SolidTiles>();
  #knownLayers: readonly TileLayer[] | undefined;
  #knownTiles = 0;
  #knownTileChanges = 0;
  #knownTurn = -1;

  constructor(readonly world: World) {
    super();
    this.position = world.store(Position);
    this.box = world.store(Box);
    this.#block = world.store(Block);
    this.#stillBlocks = world.query(Position, Box, Block, without(Velocity));
    this.#movingBlocks = world.query(Position, Box, Block, Velocity);
    this.#collidingLayers = collidingLayersOf(world);
  }

  /** Refreshes once in each run of a system, however many questions that asks. Outside a system it always does. */
  current(): this {
    const { turn } = this.world;
    if (turn !== this.#knownTurn) this.#refresh();
    this.#knownTurn = turn;
    this.#refreshTiles();
    return this;
  }

  /** Puts an entity's box in an area. */
  boxOf(e: Entity, area: Area): void {
    area[MIN + X] = this.position.x[e];
    area[MIN + Y] = this.position.y[e];
    area[MAX + X] = this.position.x[e] + this.box.width[e];
    area[MAX + Y] = this.position.y[e] + this.box.height[e];
  }

  #refresh(): void {
    const { ground = Infinity } = this.world.scenarioData;
    if (ground !== this.ground) this.drift += UPHEAVAL;
    this.ground = ground;
    this.#refreshGrid(this.still, this.#stillBlocks.entities, SOLID);
    const { entities } = this.#movingBlocks;
    this.#refreshGrid(this.moving, entities, MOVING);
    const { data } = this.moving;
    const { dx, dy, fall } = this.#block;
    this.reach = 0;
    for (let i = 0; i < entities.length; i++) {
      const e = entities[i];
      data[i * STRIDE + MOVE + X] = dx[e];
      data[i * STRIDE + MOVE + Y] = dy[e] + fall[e];
      const furthest = Math.max(Math.abs(dx[e]), Math.abs(dy[e] + fall[e]));
      if (furthest > this.reach) this.reach = furthest;
    }
  }

  #refreshGrid(grid: Grid, entities: readonly Entity[], sort: number): void {
    const { x, y } = this.position;
    const { width, height } = this.box;
    const { oneWay } = this.#block;
    const end = entities.length * STRIDE;
    let changed = grid.end !== end;
    let drift = changed ? UPHEAVAL : 0;
    while (grid.end < end) grid.add();
    grid.end = end;
    const { data } = grid;
    for (let i = 0, at = 0; at < end; i++, at += STRIDE) {
      const e = entities[i];
      const right = x[e] + width[e];
      const bottom = y[e] + height[e];
      const kind = oneWay[e] ? sort | ONE_WAY : sort;
      const isAsListed =
        data[at + MIN + X] === x[e] &&
        data[at + MIN + Y] === y[e] &&
        data[at + MAX + X] === right &&
        data[at + MAX + Y] === bottom &&
        data[at + OWNER] === e &&
        data[at + KIND] === kind;
      if (isAsListed) continue;
      const alongX = Math.max(Math.abs(data[at + MIN + X] - x[e]), Math.abs(data[at + MAX + X] - right));
      const alongY = Math.max(Math.abs(data[at + MIN + Y] - y[e]), Math.abs(data[at + MAX + Y] - bottom));
      drift = sort === MOVING && alongX + alongY < UPHEAVAL ? Math.max(drift, alongX, alongY) : UPHEAVAL;
      data[at + MIN + X] = x[e];
      data[at + MIN + Y] = y[e];
      data[at + MAX + X] = right;
      data[at + MAX + Y] = bottom;
      data[at + OWNER] = e;
      data[at + KIND] = kind;
      changed = true;
    }
    if (changed) indexBlocks(grid);
    this.drift += drift;
  }

  /** Cells are read in place, so only another scenario or a new kind of tile needs work. */
  #refreshTiles(): void {
    const layers = this.#collidingLayers();
    let kinds = 0;
    for (let i = 0; i < layers.length; i++) kinds += layers[i].tiles.length;
    let changes = 0;
    for (let i = 0; i < layers.length; i++) changes += layers[i].version;
    if (changes !== this.#knownTileChanges || layers !== this.#knownLayers) this.drift += UPHEAVAL;
    this.#knownTileChanges = changes;
    if (layers === this.#knownLayers && kinds === this.#knownTiles) return;
    this.#knownLayers = layers;
    this.#knownTiles = kinds;
    this.layers = layers.map((layer) => this.#solidTilesOf(layer));
    this.steepest = Math.max(0, ...this.layers.map((layer) => layer.steepest));
  }

  #solidTilesOf(layer: TileLayer): SolidTiles {
    let solid = this.#solidTiles.get(layer);
    if (solid?.kinds !== layer.tiles.length) {
      const ladderAt = this.world.uses(Climb) ? cellFinder(this.world, (tile) => tile.climb) : undefined;
      solid = new SolidTiles(layer, layer.tiles, ladderAt);
      this.#solidTiles.set(layer, solid);
    }
    return solid;
  }
}

/** The world's solids. Call `current` before using them. */
export const solidsOf = /* @__PURE__ */ perWorld((world) => new WorldSolids(world));

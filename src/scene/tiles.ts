import { DEVELOPING } from '../core/developing.js';
import { frameAt } from '../render/animation.js';
import type { Art } from '../render/blitting/atlas.js';
import { depthOf } from '../render/blitting/draw-list.js';
import { drawPlain } from '../render/blitting/warp.js';
import { paintEffect } from '../render/effect.js';
import type { Frame } from '../render/frame.js';
import type { Image } from '../render/image.js';
import { pixelOf } from '../render/palette.js';
import type { AnimationData } from '../render/sprite-data.js';
import type { TileChanges, TileLayer } from '../world/staging/tile-layer.js';
import { colourTile } from './colour-tile.js';
import { type PieceChooser, pieceChooser } from './terrain.js';
import { snap, type View } from './view.js';

/** Draws one tile layer on one frame. It visits only the cells whose images can reach the screen. */
export class LayerPainter {
  /** By tile number, for the tiles that this layer has held: `null` for one with nothing to show. */
  readonly #images: (Image | null)[] = [];
  /** By tile number: the bottom of its art, from the top of its cell. */
  readonly #feet: number[] = [];
  /** By tile number, for terrains. */
  readonly #choosers: (PieceChooser | undefined)[] = [];
  readonly #animated: [tile: number, art: Art, animation: AnimationData][] = [];
  /** How far those images reach from the top left corner of a cell. */
  #left = 0;
  #top = 0;
  #right = 0;
  #bottom = 0;
  #changes: TileChanges;
  readonly #layer: TileLayer;
  readonly #frame: Frame;

  constructor(layer: TileLayer, frame: Frame) {
    this.#layer = layer;
    this.#frame = frame;
    const { cells } = layer;
    for (let i = 0; i < cells.length; i++) if (this.#images[cells[i]] === undefined) this.#learn(cells[i]);
    this.#changes = layer.changes;
  }

  /** Draws the layer as it is at `time` seconds. Within a list's `byDepth`, `isSorted` gives each tile a depth. */
  draw(view: View, time: number, isSorted: boolean): void {
    const layer = this.#layer;
    const images = this.#images;
    const { surface } = this.#frame;
    const { cells, columns, rows, cellWidth, cellHeight, data } = layer;
    const shown = view.layers?.[layer.name] ?? (!data.hidden && 0);
    if (shown === false || !cells.length) return;
    if (layer.changes !== this.#changes) {
      for (const index of [...this.#changes.keys(), ...layer.changes.keys()]) this.#learn(cells[index]);
      this.#changes = layer.changes;
    }
    for (const [tile, art, animation] of this.#animated) images[tile] = art.images[frameAt(animation, time)];

    const effect = paintEffect(-1, shown);
    const x = snap(layer.x - this.#scroll(view, 0, view.x, surface.width));
    const y = snap(layer.y - this.#scroll(view, 1, view.y, surface.height));
    const endlessX = data.repeat === 'x' || data.repeat === 'both';
    const endlessY = data.repeat === 'y' || data.repeat === 'both';
    const firstColumn = Math.max(endlessX ? -Infinity : 0, Math.floor((-x - this.#right) / cellWidth));
    const lastColumn = Math.min(
      endlessX ? Infinity : columns - 1,
      Math.floor((surface.width - x - this.#left) / cellWidth),
    );
    const firstRow = Math.max(endlessY ? -Infinity : 0, Math.floor((-y - this.#bottom) / cellHeight));
    const lastRow = Math.min(endlessY ? Infinity : rows - 1, Math.floor((surface.height - y - this.#top) / cellHeight));
    const upwards = data.order?.endsWith('up');
    const leftwards = data.order?.startsWith('left');

    for (let down = 0; down <= lastRow - firstRow; down++) {
      const row = upwards ? lastRow - down : firstRow + down;
      const start = (((row % rows) + rows) % rows) * columns;
      const cellY = y + snap(row * cellHeight);
      for (let across = 0; across <= lastColumn - firstColumn; across++) {
        const column = leftwards ? lastColumn - across : firstColumn + across;
        const tile = cells[start + (endlessX ? ((column % columns) + columns) % columns : column)];
        const image = this.#choosers[tile]?.(column, row, time) ?? images[tile];
        if (!image) continue;
        const left = x + snap(column * cellWidth) + image.x;
        if (isSorted) surface.list.depth = depthOf(0, cellY + this.#feet[tile], 0);
        drawPlain(surface, image, left, cellY + image.y, effect);
      }
    }
  }

  /** How far the layer has scrolled along an axis. */
  #scroll(view: View, axis: number, corner: number, screen: number): number {
    const { parallax, parallaxOrigin } = this.#layer.data;
    const factor = (view.flat ? undefined : parallax?.[axis]) ?? 1;
    return corner * factor + (parallaxOrigin ? (1 - factor) * (parallaxOrigin[axis] - screen / 2) : 0);
  }

  #learn(number: number): void {
    if (this.#images[number] !== undefined) return;
    const { cellWidth, cellHeight, tiles } = this.#layer;
    const tile = tiles[number] ?? { name: '' };
    const { name, sprite, frame = 0, animation, colour } = tile;
    let image: Image | null = null;
    let reach = { left: 0, top: 0, right: Math.ceil(cellWidth), bottom: Math.ceil(cellHeight) };
    if (sprite) {
      const art = this.#frame.atlas.get(sprite);
      image = art.images[frame];
      if (DEVELOPING && (!image || (animation && !art.animations[animation]))) {
        throw new Error(
          `Tile "${name}": sprite "${sprite}" has no ${image ? `animation "${animation}"` : `frame ${frame}`}`,
        );
      }
      if (animation) this.#animated.push([number, art, art.animations[animation]]);
      reach =
        animation || tile.terrain
          ? art
          : { left: image.x, top: image.y, right: image.x + image.width, bottom: image.y + image.height };
    } else if (colour !== undefined) {
      image = colourTile(tile, pixelOf(colour), reach.right, reach.bottom);
      reach.top = image.y;
    }
    this.#images[number] = image;
    this.#choosers[number] = pieceChooser(this.#layer, this.#frame.atlas, tile);
    this.#feet[number] = reach.bottom;
    this.#left = Math.min(this.#left, reach.left);
    this.#top = Math.min(this.#top, reach.top);
    this.#right = Math.max(this.#right, reach.right);
    this.#bottom = Math.max(this.#bottom, reach.bottom);
  }
}

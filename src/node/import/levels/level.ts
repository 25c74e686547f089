import type { LayerData, Rect, RoomData } from '../../../content/scenario.js';
import { attempt } from '../../files/problem.js';
import type { Draft, DraftScenario, Locator, Look } from '../draft.js';
import { GridBuilder, type PlacedGrid, tileOf } from './grids.js';
import { placeThing, type Thing } from './objects.js';
import { applying, type Point, type Property } from './properties.js';
import { applySetting } from './settings.js';
import type { Vocabulary } from './vocabulary.js';

/** All of a layer but its cells. */
export interface LayerStyle
  extends Pick<LayerData, 'name' | 'plane' | 'hidden' | 'order' | 'repeat' | 'parallaxOrigin'> {
  readonly cell: Point;
  readonly offset: Point;
  readonly parallax: Point;
}

/** What a map or a level says of itself. */
export interface LevelFacts {
  readonly name: string;
  readonly cell: Point;
  readonly bounds: Rect;
  readonly room?: RoomData;
  /** 0xAARRGGBB. */
  readonly background?: number;
  readonly properties: readonly Property[];
  readonly at: Locator;
}

/** Gathers the layers and objects of one scenario, back to front. */
export class LevelBuilder {
  readonly draft: Draft;
  /** Left out when a file is only being drawn. */
  readonly game: Vocabulary | undefined;
  private readonly layers: (readonly [layer: LayerData, at: Locator])[] = [];
  private readonly things: Thing[] = [];
  private readonly nameUses = new Map<string, number>();
  /** How many layers lie under the topmost objects. */
  private layersBehind = Infinity;

  constructor(draft: Draft, game: Vocabulary | undefined) {
    this.draft = draft;
    this.game = game;
  }

  addGrids(style: LayerStyle, grids: readonly PlacedGrid[], at: Locator): void {
    const { cell, plane, hidden, order, repeat, parallax, parallaxOrigin } = style;
    const wanted = style.name || 'layer';
    for (const { grid, offset } of grids) {
      if (grid.cells.length === 0) continue;
      const uses = (this.nameUses.get(wanted) ?? 0) + 1;
      this.nameUses.set(wanted, uses);
      const layer: LayerData = {
        name: uses === 1 ? wanted : `${wanted}~${uses}`,
        grid,
        cell,
        offset: [Math.round(style.offset[0] + offset[0]) + 0, Math.round(style.offset[1] + offset[1]) + 0],
        ...(plane && { plane }),
        ...(hidden && { hidden }),
        ...(order && order !== 'right-down' && { order }),
        ...(repeat && { repeat }),
        ...(parallax.some((factor) => factor !== 1) && { parallax, parallaxOrigin }),
      };
      this.layers.push([layer, at]);
    }
  }

  /** Adds a layer of one cell, as large as its picture. */
  addPicture(style: Omit<LayerStyle, 'cell'>, look: Look): void {
    const [{ width, height }] = look.sprite.frames;
    const builder = new GridBuilder(this.draft, 1, 1, look.sprite.at);
    builder.grid.cells[0] = builder.numberOf(tileOf(this.draft, look));
    this.addGrids({ ...style, cell: [width, height] }, [{ grid: builder.grid, offset: [0, 0] }], look.sprite.at);
  }

  addThing(thing: Thing): void {
    this.things.push(thing);
    this.layersBehind = this.layers.length;
  }

  finish({ name, cell, bounds, room, background, properties, at }: LevelFacts): void {
    const { draft, game, things } = this;
    const layers = this.layers.map(
      ([layer], i): LayerData => (i < this.layersBehind ? layer : { plane: 'front', ...layer }),
    );
    const scenario: DraftScenario = { cell, bounds, ...(room && { room }), layers, objects: [] };
    draft.addScenario(name, scenario, at);
    for (const [i, [, layerAt]] of this.layers.entries()) draft.setOrigin(['scenarios', name, 'layers', i], layerAt);
    if (background !== undefined && background >>> 24 > 0) draft.backgrounds.set(scenario, background & 0xffffff);
    if (!game) return;
    for (const property of properties)
      attempt(draft.problems, () =>
        applying(draft, property, () => applySetting(draft, game, name, scenario, property)),
      );
    const ids = new Set(things.map((thing) => thing.id));
    for (const thing of things) {
      const path = ['scenarios', name, 'objects', scenario.objects.length];
      attempt(draft.problems, () => scenario.objects.push(placeThing(draft, game, thing, path, ids)));
    }
  }
}

import { Position } from '../../components/bodies/space.js';
import type { PlacedObject, Rect } from '../../content/scenario.js';
import type { AnyComponent } from '../../core/entities/component.js';
import type { Entity } from '../../core/entities/entity.js';
import { own } from '../../core/json.js';
import { clamp } from '../../core/math.js';
import { Atlas } from '../../render/blitting/atlas.js';
import type { Frame } from '../../render/frame.js';
import { setUpScene } from '../../scene/scene.js';
import type { View } from '../../scene/view.js';
import type { Game } from '../../world/definition/game.js';
import { partsAsData } from '../../world/edit.js';
import { layersOf } from '../../world/staging/stage.js';
import { createWorld, type World } from '../../world/world.js';
import { isSame } from '../json/tree.js';
import { boundsOf, pictureOf } from '../overlays/picking.js';
import { LayerMirror } from './mirror.js';
import { gridOf, type Level, legendOf, type Point } from './model/level.js';
import type { Ref } from './model/objects.js';

/** How an object looks in the level. */
export interface Figure {
  readonly object: PlacedObject;
  /** 0 if the object could not be made; then `problem` says why. */
  readonly entity: Entity;
  readonly problem?: string;
  readonly box: Rect;
  readonly picture?: Rect;
}

/** An object, and where the level holds it. */
export interface Item extends Figure {
  readonly ref: Ref;
}

/** Room for more objects than the game can hold, so that a level which has too many can be mended. */
const SPARE_ENTITIES = 4096;

/** A world that never ticks and is kept looking like a level, for the game's own renderer to draw. */
export class Preview {
  readonly world: World;
  /** The components that the game knows, by name. */
  readonly components: ReadonlyMap<string, AnyComponent>;
  readonly atlas: Atlas;
  mirrors: readonly LayerMirror[] = [];
  items: readonly Item[] = [];
  private level: Level = {};
  private figures = new Map<PlacedObject, Figure>();
  private readonly scene: (frame: Frame, view: View) => void;

  constructor(readonly game: Game) {
    this.world = createWorld({ ...game, capacity: game.capacity + SPARE_ENTITIES }, { scenario: '' });
    const { tables, alive } = this.world.entities;
    const known = [...tables.values()].filter((table) => table !== alive);
    this.components = new Map(known.map(({ component }) => [component.name, component]));
    this.scene = setUpScene(this.world);
    this.atlas = new Atlas(game.content.sprites ?? {});
  }

  /** Catches up with a level, at a cost that goes by what differs from the last one. */
  show(level: Level): void {
    const { content } = this.game;
    const last = this.level;
    if (level === last) return;
    const legend = legendOf(content, level);
    const former = legendOf(content, last);
    const redefined = Object.keys({ ...former, ...legend }).filter((key) => !isSame(former[key], legend[key]));
    let hasMoved = level.objects !== last.objects || layersOf(level).length !== this.mirrors.length;
    this.mirrors = layersOf(level).map(({ rows = [], ...data }, index) => {
      const grid = gridOf(content, level, index);
      const old = this.mirrors[index];
      const mirror = old && isSame([old.data, old.grid], [data, grid]) ? old : new LayerMirror(content, data, grid);
      for (const character of redefined) mirror.forget(character);
      if (mirror.follow(rows, legend) || mirror !== old) hasMoved = true;
      return mirror;
    });
    this.level = level;
    const layers = this.mirrors.map(({ layer }) => layer);
    this.world.stage = { name: '', data: level, legend, layers, objects: [], ids: new Map() };
    if (hasMoved) this.placeObjects();
  }

  /** Puts the layers with parallax where a player would see them from a point; or, with none, at their offsets. */
  lookFrom(centre: Point | undefined): void {
    const { bounds } = this.level;
    for (const { layer, data, grid } of this.mirrors) {
      const [x, y] = (['x', 'y'] as const).map((axis, index) => {
        if (!centre || !data.parallax) return grid[axis];
        const extent = index ? 'height' : 'width';
        const screen = this.game.screen[extent];
        const room = (bounds?.[extent] ?? 0) - screen;
        const least = (bounds?.[axis] ?? 0) + Math.min(0, room / 2);
        const free = centre[axis] - screen / 2;
        const camera = bounds ? clamp(free, least, least + Math.max(0, room)) : free;
        const origin = data.parallaxOrigin ? data.parallaxOrigin[index] - screen / 2 : 0;
        return grid[axis] + Math.round((1 - data.parallax[index]) * (camera - origin));
      });
      Object.assign(layer, { x, y });
    }
  }

  draw(frame: Frame, view: View): void {
    this.world.entities.settle();
    frame.clear(this.level.background ?? 0);
    this.scene(frame, { ...view, flat: true });
  }

  /** The field values that a type gives, by component, with the components that those need. */
  typeValues(type: string): ReturnType<typeof partsAsData> {
    try {
      const values = partsAsData(this.world.types.partsOf(type, this.world.stage.legend));
      const names = new Set(Object.keys(values));
      for (const name of names) for (const needed of this.components.get(name)?.needs ?? []) names.add(needed.name);
      return Object.fromEntries([...names].map((name) => [name, own(values, name) ?? {}]));
    } catch {
      return {};
    }
  }

  /** Whether an object has a component. */
  has({ entity }: Figure, component: string): boolean {
    return this.world.entities.tables.get(component)?.present[entity] === 1;
  }

  /** The smallest object whose box or picture is at a point, or within `reach` pixels of it. */
  itemAt({ x, y }: Point, reach = 0): Item | undefined {
    let best: { item?: Item; area: number } = { area: Infinity };
    for (const item of this.items) {
      for (const rect of [item.box, item.picture ?? item.box]) {
        const away = Math.max(rect.x - x, x - rect.x - rect.width, rect.y - y, y - rect.y - rect.height);
        if (away <= reach && rect.width * rect.height <= best.area) best = { item, area: rect.width * rect.height };
      }
    }
    return best.item;
  }

  private placeObjects(): void {
    const wanted: [Ref, PlacedObject][] = [...(this.level.objects ?? []).entries()];
    this.mirrors.forEach(({ objects }, layer) => {
      objects.forEach((placed, row) => {
        for (const { column, object } of placed) wanted.push([{ layer, column, row }, object]);
      });
    });
    const staying = new Set(wanted.map(([, object]) => object));
    for (const [object, { entity }] of this.figures) {
      if (staying.has(object)) continue;
      if (entity) this.world.despawn(entity);
      this.figures.delete(object);
    }
    this.world.entities.settle();
    this.items = wanted.map(([ref, object]) => {
      const figure = this.figures.get(object) ?? this.spawn(object);
      this.figures.set(object, figure);
      return { ...figure, ref };
    });
  }

  private spawn(object: PlacedObject): Figure {
    const { world } = this;
    const { x, y } = object;
    try {
      // In a level an entity field holds an id, which matters only in play.
      const parts = world.types.namedParts(object).map(({ component, values }) => {
        const plain = Object.entries(values).filter(([name]) => component.fields[name]?.kind !== 'entity');
        return { component, values: Object.fromEntries(plain) };
      });
      const entity = world.spawn(object.type, parts, Position({ x, y }));
      return { object, entity, box: boundsOf(world, entity), picture: pictureOf(world, this.atlas, entity) };
    } catch (error) {
      return { object, entity: 0 as Entity, problem: (error as Error).message, box: { x, y, width: 16, height: 16 } };
    }
  }
}

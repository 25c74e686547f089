import type { LayerData } from '../../content/scenario.js';
import { added } from '../../core/added.js';
import { copyJson } from '../../core/json.js';
import { defineResource } from '../../core/resource.js';
import { perWorld } from '../../world/per-world.js';
import { placeObjects } from '../../world/staging/populate.js';
import { fitStage } from '../../world/staging/set-stage.js';
import { buildStage, type Stage } from '../../world/staging/stage.js';
import type { TileLayer } from '../../world/staging/tile-layer.js';
import type { World } from '../../world/world.js';

/** A layer to make in play: `rows` of the legend's characters, or else of a `size`. */
export interface NewLayer extends Omit<LayerData, 'grid'> {
  /** In cells, for a layer without `rows`. */
  readonly size?: readonly [columns: number, rows: number];
  /** The tile in all those cells, by its name or character. Default: none. */
  readonly fill?: string;
}

/** Makes and removes tile layers in play. They last until the scenario is left. */
export interface LayerMaker {
  /** Puts a layer in front of the others of its plane, in place of any made one of that name, and spawns its objects. */
  make(layer: NewLayer): TileLayer;
  /** Takes away a layer that `make` made. */
  remove(name: string): void;
}

const MOST_CELLS = 1 << 24;

/** How each layer began. What was set in it since is among its changes, as for any layer. */
const MadeLayers = /* @__PURE__ */ added(defineResource('foxglow/layers', { scenario: '', list: [] as NewLayer[] }));

/** A stage of that one layer, with the legend and the cell size of another. */
function stageOf({ content }: World, { name, data }: Stage, { size = [0, 0], fill, ...layer }: NewLayer): Stage {
  const [columns, rows] = size;
  if (!(size.every((side) => Number.isInteger(side) && side >= 0) && columns * rows <= MOST_CELLS)) {
    throw new Error(
      `Layer "${layer.name}" cannot be ${columns} by ${rows}; give whole numbers, of ${MOST_CELLS} cells at most`,
    );
  }
  const grid = { columns, rows, tiles: [fill ?? ''], cells: new Uint16Array(columns * rows).fill(1) };
  const scenario = { cell: data.cell, legend: data.legend, layers: [layer.rows ? layer : { ...layer, grid }] };
  return buildStage({ ...content, scenarios: { [name]: scenario } }, name);
}

function setUpLayerMaker(world: World): LayerMaker {
  const made = world.resource(MadeLayers);
  /** The layers that stand, by their descriptions. They are built again wherever a restore needs others. */
  let built = new Map<string, TileLayer>();
  let fitted: { from: Stage; key: string; stage: Stage } | undefined;

  world.stageFitters.push((from) => {
    const list = made.scenario === from.name ? made.list : [];
    const keys = list.map((layer) => JSON.stringify([from.name, layer]));
    const key = keys.join();
    if (fitted?.from === from && fitted.key === key) return fitted.stage;
    built = new Map(keys.map((one, at) => [one, built.get(one) ?? stageOf(world, from, copyJson(list[at])).layers[0]]));
    fitted = { from, key, stage: list.length > 0 ? { ...from, layers: [...from.layers, ...built.values()] } : from };
    return fitted.stage;
  });

  function remove(name: string): void {
    world.schedule.forbidDrawing();
    made.list = made.list.filter((layer) => layer.name !== name);
    fitStage(world);
  }

  return {
    remove,
    make(given) {
      if (world.stages.get(world.scenario)?.layers.some(({ name }) => name === given.name)) {
        throw new Error(`The scenario has a layer "${given.name}" of its own; give the new one another name`);
      }
      const layer: NewLayer = JSON.parse(JSON.stringify(given));
      const { layers, objects } = stageOf(world, world.stage, copyJson(layer));
      remove(layer.name);
      made.scenario = world.scenario;
      made.list.push(layer);
      built.set(JSON.stringify([world.scenario, layer]), layers[0]);
      fitStage(world);
      placeObjects(world, objects);
      return layers[0];
    },
  };
}

/**
 * Gives the means to make tile layers in play. They are drawn, collide, save and rewind as the scenario's own do.
 * Fetch it in `setup`.
 *
 * @example
 * const layers = layerMaker(world);
 * world.onEnter(() => layers.make({ name: 'cave', size: [60, 40], fill: '#' }).set(5, 5, ''));
 */
export const layerMaker: (world: World) => LayerMaker = /* @__PURE__ */ perWorld(setUpLayerMaker);

import { Block } from '../../components/bodies/body.js';
import { Landmark, Viewer, Vision } from '../../components/bodies/grid.js';
import { Camera } from '../../components/looks/camera.js';
import { Sprite } from '../../components/looks/sprite.js';
import { defineComponent } from '../../core/entities/component.js';
import type { Entity } from '../../core/entities/entity.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { cellsInView } from '../../physics/field-of-view.js';
import { boardOf } from '../../rules/grid/board.js';
import { snap, viewOf, zoomOf } from '../../scene/view.js';
import { cellFinder } from '../../space/cells.js';
import { overlapping } from '../../space/queries.js';
import { defineDrawing, defineSystem, type System } from '../../world/definition/system.js';
import type { TileLayer } from '../../world/staging/tile-layer.js';

/** Is hidden only because it is out of sight. */
const OutOfSight = defineComponent('outOfSight', {}, { cosmetic: true });

const BLACK = { colour: 0, brightness: -4 };

const looking = defineSystem({
  name: 'fieldOfView',
  after: ['turns', 'camera', '*'],
  setup(world) {
    const board = boardOf(world);
    const vision = world.resource(Vision);
    const { radius } = world.store(Viewer);
    const { hidden } = world.store(Sprite);
    const viewers = world.query(Viewer);
    const doors = world.query(Block);
    const sprites = world.query(Sprite);
    const landmarks = world.query(Landmark);
    const unseen = world.query(OutOfSight);
    const wallAt = cellFinder(world, ({ solid, tags }) =>
      solid ? !tags?.includes('clear') : tags?.includes('opaque'),
    );
    /** All that the last look depended on. */
    let known: unknown[] = [];

    function look({ x, y, columns, rows, cellWidth, cellHeight }: TileLayer): void {
      const fits = vision.rows.length === rows && vision.rows[0].length === columns;
      const cells = Array.from({ length: rows }, (_, row) =>
        fits ? [...vision.rows[row].replaceAll('*', '.')] : Array<string>(columns).fill(' '),
      );
      const isOpaque = (column: number, row: number): boolean => {
        const middle = { x: x + (column + 0.5) * cellWidth, y: y + (row + 0.5) * cellHeight, width: 0, height: 0 };
        return wallAt(middle.x, middle.y) !== undefined || overlapping(world, middle, doors).length > 0;
      };
      for (const e of viewers.entities) {
        cellsInView(...board.cellOf(e), radius[e], isOpaque, (column, row) => {
          if (cells[row]?.[column]) cells[row][column] = '*';
        });
      }
      vision.rows = cells.map((row) => row.join(''));
    }

    function show(e: Entity, isShown: boolean): void {
      if (isShown ? !unseen.has(e) : hidden[e]) return;
      hidden[e] = +!isShown;
      if (isShown) world.remove(e, OutOfSight);
      else world.add(e, OutOfSight());
    }

    function run(): void {
      const layer = board.layer();
      // What the last viewer saw stays on the screen.
      if (!layer || !viewers.first) return;
      const now: unknown[] = [vision.rows, world.epoch, world.layers, ...world.layers.map(({ version }) => version)];
      for (const e of [...viewers.entities, ...doors.entities]) now.push(...board.cellOf(e), radius[e]);
      if (now.length !== known.length || now.some((value, at) => value !== known[at])) look(layer);
      known = [vision.rows, ...now.slice(1)];
      for (const e of sprites.entities) {
        const [column, row] = board.cellOf(e);
        const state = vision.rows[row]?.[column];
        show(e, state === '*' || (state === '.' && landmarks.has(e)));
      }
    }

    world.onEnter(run);
    return run;
  },
});

const fog = defineDrawing({
  name: 'fog',
  after: ['paletteRender', '*'],
  params: {
    shade: tunable(-2, { min: -4, max: 0, step: 1, doc: tooltip('Darkens the cells that are only remembered') }),
  },
  setup(world, params) {
    const board = boardOf(world);
    const vision = world.resource(Vision);
    world.resource(Camera);
    return (frame) => {
      const layer = board.layer();
      if (!layer || vision.rows.length === 0) return;
      const view = viewOf(world);
      const zoom = zoomOf(world);
      const dim = { shade: params.shade };
      const leftOf = (column: number): number => (snap(layer.x + column * layer.cellWidth) - view.x) * zoom;
      const topOf = (row: number): number => (snap(layer.y + row * layer.cellHeight) - view.y) * zoom;
      for (let row = layer.rowAt(view.y); topOf(row) < frame.height; row++) {
        for (let column = layer.columnAt(view.x); leftOf(column) < frame.width; column++) {
          const state = vision.rows[row]?.[column];
          const [x, y] = [leftOf(column), topOf(row)];
          if (state !== '*') frame.rect(x, y, leftOf(column + 1) - x, topOf(row + 1) - y, state === '.' ? dim : BLACK);
        }
      }
    };
  },
});

/**
 * Shows only what a `Viewer` sees, and dimly the cells that one has seen. Blocks and solid tiles stop sight, unless
 * tagged `clear`, and so do tiles tagged `opaque`. A scenario with no viewer is shown whole.
 */
export const fieldOfView: readonly System[] = [looking, fog];

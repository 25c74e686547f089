import { added } from '../../core/added.js';
import { defineComponent } from '../../core/entities/component.js';
import { bool, entity, i32, u8 } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Position } from './space.js';

const runtime = { runtime: true };

/** Stands on a cell, at first the one that it is placed on. Its `Position` slides after it. */
export const Piece = /* @__PURE__ */ added(
  defineComponent(
    'piece',
    {
      blocks: bool(true, { doc: tooltip('No other piece can step on its cell') }),
      /** Its cell, from 0. */
      column: i32(0, runtime),
      row: i32(0, runtime),
      /** Whether `column` and `row` have been worked out. */
      isPlaced: bool(false, runtime),
    },
    { needs: [Position] },
  ),
);

/** A piece went to this cell. One that was stopped sends `Bumped` instead. */
export const Stepped = /* @__PURE__ */ added(
  defineEvent('stepped', {
    /** The piece. */
    entity: entity(),
    /** Its new cell, from 0. */
    column: i32(),
    row: i32(),
  }),
);

/** Reveals the cells that it can see. */
export const Viewer = /* @__PURE__ */ added(
  defineComponent(
    'viewer',
    {
      /** How far it sees. */
      radius: u8(8, { min: 1, max: 64, unit: 'cells' }),
    },
    { needs: [Position] },
  ),
);

/** Is still drawn, dimly, while its cell is only remembered, as suits what stays put. */
export const Landmark = defineComponent('landmark', {}, { cosmetic: true });

/**
 * A character for each cell of the grid: `*` is in view, `.` is remembered, and a space was never seen. Empty the
 * `rows` to forget all, as entering a scenario does.
 */
export const Vision = /* @__PURE__ */ added(
  defineResource('vision', {
    /** From top to bottom. */
    rows: [] as string[],
  }),
);

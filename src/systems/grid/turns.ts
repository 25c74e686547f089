import { Piece } from '../../components/bodies/grid.js';
import { Intent, Player } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import type { Entity } from '../../core/entities/entity.js';
import { without } from '../../core/entities/query.js';
import { clamp } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { defineResource } from '../../core/resource.js';
import { tooltip } from '../../core/tooltip.js';
import { boardOf } from '../../rules/grid/board.js';
import { onClock } from '../../world/definition/compose.js';
import { defineSystem, type System } from '../../world/definition/system.js';

/** After the game's own rules, so that all of one turn is done before a player takes the next. */
const PLACE = ['camera', 'paletteRender', '*'];
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1], wait: [0, 0] } as const;
const ACTIONS = Object.keys(WAYS) as (keyof typeof WAYS)[];

/** The action that each player pressed last, and the ticks until it repeats. */
const Repeats = defineResource('foxglow/repeats', { of: [] as { action: string; ticks: number }[] });

const others = defineSystem({
  name: 'turnSteps',
  before: PLACE,
  setup(world) {
    const board = boardOf(world);
    const { x, y, pace } = world.store(Intent);
    const walkers = world.query(Piece, Intent, without(Player));
    return () => {
      for (const e of walkers.entities) {
        const isAcross = Math.abs(x[e]) >= Math.abs(y[e]);
        if (pace[e] > 0) board.step(e, isAcross ? Math.sign(x[e]) : 0, isAcross ? 0 : Math.sign(y[e]));
      }
    };
  },
});

const players = defineSystem({
  name: 'turns',
  before: PLACE,
  actions: { wait: ['Space', 'Period', 'Pad0:0'] },
  params: {
    repeatDelay: tunable(0.22, { min: 0.02, max: 10, unit: 's', doc: tooltip('Until a held direction repeats') }),
    repeatEvery: tunable(0.12, { min: 0.02, max: 10, unit: 's' }),
    slide: tunable(0.11, { min: 0, max: 2, unit: 's', doc: tooltip('How long a piece takes to slide by a cell') }),
  },
  setup(world, params) {
    const board = boardOf(world);
    const piece = world.store(Piece);
    const position = world.store(Position);
    const box = world.store(Box);
    const { number } = world.store(Player);
    const pieces = world.query(Piece);
    const heroes = world.query(Piece, Player);
    const repeats = world.resource(Repeats);
    const turn = world.clock('turn');
    const ticksIn = (seconds: number): number => Math.max(1, Math.round(seconds / world.dt));

    /** The way that a player has just asked for, by a press or by holding on. */
    function wayOf(player: number): readonly [number, number] | undefined {
      const input = world.input.of(player);
      while (repeats.of.length < player) repeats.of.push({ action: '', ticks: 0 });
      const last = repeats.of[player - 1];
      const pressed = ACTIONS.find((action) => input.pressed(action));
      const action = pressed ?? ACTIONS.find((one) => one === last.action && input.held(one));
      last.action = action ?? '';
      if (!action || (!pressed && --last.ticks > 0)) return undefined;
      last.ticks = ticksIn(pressed ? params.repeatDelay : params.repeatEvery);
      return WAYS[action];
    }

    function slide(e: Entity): void {
      const layer = board.layer();
      if (!layer) return;
      if (!piece.isPlaced[e]) board.put(e, ...board.cellOf(e));
      const { cellWidth, cellHeight } = layer;
      const margin = world.has(e, Box) ? 0.5 : 0;
      const x = layer.x + piece.column[e] * cellWidth + (cellWidth - box.width[e]) * margin;
      const y = layer.y + piece.row[e] * cellHeight + (cellHeight - box.height[e]) * margin;
      const share = params.slide > 0 ? 1 / ticksIn(params.slide) : Infinity;
      // One that has fallen behind hurries.
      const hurry = Math.max(1, Math.abs(x - position.x[e]) / cellWidth, Math.abs(y - position.y[e]) / cellHeight);
      position.x[e] = clamp(x, position.x[e] - cellWidth * share * hurry, position.x[e] + cellWidth * share * hurry);
      position.y[e] = clamp(y, position.y[e] - cellHeight * share * hurry, position.y[e] + cellHeight * share * hurry);
    }

    // One who came along from another scenario stands somewhere else now.
    world.onEnter(() => {
      for (const e of pieces.entities) piece.isPlaced[e] = 0;
    });
    return () => {
      for (const e of heroes.entities) {
        const way = wayOf(number[e] || 1);
        // Walking into a wall takes no time.
        if (way && world.outcome === 'running' && board.step(e, way[0], way[1]) !== 0) turn.advance();
      }
      for (const e of pieces.entities) slide(e);
    };
  },
});

/**
 * Moves each player's `Piece` by a cell at a press. A step, a bump against anything but a wall, or `wait` gives the
 * clock `turn` one tick, on which the other pieces step the way that their `Intent` points.
 */
export const turns: readonly System[] = [...onClock('turn', others, { paused: true }), players];

import { Player } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import { Camera, Focus } from '../../components/looks/camera.js';
import type { Column, Entity } from '../../core/entities/entity.js';
import { clamp, exp } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { cameraLimit, snap, zoomOf } from '../../scene/view.js';
import { defineSystem } from '../../world/definition/system.js';

const size = tunable(0, {
  min: 0,
  slider: [0, 200],
  unit: 'px',
  doc: tooltip('The player moves this freely; 0 keeps it centred'),
});
const lag = tunable(0, {
  min: 0,
  slider: [0, 1],
  unit: 's',
  doc: tooltip('The time to make up two thirds of the way'),
});
const offset = tunable(0, { slider: [-100, 100], unit: 'px', doc: tooltip('Looks this far past the player') });

/** Follows the players, or whatever has `Focus`, within the scenario's `bounds`; pans; and lets a shake die down. */
export const camera = defineSystem({
  name: 'camera',
  params: {
    deadZoneWidth: size,
    deadZoneHeight: size,
    smoothingX: lag,
    smoothingY: lag,
    offsetX: offset,
    offsetY: offset,
    calm: tunable(20, { min: 0, slider: [1, 100], unit: 'px/s', doc: tooltip('How fast a shake dies down') }),
  },
  setup(world, params) {
    const view = world.resource(Camera);
    const position = world.store(Position);
    const box = world.store(Box);
    const boxed = world.query(Box);
    const focused = world.query(Focus, Position);
    const players = world.query(Player, Position);

    /** In a match, each peer's own view keeps to its own player, for as long as that is there. */
    function followed(): readonly Entity[] {
      if (focused.first) return focused.entities;
      const own = world.viewer
        ? players.entities.filter((e) => world.store(Player).number[e] === world.viewer)
        : players.entities;
      return own.length > 0 ? own : players.entities;
    }

    /** The corner of the view that centres what is followed: whole pixels from it, so both step on the same tick. */
    function targetOf(across: boolean): number {
      const extent = across ? 'width' : 'height';
      const places: Column = across ? position.x : position.y;
      const screen = world.game.screen[extent];
      if (view.pan.away) return (across ? view.pan.x : view.pan.y) - screen / 2;
      const entities = followed();
      let target = entities.length ? 0 : across ? view.x : view.y;
      for (const e of entities) {
        const margin = (screen - (boxed.has(e) ? box[extent][e] : 0)) / 2;
        target +=
          (places[e] - snap(margin - (across ? params.offsetX : params.offsetY) / zoomOf(world))) / entities.length;
      }
      return target;
    }

    function follow(across: boolean, jump: boolean): void {
      const axis = across ? 'x' : 'y';
      const smooth = across ? 'smoothX' : 'smoothY';
      const { pan } = view;
      const target = targetOf(across);
      const least = cameraLimit(world, axis, 'least');
      const most = cameraLimit(world, axis, 'most');
      if (pan.ticksLeft && !jump) {
        const left = (pan.ticksLeft - 1) / pan.ticks;
        const goal = clamp(target, least, most);
        view[axis] = view[smooth] = goal + ((across ? pan.fromX : pan.fromY) - goal) * left * left * (3 - 2 * left);
      } else if (jump || pan.away || !(focused.first || players.first)) view[axis] = view[smooth] = target;
      else {
        const slack = (across ? params.deadZoneWidth : params.deadZoneHeight) / 2 / zoomOf(world);
        const seconds = across ? params.smoothingX : params.smoothingY;
        // The two part by more than a pixel only when the game has moved the view.
        const before = Math.abs(view[axis] - view[smooth]) > 1 ? view[axis] : view[smooth];
        const goal = clamp(before, target - slack, target + slack);
        view[smooth] = seconds ? goal + (before - goal) * exp(-world.dt / seconds) : goal;
        // A camera that trails keeps to whole pixels from the target too, but never by stepping backwards.
        const locked = target - snap(target - view[smooth]);
        if (view[smooth] === target || (locked - view[axis]) * (view[smooth] - before) > 0) view[axis] = locked;
      }
      view[smooth] = clamp(view[smooth], least, most);
      view[axis] = view[smooth] > least && view[smooth] < most ? clamp(view[axis], least, most) : view[smooth];
    }

    function move(jump: boolean): void {
      follow(true, jump);
      follow(false, jump);
      view.pan.ticksLeft = jump ? 0 : Math.max(0, view.pan.ticksLeft - 1);
      view.cut = false;
      view.framedZoom = zoomOf(world);
    }

    world.onEnter(() => move(true));
    return () => {
      move(view.cut || (view.framedZoom !== zoomOf(world) && !view.pan.ticksLeft));
      view.shake = Math.max(0, view.shake - params.calm * world.dt);
    };
  },
});

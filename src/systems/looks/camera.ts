import { Camera, Focus } from '../../components/camera.js';
import { Player } from '../../components/motion.js';
import { Box, Position } from '../../components/space.js';
import type { Column } from '../../core/entity.js';
import { clamp, exp } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { snap } from '../../scene/view.js';
import { defineSystem } from '../../world/system.js';

const size = tunable(0, {
  min: 0,
  slider: [0, 200],
  unit: 'px',
  doc: 'The player moves this freely; 0 keeps it centred',
});
const lag = tunable(0, { min: 0, slider: [0, 1], unit: 's', doc: 'The time to make up two thirds of the way' });
const offset = tunable(0, { slider: [-100, 100], unit: 'px', doc: 'Looks this far past the player' });

/** Follows the players, or whatever has `Focus`, within the scenario's `bounds`, and lets a shake die down. */
export const camera = defineSystem({
  name: 'camera',
  params: {
    deadZoneWidth: size,
    deadZoneHeight: size,
    smoothingX: lag,
    smoothingY: lag,
    offsetX: offset,
    offsetY: offset,
    calm: tunable(20, { min: 0, slider: [1, 100], unit: 'px/s', doc: 'How fast a shake dies down' }),
  },
  setup(world, params) {
    const view = world.resource(Camera);
    const position = world.store(Position);
    const box = world.store(Box);
    const boxed = world.query(Box);
    const focused = world.query(Focus, Position);
    const players = world.query(Player, Position);

    function follow(across: boolean, jump: boolean): void {
      const axis = across ? 'x' : 'y';
      const extent = across ? 'width' : 'height';
      const smooth = across ? 'smoothX' : 'smoothY';
      const places: Column = position[axis];
      const screen = world.game.screen[extent];
      const { entities } = focused.first ? focused : players;
      const { bounds } = world.scenarioData;

      if (entities.length) {
        // The view that centres the target is a whole number of pixels from it, so both step on the same tick.
        let target = 0;
        for (const e of entities) {
          const margin = (screen - (boxed.has(e) ? box[extent][e] : 0)) / 2;
          target += (places[e] - snap(margin - (across ? params.offsetX : params.offsetY))) / entities.length;
        }
        const slack = (across ? params.deadZoneWidth : params.deadZoneHeight) / 2;
        const seconds = across ? params.smoothingX : params.smoothingY;
        const before = view[smooth];
        const goal = jump ? target : clamp(before, target - slack, target + slack);
        view[smooth] = jump || !seconds ? goal : goal + (before - goal) * exp(-world.dt / seconds);
        // A camera that trails keeps to whole pixels from the target too, but never by stepping backwards.
        const locked = target - snap(target - view[smooth]);
        if (jump || view[smooth] === target || (locked - view[axis]) * (view[smooth] - before) > 0) view[axis] = locked;
      } else view[smooth] = view[axis];

      if (bounds) {
        const room = bounds[extent] - screen;
        const least = bounds[axis] + Math.min(0, room / 2);
        const most = least + Math.max(0, room);
        view[smooth] = clamp(view[smooth], least, most);
        view[axis] = view[smooth] > least && view[smooth] < most ? clamp(view[axis], least, most) : view[smooth];
      }
    }

    world.onEnter(() => {
      follow(true, true);
      follow(false, true);
    });
    return () => {
      follow(true, false);
      follow(false, false);
      view.shake = Math.max(0, view.shake - params.calm * world.dt);
    };
  },
});

import { Weight } from '../../components/bodies/body.js';
import { Fly, Intent, Player } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import { Camera } from '../../components/looks/camera.js';
import { without } from '../../core/entities/query.js';
import { clamp } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { toWorld } from '../../scene/view.js';
import { defineSystem } from '../../world/definition/system.js';

/** Nearer than this to the pointer, in pixels, a player slows down, and so does not overshoot. */
const POINTER_APPROACH = 8;

/** Turns this tick's actions, sticks and pointer into each player's `Intent`. */
export const input = defineSystem({
  name: 'input',
  params: {
    drop: tunable('downAndJump', {
      options: ['downAndJump', 'down', 'never'],
      doc: tooltip('What makes a player drop through a one-way platform'),
    }),
    followPointer: tunable(false, { doc: tooltip('A player goes toward their pointer while it is held') }),
  },
  setup(world, params) {
    const intent = world.store(Intent);
    const player = world.store(Player);
    const position = world.store(Position);
    const box = world.store(Box);
    world.resource(Camera);
    const players = world.query(Player, Intent);
    const falling = world.query(Weight, without(Fly));

    return () => {
      for (const e of players.entities) {
        const keys = world.input.of(player.number[e] || 1);
        // A tilted stick also holds the actions for its direction, and says more than they do.
        let x = keys.axis('x') || +keys.held('right') - +keys.held('left');
        let y = keys.axis('y') || +keys.held('down') - +keys.held('up');
        const wantsDown = y > 0.5;
        if (params.followPointer && !x && !y && keys.held('pointer')) {
          const pointer = toWorld(world, keys.pointer);
          x = pointer.x - position.x[e] - box.width[e] / 2;
          y = falling.has(e) ? 0 : pointer.y - position.y[e] - box.height[e] / 2;
          const distance = Math.sqrt(x * x + y * y);
          const scale = distance < 1 ? 0 : 1 / Math.max(distance, POINTER_APPROACH);
          x *= scale;
          y *= scale;
        }
        // Adding 0 turns -0 into 0.
        intent.x[e] = clamp(x, -1, 1) + 0;
        intent.y[e] = clamp(y, -1, 1) + 0;
        intent.jump[e] = +keys.pressed('jump');
        intent.stopJump[e] = +!keys.held('jump');
        intent.drop[e] = +(wantsDown && (params.drop === 'down' || (params.drop !== 'never' && keys.pressed('jump'))));
        intent.fire[e] = +keys.held('fire');
      }
    };
  },
});

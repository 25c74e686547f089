import { Body } from '../components/body.js';
import { Intent, Jump, Jumped } from '../components/motion.js';
import { Velocity } from '../components/space.js';
import type { World } from '../world/world.js';

type JumpParams = Readonly<Record<'coyoteTime' | 'jumpBuffer' | 'jumpCut' | 'dropSpeed', number>>;

/** The part of `movement` that starts and cuts jumps, and drops through one-way platforms. */
export function setUpJumping(world: World, params: JumpParams): () => void {
  const intent = world.store(Intent);
  const velocity = world.store(Velocity);
  const body = world.store(Body);
  const jump = world.store(Jump);
  const jumped = world.events(Jumped);
  const jumpers = world.query(Intent, Velocity, Body, Jump);

  return () => {
    // Counted in ticks, and the present one is the first.
    const coyoteTicks = Math.round(params.coyoteTime / world.dt) + 1;
    const bufferTicks = Math.round(params.jumpBuffer / world.dt) + 1;
    const { entities } = jumpers;
    for (let i = 0; i < entities.length; i++) {
      const e = entities[i];
      const able = intent.pace[e] > 0 && intent.stagger[e] === 0;
      const drops = able && intent.drop[e] === 1 && body.canDrop[e] === 1;
      const asks = able && intent.jump[e] === 1;
      intent.jump[e] = intent.drop[e] = 0;
      body.dropping[e] = +drops;

      jump.coyote[e] = body.grounded[e] ? coyoteTicks : Math.max(jump.coyote[e] - 1, 0);
      jump.buffer[e] = asks ? bufferTicks : Math.max(jump.buffer[e] - 1, 0);
      if (body.grounded[e]) jump.airJumpsUsed[e] = 0;

      if (velocity.y[e] * jump.speed[e] >= 0) jump.rising[e] = 0;
      else if (jump.rising[e] && intent.stopJump[e]) {
        velocity.y[e] *= params.jumpCut;
        jump.rising[e] = 0;
      }

      if (drops) {
        velocity.y[e] = params.dropSpeed;
        jump.coyote[e] = jump.buffer[e] = 0;
      } else if (jump.coyote[e] > 0 ? able && jump.buffer[e] > 0 : asks && jump.airJumpsUsed[e] < jump.airJumps[e]) {
        if (jump.coyote[e] === 0) jump.airJumpsUsed[e]++;
        velocity.y[e] = -jump.speed[e];
        jump.coyote[e] = jump.buffer[e] = 0;
        jump.rising[e] = 1;
        jumped.emit().entity = e;
      }
    }
  };
}

import { Block, Body, Weight } from '../../components/bodies/body.js';
import { Fly, Intent, Jump, Jumped, Walk } from '../../components/bodies/motion.js';
import { Position, Velocity } from '../../components/bodies/space.js';
import { Stance } from '../../components/bodies/stance.js';
import type { Store } from '../../core/entities/component.js';
import type { Entity } from '../../core/entities/entity.js';
import { type Query, without } from '../../core/entities/query.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { defineSystem } from '../../world/definition/system.js';
import type { World } from '../../world/world.js';

/** The most that a body or block goes in a tick, in pixels. After a longer move, rounding would hide where it began. */
const LONGEST_MOVE = 1e9;

/** Turns `Intent` into `Velocity`, for what walks, flies or jumps, and moves everything by its velocity. */
export const movement = defineSystem({
  name: 'movement',
  params: {
    coyoteTime: tunable(0.1, {
      min: 0,
      max: 1,
      unit: 's',
      doc: tooltip('How long after leaving a ledge a jump still works'),
    }),
    jumpBuffer: tunable(0.1, {
      min: 0,
      max: 1,
      unit: 's',
      doc: tooltip('How long before landing a press still counts'),
    }),
    jumpCut: tunable(0.5, {
      min: 0,
      max: 1,
      doc: tooltip('The share of its speed that a jump keeps when let go early'),
    }),
    airControl: tunable(1, {
      min: 0,
      max: 1,
      doc: tooltip("The share of a walker's acceleration that it has in the air"),
    }),
    dropSpeed: tunable(60, { min: 0, max: 600, unit: 'px/s', doc: tooltip('The start of a drop through a platform') }),
  },
  setup(world, params) {
    const steer = setUpSteering(world, params);
    const jump = setUpJumping(world, params);
    const position = world.store(Position);
    const velocity = world.store(Velocity);
    const body = world.store(Body);
    const block = world.store(Block);
    const moving = world.query(Position, Velocity);
    const bodies = world.query(Position, Velocity, Body);
    const blocks = world.query(Position, Velocity, Block);

    function record(entities: readonly Entity[], { dx, dy }: Store<Pick<typeof Block.fields, 'dx' | 'dy'>>): void {
      const { dt } = world;
      const fastest = LONGEST_MOVE / dt;
      const { x, y } = velocity;
      for (let i = 0; i < entities.length; i++) {
        const e = entities[i];
        if (Math.abs(x[e]) > fastest) x[e] = Math.sign(x[e]) * fastest;
        if (Math.abs(y[e]) > fastest) y[e] = Math.sign(y[e]) * fastest;
        dx[e] = x[e] * dt;
        dy[e] = y[e] * dt;
      }
    }

    function move(entities: readonly Entity[]): void {
      const { dt } = world;
      const { x, y } = position;
      const { x: speedX, y: speedY } = velocity;
      const count = entities.length;
      const first = entities[0] ?? 0;
      // Ids with no gaps, as a crowd spawned together has, need not be looked up.
      const unbroken = entities.at(-1) === first + count - 1;
      for (let i = 0; i < count; i++) {
        const e: Entity = unbroken ? first + i : entities[i];
        x[e] += speedX[e] * dt;
        y[e] += speedY[e] * dt;
      }
    }

    return () => {
      steer();
      jump();
      record(bodies.entities, body);
      record(blocks.entities, block);
      move(moving.entities);
    };
  },
});

/** Brings each walker's and flyer's velocity toward what its intent asks for. */
function setUpSteering(world: World, params: { readonly airControl: number }): () => void {
  const intent = world.store(Intent);
  const velocity = world.store(Velocity);
  const body = world.store(Body);
  const walk = world.store(Walk);
  const fly = world.store(Fly);
  const sideView = world.query(Intent, Velocity, Walk, Weight, without(Fly));
  const topDown = world.query(Intent, Velocity, Walk, without(Weight), without(Fly));
  const flying = world.query(Intent, Velocity, Fly);
  /** Only a game with moves has stances. */
  let stance: Store<typeof Stance.fields> | undefined;
  let stanced: Query | undefined;

  function steerSideways(entities: readonly Entity[]): void {
    const { dt } = world;
    const { airControl } = params;
    const { x, pace, stagger, facingX, facingY } = intent;
    const { speed, acceleration } = walk;
    const { grounded } = body;
    const { x: speedX } = velocity;
    for (let i = 0; i < entities.length; i++) {
      const e = entities[i];
      if (stagger[e] > 0) {
        stagger[e] = Math.max(0, stagger[e] - dt);
        continue;
      }
      const way = (Math.abs(x[e]) > 1 ? Math.sign(x[e]) : x[e]) * pace[e];
      if (way !== 0) {
        // No branch, since a crowd's ways cannot be predicted.
        facingX[e] = 2 * +(way > 0) - 1;
        facingY[e] = 0;
      }
      const wanted = way * speed[e] * (stance ? stance.pace[e] : 1) + 0;
      const rate = stance?.acceleration[e] || acceleration[e];
      if (rate > 0) {
        const most = rate * (grounded[e] ? dt : dt * airControl);
        speedX[e] = Math.max(speedX[e] - most, Math.min(speedX[e] + most, wanted));
      } else speedX[e] = wanted;
    }
  }

  function steerFreely(entities: readonly Entity[], { speed, acceleration }: Store<typeof Walk.fields>): void {
    const { dt } = world;
    const { x, y, pace, stagger, facingX, facingY } = intent;
    for (let i = 0; i < entities.length; i++) {
      const e = entities[i];
      if (stagger[e] > 0) {
        stagger[e] = Math.max(0, stagger[e] - dt);
        continue;
      }
      const length = Math.sqrt(x[e] * x[e] + y[e] * y[e]);
      if (length > 0 && pace[e] > 0) {
        facingX[e] = x[e] / length;
        facingY[e] = y[e] / length;
      }
      // A diagonal is no faster than a straight line.
      const scale = (speed[e] * pace[e] * (stance ? stance.pace[e] : 1)) / Math.max(length, 1);
      const wantedX = x[e] * scale + 0;
      const wantedY = y[e] * scale + 0;
      const changeX = wantedX - velocity.x[e];
      const changeY = wantedY - velocity.y[e];
      const rate = stance?.acceleration[e] || acceleration[e];
      const share = rate > 0 ? (rate * dt) / Math.sqrt(changeX * changeX + changeY * changeY) : 1;
      velocity.x[e] = share < 1 ? velocity.x[e] + changeX * share : wantedX;
      velocity.y[e] = share < 1 ? velocity.y[e] + changeY * share : wantedY;
    }
  }

  return () => {
    if (!stance && world.uses(Stance)) {
      stance = world.store(Stance);
      stanced = world.query(Stance);
    }
    steerSideways(sideView.entities);
    steerFreely(topDown.entities, walk);
    steerFreely(flying.entities, fly);
    if (!stance || !stanced) return;
    for (const e of stanced.entities) {
      stance.pace[e] = 1;
      stance.acceleration[e] = 0;
    }
  };
}

type JumpParams = Readonly<Record<'coyoteTime' | 'jumpBuffer' | 'jumpCut' | 'dropSpeed', number>>;

/** Starts and cuts jumps, and drops through one-way platforms. */
function setUpJumping(world: World, params: JumpParams): () => void {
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

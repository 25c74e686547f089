import { Block, Body } from '../../components/body.js';
import { Position, Velocity } from '../../components/space.js';
import type { Store } from '../../core/component.js';
import type { Entity } from '../../core/entity.js';
import { tunable } from '../../core/params.js';
import { setUpJumping } from '../../space/jumping.js';
import { setUpSteering } from '../../space/steering.js';
import { defineSystem } from '../../world/system.js';

/** Turns `Intent` into `Velocity`, for what walks, flies or jumps, and moves everything by its velocity. */
export const movement = defineSystem({
  name: 'movement',
  params: {
    coyoteTime: tunable(0.1, { min: 0, max: 1, unit: 's', doc: 'How long after leaving a ledge a jump still works' }),
    jumpBuffer: tunable(0.1, { min: 0, max: 1, unit: 's', doc: 'How long before landing a press still counts' }),
    jumpCut: tunable(0.5, { min: 0, max: 1, doc: 'The share of its speed that a jump keeps when let go early' }),
    airControl: tunable(1, { min: 0, max: 1, doc: "The share of a walker's acceleration that it has in the air" }),
    dropSpeed: tunable(60, { min: 0, max: 600, unit: 'px/s', doc: 'The start of a drop through a platform' }),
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
      const { x, y } = velocity;
      for (let i = 0; i < entities.length; i++) {
        const e = entities[i];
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
      move(moving.entities);
      record(bodies.entities, body);
      record(blocks.entities, block);
    };
  },
});

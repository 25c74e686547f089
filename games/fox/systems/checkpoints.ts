import {
  Box,
  Contact,
  defineComponent,
  defineResource,
  defineSystem,
  type Entity,
  hurt,
  Player,
  Position,
  Touched,
  tunable,
  Velocity,
} from 'foxglow';

/** Once touched, it is where the fox comes back after a fall. */
export const Checkpoint = defineComponent('checkpoint', {}, { needs: [Contact] });

/** The middle of the fox's feet when it comes back. */
const Foothold = defineResource('foothold', { x: 0, y: 0 });

/** Makes a fall out of the level cost energy, and puts the fox back at the last checkpoint or the start. */
export const checkpoints = defineSystem({
  name: 'checkpoints',
  params: { fallCost: tunable(1, { min: 0, max: 3, step: 1, doc: 'The energy that a fall takes' }) },
  setup(world, params) {
    const position = world.store(Position);
    const box = world.store(Box);
    const foxes = world.query(Player, Velocity);
    const posts = world.query(Checkpoint);
    const touches = world.events(Touched);
    const foothold = world.resource(Foothold);

    function rememberFootOf(e: Entity): void {
      foothold.x = position.x[e] + box.width[e] / 2;
      foothold.y = position.y[e] + box.height[e];
    }

    return () => {
      const fox = foxes.first;
      const { bounds } = world.scenarioData;
      if (!fox || !bounds) return;
      if (world.scenarioTicks === 0) rememberFootOf(fox);
      for (const { entity, other } of touches.list) if (entity === fox && posts.has(other)) rememberFootOf(other);
      if (position.y[fox] < bounds.y + bounds.height) return;
      world.set(fox, Position, { x: foothold.x - box.width[fox] / 2, y: foothold.y - box.height[fox] });
      world.set(fox, Velocity, { x: 0, y: 0 });
      hurt(world, fox, params.fallCost);
    };
  },
});

import { Path } from '../../components/bodies/motion.js';
import { Velocity } from '../../components/bodies/space.js';
import { pathPoints } from '../../content/path-points.js';
import { defineSystem } from '../../world/definition/system.js';

/** Sets the `Velocity` that takes whatever has a `Path` along its points. It runs before `movement`. */
export const paths = defineSystem({
  name: 'paths',
  setup(world) {
    const path = world.store(Path);
    const velocity = world.store(Velocity);
    const followers = world.query(Path, Velocity);
    const { backAndForth, once } = Path.fields.repeat.codes;
    const parsed: Float64Array[] = [];

    return () => {
      const { entities } = followers;
      for (let i = 0; i < entities.length; i++) {
        const e = entities[i];
        parsed[path.points[e]] ??= pathPoints(world.textOf(path.points[e]));
        const points = parsed[path.points[e]];
        const last = points.length / 2 - 1;
        const legs = path.repeat[e] === backAndForth ? last * 2 : path.repeat[e] === once ? last : last + 1;
        let x = path.offsetX[e];
        let y = path.offsetY[e];
        // Time left over at a point goes to the pause and the next leg, so a round takes as long at any tick rate.
        let time = world.dt;
        for (let turns = 0; turns <= legs && path.speed[e] > 0; turns++) {
          const waited = Math.min(path.wait[e], time);
          path.wait[e] -= waited;
          time -= waited;
          if (time <= 0 || (path.leg[e] >= legs && path.repeat[e] === once)) break;
          if (!(path.leg[e] >= 0 && path.leg[e] < legs)) path.leg[e] = 0;
          const next = path.leg[e] + 1;
          const point = (next <= last ? next : Math.max(legs - next, 0)) * 2;
          const toX = points[point] - x;
          const toY = points[point + 1] - y;
          const needed = Math.sqrt(toX * toX + toY * toY) / path.speed[e];
          if (needed > time) {
            x += (toX * time) / needed;
            y += (toY * time) / needed;
            break;
          }
          x = points[point];
          y = points[point + 1];
          time -= needed;
          path.leg[e] = next;
          if (needed > 0) path.wait[e] = path.pause[e];
        }
        velocity.x[e] = (x - path.offsetX[e]) / world.dt;
        velocity.y[e] = (y - path.offsetY[e]) / world.dt;
        path.offsetX[e] = x;
        path.offsetY[e] = y;
      }
    };
  },
});

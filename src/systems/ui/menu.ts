import { Position } from '../../components/bodies/space.js';
import { Chosen, Menu, MenuItem } from '../../components/interface/menu.js';
import { Sound } from '../../components/sound/sound.js';
import type { Entity } from '../../core/entities/entity.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { defineSystem } from '../../world/definition/system.js';

/** From the top of a label to its middle, in pixels. */
const MIDDLE = 3;

/**
 * Lets arrows, a gamepad or the pointer select among the scenario's `MenuItem`s, and choose one. It
 * plays the sounds named `select` and `choose`, if the content has them.
 * @deprecated Use `defineMenu` with `widgets` or `pauseMenu`.
 */
export const menu = defineSystem({
  name: 'menu',
  params: {
    itemWidth: tunable(120, {
      min: 1,
      max: 1000,
      unit: 'px',
      doc: tooltip('Of the area in which the pointer finds an item'),
    }),
    itemHeight: tunable(14, { min: 1, max: 1000, unit: 'px' }),
  },
  setup(world, params) {
    const item = world.store(MenuItem);
    const position = world.store(Position);
    const items = world.query(MenuItem);
    const state = world.resource(Menu);
    const chosen = world.events(Chosen);
    const sounds = world.events(Sound);
    const input = world.input.any;
    const play = (name: string): unknown => world.content.sounds?.[name] && sounds.emit({ name });
    const isUnderPointer = (e: Entity): boolean =>
      Math.abs(input.pointer.x - position.x[e]) <= params.itemWidth / 2 &&
      Math.abs(input.pointer.y - position.y[e] - MIDDLE) <= params.itemHeight / 2;

    /** The nearest item in a direction, or at the edge the farthest one the other way. */
    function neighbour(from: Entity, x: number, y: number): Entity {
      let best = from;
      let lowest = Infinity;
      for (const e of items.entities) {
        const dx = position.x[e] - position.x[from];
        const dy = position.y[e] - position.y[from];
        const ahead = dx * x + dy * y;
        const cost = ahead + 4 * Math.abs(dx * y - dy * x) + (ahead < 0 ? 1e6 : 0);
        if (ahead !== 0 && cost < lowest) [best, lowest] = [e, cost];
      }
      return best;
    }

    return () => {
      const list = items.entities;
      if (list.length === 0) return;
      const { x, y } = input.pointer;
      const clicked = input.pressed('pointer');
      const moved = world.scenarioTicks > 0 && (x !== state.pointerX || y !== state.pointerY);
      const pointed = moved || clicked ? list.find(isUnderPointer) : undefined;
      const across = +input.pressed('right') - +input.pressed('left');
      const down = +input.pressed('down') - +input.pressed('up');
      const before = list[state.selected] ?? list[0];
      const entity = pointed ?? neighbour(before, across, down);
      Object.assign(state, { selected: list.indexOf(entity), pointerX: x, pointerY: y });
      if (input.pressed('confirm') || input.pressed('jump') || (clicked && pointed)) {
        const to = world.textOf(item.to[entity]);
        if (to) world.goto(to);
        chosen.emit({ entity, label: world.textOf(item.label[entity]) });
        play('choose');
      } else if (entity !== before) play('select');
    };
  },
});

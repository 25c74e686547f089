import { Block, Body } from '../../components/bodies/body.js';
import { Player, Walk } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import { Sprite } from '../../components/looks/sprite.js';
import { Gate, Switch, Switched } from '../../components/play/props.js';
import type { Entity } from '../../core/entities/entity.js';
import { type Query, without } from '../../core/entities/query.js';
import type { SpriteData } from '../../render/sprite-data.js';
import { announcer } from '../../rules/announcer.js';
import { defineSystem } from '../../world/definition/system.js';

/** Boxes that overlap by less than this, in pixels, only touch. */
const HAIR = 0.01;

/** Turns each `Switch` on and off, playing its animation `on`, and opens and closes each `Gate`. */
export const switches = defineSystem({
  name: 'switches',
  after: ['blockBounds', 'movement'],
  setup(world) {
    const plate = world.store(Switch);
    const gate = world.store(Gate);
    const { x, y } = world.store(Position);
    const { width, height } = world.store(Box);
    const block = world.store(Block);
    const sprite = world.store(Sprite);
    const plates = world.query(Switch);
    const gates = world.query(Gate);
    const bodies = world.query(Body);
    const crates = world.query(Body, Block, without(Walk));
    const players = world.query(Player);
    /** By the code of `Switch.by`. */
    const pressers = [[crates, players, world.query(Walk)], [crates], [players]];
    const switched = world.events(Switched);
    const announce = announcer(world);
    const { once, toggle } = Switch.fields.mode.codes;
    const { any } = Gate.fields.needs.codes;

    /** Whether one of these is in an entity's box, which is taken to be `above` pixels taller. */
    function isOccupied(e: Entity, { entities }: Query, above: number): boolean {
      for (const other of entities) {
        const across = Math.min(x[e] + width[e], x[other] + width[other]) - Math.max(x[e], x[other]);
        const down = Math.min(y[e] + height[e], y[other] + height[other]) - Math.max(y[e] - above, y[other]);
        if (other !== e && across > HAIR && down > HAIR) return true;
      }
      return false;
    }

    function isTrodden(e: Entity): boolean {
      const above = world.has(e, Block) ? 2 * HAIR : 0;
      for (const query of pressers[plate.by[e]]) if (isOccupied(e, query, above)) return true;
      return false;
    }

    function press(e: Entity): void {
      const was = plate.pressed[e] > 0;
      plate.pressed[e] = isTrodden(e) ? Math.round(plate.delay[e] / world.dt) + 1 : Math.max(plate.pressed[e] - 1, 0);
      const is = plate.pressed[e] > 0;
      let on = is;
      if (plate.mode[e] === once) on ||= plate.on[e] === 1;
      if (plate.mode[e] === toggle) on = (is && !was) !== (plate.on[e] === 1);
      if (world.has(e, Sprite)) sprite.pose[e] = world.textId(on ? 'on' : '');
      if (+on === plate.on[e]) return;
      plate.on[e] = +on;
      switched.emit({ entity: e, signal: world.textOf(plate.signal[e]), on });
      announce(e, plate.sound[e]);
    }

    function isSignalled(e: Entity): boolean {
      let count = 0;
      let on = 0;
      for (const other of plates.entities) {
        if (plate.signal[other] !== gate.signal[e]) continue;
        count++;
        on += plate.on[other];
      }
      return on > 0 && (on === count || gate.needs[e] === any);
    }

    /** Tells whether it opened or closed. */
    function swing(e: Entity): boolean {
      const open = isSignalled(e) !== (gate.inverted[e] === 1);
      if (+open === gate.open[e] || (!open && isOccupied(e, bodies, 0))) return false;
      gate.open[e] = +open;
      if (open) {
        gate.oneWay[e] = block.oneWay[e];
        world.remove(e, Block);
      } else world.add(e, Block({ oneWay: gate.oneWay[e] === 1 }));
      if (world.has(e, Sprite)) {
        const art = world.content.sprites?.[world.textOf(sprite.image[e])] as SpriteData | undefined;
        world.set(e, Sprite, { pose: open ? 'open' : '', hidden: open && !art?.animations?.open });
      }
      return true;
    }

    world.onEnter(() => {
      for (const e of [...gates.entities]) swing(e);
    });

    return () => {
      for (const e of plates.entities) press(e);
      for (const e of gates.entities) if (swing(e)) announce(e, gate.sound[e]);
    };
  },
});

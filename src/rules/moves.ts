import { Weight } from '../components/bodies/body.js';
import { Fly, Intent, Jump, Jumped, Player, Walk } from '../components/bodies/motion.js';
import { type MoveName, Stance } from '../components/bodies/stance.js';
import { Sprite } from '../components/looks/sprite.js';
import { Inventory } from '../components/play/items.js';
import type { Component } from '../core/entities/component.js';
import type { Entity } from '../core/entities/entity.js';
import { without } from '../core/entities/query.js';
import type { World } from '../world/world.js';
import { itemCount } from './items.js';

/** What the systems for moves share, so that they get along in any order. */
export interface Moves {
  /**
   * Makes a system's tick. That gives the component to each player who has what it needs, and runs the function for
   * each entity that has it. With a `move`, the function returns whether the entity is making that move.
   */
  each(component: Component, run: (entity: Entity) => unknown, move?: MoveName): () => void;
  /** Whether the inventory holds an item, named as a store does. The empty name always is held. */
  isGranted(item: number): boolean;
  /** Whether it is neither reeling from a knock nor unable to move. */
  isAble(entity: Entity): boolean;
  /** Whether it falls, as in a game seen from the side. */
  falls(entity: Entity): boolean;
  /** Whether this is the move that holds its `Stance` now. */
  isMaking(entity: Entity, move: MoveName): boolean;
  /** Whether it is making a move that outranks this one. */
  isBusy(entity: Entity, move: MoveName): boolean;
  /** Begins a move unless it is busy, or ends it. The sprite follows, unless an automaton has posed it. */
  setMaking(entity: Entity, move: MoveName, isMaking: boolean): void;
  /** Whether it began a jump on this tick. */
  jumped(entity: Entity): boolean;
  /** Lets it jump as if from the ground, on the next tick and for some seconds more. */
  allowJump(entity: Entity, seconds: number): void;
  /** On the next tick, multiplies its speed, and caps its acceleration if that is given. */
  hamper(entity: Entity, pace: number, acceleration?: number): void;
}

/**
 * The means to write a move, as `dash` and `ladders` are written. Fetch it once, in the `setup` of a system that runs
 * after `movement`.
 */
export function movesOf(world: World): Moves {
  const stance = world.store(Stance);
  const intent = world.store(Intent);
  const jump = world.store(Jump);
  const walk = world.store(Walk);
  const { pose } = world.store(Sprite);
  const heavy = world.query(Weight, without(Fly));
  const jumps = world.events(Jumped);
  const { codes, options = [] } = Stance.fields.move;
  const poses = options.map((name, code) => world.textId(code === codes.free ? '' : name));
  world.resource(Inventory);

  function enlist(e: Entity): void {
    if (!world.has(e, Stance)) world.add(e, Stance());
  }

  function setMaking(e: Entity, move: MoveName, isMaking: boolean): void {
    if (isMaking ? stance.move[e] > codes[move] : stance.move[e] !== codes[move]) return;
    enlist(e);
    stance.move[e] = isMaking ? codes[move] : codes.free;
    if (world.has(e, Sprite) && poses.includes(pose[e])) pose[e] = poses[stance.move[e]];
  }

  return {
    setMaking,
    each(component, run, move) {
      const newcomers = world.query(Player, ...component.needs.filter((part) => part !== Stance), without(component));
      const holders = world.query(component);
      const others = world.query(Stance, without(component));
      const visit = (e: Entity): void => {
        const isMaking = run(e);
        if (move) setMaking(e, move, Boolean(isMaking));
      };
      world.onEnter(() => {
        for (const e of [...newcomers.entities]) world.add(e, component());
      });
      return () => {
        if (move) for (const e of others.entities) setMaking(e, move, false);
        for (const e of holders.entities) visit(e);
        for (const e of newcomers.entities) {
          world.add(e, component());
          visit(e);
        }
      };
    },
    isGranted: (item) => !world.textOf(item) || itemCount(world, world.textOf(item)) > 0,
    isAble: (e) => intent.pace[e] > 0 && intent.stagger[e] === 0,
    falls: (e) => heavy.has(e),
    isMaking: (e, move) => stance.move[e] === codes[move],
    isBusy: (e, move) => stance.move[e] > codes[move],
    jumped(e) {
      for (const { entity } of jumps.list) if (entity === e) return true;
      return false;
    },
    allowJump(e, seconds) {
      // `movement` counts one tick off before it looks.
      if (world.has(e, Jump)) jump.coyote[e] = Math.round(seconds / world.dt) + 2;
    },
    hamper(e, pace, acceleration = 0) {
      enlist(e);
      stance.pace[e] *= pace;
      if (acceleration > 0) {
        stance.acceleration[e] = Math.min(acceleration, stance.acceleration[e] || walk.acceleration[e] || Infinity);
      }
    },
  };
}

import { TweenEnded } from '../components/looks/tween.js';
import type { TweenData, TweenMove, TweenValues } from '../content/tween.js';
import { added } from '../core/added.js';
import { DEVELOPING } from '../core/developing.js';
import { flattenParts, isParts, type Parts } from '../core/entities/component.js';
import type { Entity } from '../core/entities/entity.js';
import { copyJson, own } from '../core/json.js';
import { defineResource } from '../core/resource.js';
import { show, unknown } from '../core/suggest.js';
import { partsAsData } from '../world/edit.js';
import type { World } from '../world/world.js';
import { ease } from './easing.js';
import { handlesOf } from './handles.js';
import { readNumber, writeNumber } from './named-fields.js';

/** One world's tweens. An entity of 0 stands for those that change only resources. */
export interface Tweens {
  /**
   * Starts a tween, or one of the content's by name, in place of any of its name on that entity. Where two change one
   * field, the later shows. It gives the ticks that it will take, which may be `Infinity`.
   */
  start(entity: Entity, tween: string | TweenData): number;
  /** Stops the entity's tweens of this name, or all of them, where they are. No event is sent. */
  stop(entity: Entity, name?: string): void;
  /** Whether the entity has a tween of this name under way, or any. */
  isPlaying(entity: Entity, name?: string): boolean;
  /** Moves all on by a tick. The system `tweens` calls it. */
  advance(): void;
}

/** A tween under way. */
interface LiveTween {
  readonly name: string;
  /** The handle of its entity, or 0. */
  readonly owner: number;
  /** One of the content's is held by name, so that it follows an edit. */
  readonly source: string | TweenData<TweenValues>;
  ticks: number;
  /** For each move that has begun, what its fields were before. */
  readonly origins: TweenValues[];
}

/** Oldest first. It is persistent because an entity may be. */
const LiveTweens = added(defineResource('liveTweens', { list: [] as LiveTween[] }, { persistent: true }));

type Plain = TweenData<TweenValues>;
type Move = TweenMove<TweenValues>;

const SIDES = ['from', 'to', 'by'] as const;

/** A copy that a resource can hold. */
function plainOf(tween: TweenData): Plain {
  const plain = (values: TweenValues | Parts): unknown =>
    isParts(values) ? partsAsData(flattenParts(values)) : values;
  const entries = Object.entries(tween).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return [[key, key === 'sequence' ? value.map(plainOf) : typeof value === 'object' ? plain(value) : value]];
  });
  return copyJson(Object.fromEntries(entries));
}

function checkMove(move: Move): void {
  const given = SIDES.flatMap((side) => Object.values(move[side] ?? {}).flatMap((fields) => Object.values(fields)));
  for (const value of [...given, move.seconds ?? 0, move.delay ?? 0]) {
    if (!Number.isFinite(value)) throw new Error(`A tween takes finite numbers, not ${show(value)}`);
  }
  ease(move.ease ?? 'linear', 0);
}

/**
 * The tweens of a world that has the system `tweens`. Fetch it in `setup`.
 *
 * @example
 * tweensOf(world).start(coin, { by: Position({ y: -8 }), to: Sprite({ opacity: 0 }), seconds: 0.3, ease: 'quadOut' });
 */
export function tweensOf(world: World): Tweens {
  const { list } = world.resource(LiveTweens);
  const ended = world.events(TweenEnded);
  const handles = handlesOf(world);
  const ticksIn = (seconds = 0): number => Math.max(0, Math.round(seconds / world.dt));
  const dataOf = ({ source }: LiveTween): Plain | undefined =>
    typeof source === 'string' ? own(world.content.tweens, source) : source;
  const countOf = (data: Plain): number => data.sequence?.length ?? 1;
  const moveOf = (data: Plain, index: number): Move => data.sequence?.[index] ?? data;
  const delayOf = (data: Plain, move: Move): number => (move === data ? 0 : ticksIn(move.delay));
  const lengthOf = (data: Plain, move: Move): number => ticksIn(move.seconds ?? data.seconds ?? 0.5) || 1;
  const matches = (tween: LiveTween, entity: Entity, name = tween.name): boolean =>
    tween.name === name && (entity ? handles.entity(tween.owner) === entity : tween.owner === 0);

  /** The ticks of one pass through the moves. */
  function passOf(data: Plain): number {
    let ticks = 0;
    for (let index = 0; index < countOf(data); index++)
      ticks += delayOf(data, moveOf(data, index)) + lengthOf(data, moveOf(data, index));
    return ticks;
  }

  function durationOf(data: Plain): number {
    const { repeat = 0, yoyo, delay } = data;
    return repeat === 'forever' ? Infinity : ticksIn(delay) + passOf(data) * (yoyo ? 2 : 1) * (repeat + 1);
  }

  /** What the fields that a move names are now, unless that is `known` from before. */
  function originOf(entity: Entity, move: Move, known: TweenValues = {}): TweenValues {
    const origin = { ...known };
    for (const [owner, fields] of SIDES.flatMap((side) => Object.entries(move[side] ?? {}))) {
      for (const key in fields) origin[owner] = { [key]: readNumber(world, entity, owner, key), ...origin[owner] };
    }
    return origin;
  }

  function pose({ origins }: LiveTween, entity: Entity, data: Plain, index: number, share: number): void {
    const move = moveOf(data, index);
    const way = ease(move.ease ?? data.ease ?? 'linear', share);
    origins[index] ??= originOf(entity, move);
    for (const owner in origins[index]) {
      const fields = origins[index][owner];
      for (const key in fields) {
        const from = move.from?.[owner]?.[key] ?? fields[key];
        const by = move.by?.[owner]?.[key];
        const to = move.to?.[owner]?.[key] ?? (by === undefined ? fields[key] : from + by);
        writeNumber(world, entity, owner, key, way === 1 ? to : from + (to - from) * way);
      }
    }
  }

  function rewind(tween: LiveTween, entity: Entity, data: Plain): void {
    const { origins } = tween;
    for (let index = origins.length - 1; index >= 0; index--) {
      // An edit may have given the move more fields.
      origins[index] = originOf(entity, moveOf(data, index), origins[index]);
      pose(tween, entity, data, index, 0);
    }
  }

  /** Sets the fields of the move that this tick belongs to. */
  function play(tween: LiveTween, entity: Entity, data: Plain): void {
    const elapsed = tween.ticks - ticksIn(data.delay);
    if (elapsed <= 0) return;
    const pass = passOf(data);
    const inRound = (elapsed - 1) % (data.yoyo ? 2 * pass : pass);
    const isBack = inRound >= pass;
    if (inRound === 0) rewind(tween, entity, data);
    let tick = isBack ? 2 * pass - 1 - inRound : inRound;
    for (let index = 0; index < countOf(data) && tick >= 0; index++) {
      const move = moveOf(data, index);
      const length = lengthOf(data, move);
      tick -= delayOf(data, move);
      if (tick >= 0 && tick < length) pose(tween, entity, data, index, (isBack ? tick : tick + 1) / length);
      tick -= length;
    }
  }

  function stop(entity: Entity, name?: string): void {
    for (let at = list.length - 1; at >= 0; at--) if (matches(list[at], entity, name)) list.splice(at, 1);
  }

  return {
    stop,
    isPlaying: (entity, name) => list.some((tween) => matches(tween, entity, name)),
    start(entity, given) {
      if (DEVELOPING && !own(world.params, 'tweens'))
        throw new Error('Nothing would play the tween; give addSystems the system tweens');
      if (entity && !world.exists(entity)) return 0;
      const { tweens = {} } = world.content;
      const isNamed = typeof given === 'string';
      const data = isNamed ? (own(tweens, given) ?? unknown('tween', given, Object.keys(tweens))) : plainOf(given);
      // A replay tells the content that its run has used by the names that the world has met.
      if (isNamed) world.textId(given);
      for (const move of DEVELOPING ? [data, ...(data.sequence ?? [])] : []) {
        checkMove(move);
        for (const owner in originOf(entity, move)) {
          if (entity && world.entities.tables.get(owner)?.present[entity] === 0)
            throw new Error(`The tween changes "${owner}", which entity ${entity} lacks; add it first`);
        }
      }
      const { repeat = 0 } = data;
      if (DEVELOPING && repeat !== 'forever' && !(Number.isInteger(repeat) && repeat >= 0))
        throw new Error(`A tween's repeat is a whole number from 0, or "forever", not ${show(repeat)}`);
      const name = data.name ?? (isNamed ? given : '');
      const former = name && list.find((tween) => matches(tween, entity, name));
      if (former) {
        // A yo-yo that began again from half way would never get back to where the first one started.
        if (dataOf(former)?.yoyo) rewind(former, entity, dataOf(former) as Plain);
        stop(entity, name);
      }
      const tween = { name, owner: handles.of(entity), source: isNamed ? given : data, ticks: 0, origins: [] };
      list.push(tween);
      // What fades in must not show whole for a frame, nor during its delay.
      if (moveOf(data, 0).from) pose(tween, entity, data, 0, 0);
      return durationOf(data);
    },
    advance() {
      let kept = 0;
      for (const tween of list) {
        const entity = handles.entity(tween.owner);
        const data = dataOf(tween);
        if (!data || (tween.owner && !entity)) continue;
        tween.ticks++;
        play(tween, entity, data);
        if (tween.ticks < durationOf(data)) list[kept++] = tween;
        else ended.emit({ entity, name: tween.name });
      }
      list.length = kept;
    },
  };
}

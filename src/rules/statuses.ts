import { Statuses } from '../components/play/statuses.js';
import { Sound } from '../components/sound/sound.js';
import type { StatusData } from '../content/behaviour.js';
import type { Column, Entity } from '../core/entities/entity.js';
import { own } from '../core/json.js';
import { unknown } from '../core/suggest.js';
import { perWorld } from '../world/per-world.js';
import type { World } from '../world/world.js';

/** Statuses that every game has. Its content may define them anew. */
export const BUILT_IN_STATUSES: Readonly<Record<string, StatusData>> = {
  hurt: { seconds: 0.08, look: { colour: 7, brightness: 2, blink: 0.16 } },
};

/** Some statuses held together, and what they add up to. */
export interface StatusSet {
  /** Oldest first. */
  readonly names: readonly string[];
  /** Their data, in the order of `names`. */
  readonly list: readonly StatusData[];
  /** Whether any of them keeps it from acting. */
  readonly frozen: boolean;
  /** Whether any of them keeps it from harm. */
  readonly invulnerable: boolean;
}

/** Reads one world's statuses without making garbage. */
export interface StatusReader {
  /** The same object for all who have the same statuses, until the content is tuned. */
  of(entity: Entity): StatusSet;
  /** The statuses named by a text in a store. */
  named(textId: number): StatusSet;
  /** `ages[index][entity]` is the age of the entity's status with that index, in ticks. */
  readonly ages: readonly Column[];
}

function makeReader(world: World): StatusReader {
  const { active, immune: _, ...ages } = world.store(Statuses);
  let source = world.content.statuses;
  let sets: StatusSet[] = [];

  function combine(words: string): StatusSet {
    const known = { ...BUILT_IN_STATUSES, ...source };
    const names = words.split(/[\s,]+/).filter(Boolean);
    const list = names.map((name) => own(known, name) ?? unknown('status', name, Object.keys(known)));
    return { names, list, frozen: list.some((s) => s.frozen), invulnerable: list.some((s) => s.invulnerable) };
  }

  function named(textId: number): StatusSet {
    if (source !== world.content.statuses) {
      source = world.content.statuses;
      sets = [];
    }
    sets[textId] ??= combine(world.textOf(textId));
    return sets[textId];
  }

  return { named, of: (entity) => named(active[entity]), ages: Object.values(ages) };
}

const readerOf = /* @__PURE__ */ perWorld(makeReader);

/**
 * Reads what each entity's statuses add up to, for loops. Fetch it once, in `setup`.
 * @group Parts of systems
 */
export function statusesOf(world: World): StatusReader {
  return readerOf(world);
}

/** Whether the entity has the status now. */
export function hasStatus(world: World, entity: Entity, status: string): boolean {
  return statusesOf(world).of(entity).names.includes(status);
}

/** Ends one of the entity's statuses, if it has it. */
export function cure(world: World, entity: Entity, status: string): void {
  const { of, ages } = statusesOf(world);
  const { names } = of(entity);
  const index = names.indexOf(status);
  if (index < 0) return;
  for (let slot = index; slot < ages.length; slot++) ages[slot][entity] = ages[slot + 1]?.[entity] ?? 0;
  world.store(Statuses).active[entity] = world.textId(names.filter((name) => name !== status).join(' '));
}

/**
 * Gives the entity a status, or starts its time again. It does nothing to one that is immune, or
 * has neither `Statuses` nor `Energy`. A ninth status ends the oldest.
 */
export function inflict(world: World, entity: Entity, status: string): void {
  const { of, named, ages } = statusesOf(world);
  const { active, immune } = world.store(Statuses);
  const { names: wanted, list } = named(world.textId(status));
  if (!world.has(entity, Statuses)) return;
  wanted.forEach((name, at) => {
    if (named(immune[entity]).names.includes(name)) return;
    const { cures = [], sound } = list[at];
    for (const cured of cures) cure(world, entity, cured);
    if (!hasStatus(world, entity, name)) {
      if (of(entity).names.length >= ages.length) cure(world, entity, of(entity).names[0]);
      active[entity] = world.textId([...of(entity).names, name].join(' '));
      if (sound) world.events(Sound).emit({ name: sound });
    }
    ages[of(entity).names.indexOf(name)][entity] = 0;
  });
}

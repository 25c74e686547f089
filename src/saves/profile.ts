import { copyJson, overwriteJson, own } from '../core/json.js';
import { defineResource, type Resource } from '../core/resource.js';
import { explained } from '../core/suggest.js';
import type { PageHost } from '../world/page-service.js';
import { storageKey } from '../world/state/stored.js';
import type { World } from '../world/world.js';
import { demand, demandCount, demandEntries, demandHeader, parseExact, stringifyExact } from './stored-json.js';

const FORMAT = 'foxglow-profile';
const PROFILE_VERSION = 1;

/** How a part of the profile keeps its older values opening. Adding a key needs none of this. */
export interface ProfileOptions {
  /** Raise it whenever a key is renamed or changes its meaning. Default 1. */
  readonly version?: number;
  /** Changes a value of an older version, in place, into one of this version. */
  migrate?(value: Record<string, unknown>, fromVersion: number): void;
}

type Value = Record<string, unknown>;
/** By the name of the resource. */
type Parts = Record<string, { version: number; value: Value }>;

/**
 * Declares a resource that outlives runs, saves and reloads, such as best scores and opened levels. Going to a scenario
 * with `fresh` leaves it alone, and a page stores what live play changes in it. Fetch it in a system's `setup`.
 *
 * @example
 * const Best = defineProfile('best', { score: 0 });
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineProfile<T extends object>(name: string, initial: T, options: ProfileOptions = {}): Resource<T> {
  const profile = { ...options, open: openProfile };
  return { ...defineResource(name, initial, { persistent: true }), profile };
}

/** A world's profile as JSON text, which `createWorld` takes as its `profile`. */
export function saveProfile(world: World): string {
  return textOf(world, partsOf(world));
}

const entriesOf = (world: World) => [...world.resources.entries.values()].filter(({ resource }) => resource.profile);

function partsOf(world: World): Parts {
  const parts = entriesOf(world).map(({ resource, value }) => [
    resource.name,
    { version: resource.profile?.version ?? 1, value },
  ]);
  return Object.fromEntries(parts);
}

function textOf({ game }: World, resources: Parts): string {
  return stringifyExact({ format: FORMAT, version: PROFILE_VERSION, game: game.name, resources });
}

const kindOf = (value: unknown): string => (Array.isArray(value) ? 'list' : typeof value);

/** A stored profile, with the parts that the game has in their present version. Any other part stays as it is. */
function readProfile(world: World, text: string): Parts {
  return explained('Cannot open the profile', () => {
    const stored = parseExact(text) as { resources: Parts };
    demandHeader(stored, 'profile', PROFILE_VERSION, world.game);
    demandEntries(stored.resources, 'resources');
    for (const { resource } of entriesOf(world)) {
      const { name, initial, profile } = resource;
      const part = own(stored.resources, name);
      const version = profile?.version ?? 1;
      if (part === undefined) continue;
      if (demandCount(part?.version, `${name}.version`) > version) {
        throw new Error(`its "${name}" is from a newer version of the game; update the game`);
      }
      demandEntries(part.value, name);
      if (part.version < version) profile?.migrate?.(part.value, part.version);
      part.version = version;
      for (const [key, start] of Object.entries(initial)) {
        const value = own(part.value, key) ?? start;
        demand(start === null || kindOf(value) === kindOf(start), `${name}.${key}`, `a ${kindOf(start)}`, value);
      }
    }
    return stored.resources;
  });
}

/** Gives a new world its profile, before its first scenario begins. */
function openProfile(world: World, text: string | undefined): void {
  world.services.add(serveProfile);
  const parts = text === undefined ? {} : readProfile(world, text);
  for (const { resource, value } of entriesOf(world))
    overwriteJson(value, { ...value, ...own(parts, resource.name)?.value });
}

function isWhole(text: string): boolean {
  try {
    return JSON.parse(text).format === FORMAT;
  } catch {
    return false;
  }
}

/** Stores the keys that live play changes, and no others, so that a rewind, a replay or a second tab loses nothing. */
function serveProfile({ session, storage, warn }: PageHost): void {
  const key = storageKey('profile', session.world.game);
  let before: Parts = {};
  let seen = '';

  function note(): void {
    before = copyJson(partsOf(session.world));
    seen = JSON.stringify(before);
  }

  /** Scraps are set aside. A whole profile that does not open, as a newer one, throws and so is never written over. */
  function stored(world: World): Parts {
    const text = storage().getItem(key);
    if (text === null) return {};
    if (isWhole(text)) return readProfile(world, text);
    storage().setItem(`${key}:damaged`, text);
    return {};
  }

  function store(world: World): void {
    const parts = stored(world);
    for (const [name, { version, value }] of Object.entries(partsOf(world))) {
      const old = own(before, name)?.value ?? {};
      const kept = own(parts, name)?.value ?? {};
      for (const key in { ...old, ...value }) {
        if (JSON.stringify(value[key]) !== JSON.stringify(old[key])) kept[key] = value[key];
      }
      parts[name] = { version, value: kept };
    }
    storage().setItem(key, textOf(world, parts));
  }

  const watcher = { restored: note };
  function follow({ watchers }: World): void {
    if (!watchers.includes(watcher)) watchers.push(watcher);
    note();
  }

  session.on('world', follow);
  session.on('tick', (world) => {
    if (JSON.stringify(partsOf(world)) === seen) return;
    try {
      if (session.isLive) store(world);
    } catch (error) {
      warn(error);
    }
    note();
  });
}

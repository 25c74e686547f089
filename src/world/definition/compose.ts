import { DEVELOPING } from '../../core/developing.js';
import type { Params, Tunables } from '../../core/params.js';
import { suggest, unknown } from '../../core/suggest.js';
import type { Frame } from '../../render/frame.js';
import type { World } from '../world.js';
import type { System, Systems } from './system.js';

/** As a system's `before` or `after`: before or after all others. */
const ALL = '*';

/** Nested systems as one list. */
export function flattenSystems(systems: Systems): System[] {
  if (DEVELOPING && !Array.isArray(systems) && !(systems as System | undefined)?.kind) {
    throw new Error(
      `A list of systems holds something else (${typeof systems}); make each with defineSystem or defineDrawing`,
    );
  }
  return 'kind' in systems ? [systems] : systems.flatMap(flattenSystems);
}

/**
 * A copy of a list with more systems, each where its `after` or `before` says, or else last. Those that ask for the
 * same place keep the order in which they are given, and one may name another that is added with it.
 *
 * @example
 * defineGame({ name: 'regatta', systems: addSystems(platformer, wind) });
 */
export function addSystems(systems: Systems, ...added: readonly Systems[]): System[] {
  const base = flattenSystems(systems);
  const more = withNeeds(flattenSystems(added), base);
  const names = [...base, ...more].map(({ name }) => name);
  const anchors = new Map(more.map((system) => [system, anchorOf(system, names)]));
  const placed = new Set<System>();
  const withNeighbours = (system: System): System[] => {
    const neighbours = more.filter((other) => anchors.get(other) === system.name && !placed.has(other));
    for (const neighbour of neighbours) placed.add(neighbour);
    const side = (key: 'before' | 'after'): System[] =>
      neighbours.filter((other) => other[key]).flatMap(withNeighbours);
    return [...side('before'), system, ...side('after')];
  };
  const atEnd = (key: 'before' | 'after'): System[] =>
    more.filter((system) => system[key] && anchors.get(system) === ALL);
  const unanchored = more.filter((system) => anchors.get(system) === undefined);
  // What came before or after all stays there, so it makes no difference whether systems are added at once or in turns.
  const start = [...base, undefined].findIndex((system) => system?.before !== ALL);
  const end = Math.max(start, base.findLastIndex((system) => system.after !== ALL) + 1);
  const list = [
    base.slice(0, start),
    atEnd('before'),
    base.slice(start, end),
    unanchored,
    base.slice(end),
    atEnd('after'),
  ]
    .flat()
    .flatMap(withNeighbours);
  if (DEVELOPING) {
    const circle = more.filter((system) => !list.includes(system)).map(({ name }) => `"${name}"`);
    if (circle.length > 0) throw new Error(`${circle.join(', ')} go before or after each other in a circle; break it`);
  }
  return list;
}

/** The systems, each behind those that it needs and that are not `present`. */
function withNeeds(systems: readonly System[], present: readonly System[]): System[] {
  const needsOf = ({ needs = [] }: System): System[] => flattenSystems(needs).flatMap((one) => [...needsOf(one), one]);
  const list: System[] = [];
  const needed = new Set(systems.flatMap(needsOf));
  for (const system of systems.flatMap((one) => [...needsOf(one), one])) {
    if (!(needed.has(system) && (present.includes(system) || list.includes(system)))) list.push(system);
  }
  return list;
}

/** The name of the system beside which this one goes. */
function anchorOf({ name, after, before }: System, present: readonly string[]): string | undefined {
  if (DEVELOPING && after && before)
    throw new Error(`The system "${name}" has both "after" and "before"; keep one of them`);
  const wanted = [after || before || []].flat();
  const anchor = wanted.find((other) => other === ALL || present.includes(other));
  if (!DEVELOPING || anchor !== undefined || wanted.length === 0) return anchor;
  const place = `${after ? 'after' : 'before'} "${wanted.join('" or "')}"`;
  throw new Error(`The system "${name}" goes ${place}, which the list lacks${suggest(wanted[0], present)}`);
}

/**
 * A copy of a list in which others stand where one system did. Give `[]` to remove it.
 */
export function replaceSystem(systems: Systems, replaced: System, replacement: Systems): System[] {
  const list = flattenSystems(systems);
  if (DEVELOPING) {
    const names = list.map((system) => system.name);
    if (!names.includes(replaced.name)) unknown('system', replaced.name, names);
  }
  return list.flatMap((system) => (system.name === replaced.name ? flattenSystems(replacement) : system));
}

/**
 * The same systems on another clock: `ui`, which goes on while play stands, or one of the game's own. With `paused`, that
 * clock stands from the start of each scenario, and has a tick only for each `advance`.
 *
 * @example
 * const systems = [topDown, onClock('turn', monsters, { paused: true })];
 */
export function onClock(
  clock: string,
  systems: Systems,
  { paused = false }: { readonly paused?: boolean } = {},
): System[] {
  return flattenSystems(systems).map((system) => ({ ...system, clock, startsPaused: paused }));
}

/**
 * The same systems, each skipped while the condition is false. A skipped system misses the events and presses of that
 * tick, and a skipped drawing system draws nothing, so to pause a game use `world.clock()` instead.
 */
export function runIf(condition: (world: World) => boolean, systems: Systems): System[] {
  return flattenSystems(systems).map((system) => {
    const setup = (world: World, params: Params<Tunables>): ((frame: Frame) => void) => {
      const run = system.setup(world, params);
      return (frame) => {
        if (condition(world)) run(frame);
      };
    };
    return { ...system, setup } as System;
  });
}

// What the package's components, events, resources and systems say of themselves at run time.
import * as root from '../dist/index.js';
import * as net from '../dist/net/index.js';

/** Exported values by name. */
export const values = { ...root, ...net };

/** The heading under which the reference lists a value, unless it is an ordinary function or constant. */
export function groupOf(value) {
  if (value?.setup || value?.[0]?.setup) return 'Systems';
  if (value?.fields) return value.needs ? 'Components' : 'Events';
  return value?.initial ? 'Resources' : undefined;
}

const FETCHERS = ['store', 'query', 'events', 'resource'];

/** The components, events and resources that a system of this list fetches in its setup. */
function fetchedBy(system, list) {
  const fetched = new Set();
  const watched = {
    ...system,
    setup(world, params) {
      for (const method of FETCHERS) {
        world[method] = (...types) => {
          for (const type of types) fetched.add(type);
          return Object.getPrototypeOf(world)[method].apply(world, types);
        };
      }
      const run = system.setup(world, params);
      for (const method of FETCHERS) delete world[method];
      return run;
    },
  };
  // It goes first, since a rule that systems share is set up once in a world, by the first to ask.
  root.createWorld(
    root.defineGame({ name: 'reference', systems: [watched, list.filter((other) => other !== system)] }),
  );
  return fetched;
}

/** What each standard system fetches. */
export const fetched = new Map(
  Object.values(values)
    .filter((value) => groupOf(value) === 'Systems')
    .map((value) => [value].flat())
    .flatMap((list) => list.map((system) => [system, fetchedBy(system, list)])),
);

import fc from 'fast-check';

function placesIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.keys(value).flatMap((key) => placesIn(value[key], [...path, key]))];
}

/** Copies of a JSON text, each with one value removed or replaced by another kind. */
export function damage(text) {
  const places = placesIn(JSON.parse(text)).slice(1);
  const values = fc.constantFrom(undefined, null, -1, 0.5, 1e15, 'x', true, [], {}, [[]]);
  return fc.tuple(fc.constantFrom(...places), values).map(([path, value]) => {
    const copy = JSON.parse(text);
    path.slice(0, -1).reduce((node, key) => node[key], copy)[path.at(-1)] = value;
    return JSON.stringify(copy);
  });
}

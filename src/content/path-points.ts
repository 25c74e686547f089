/**
 * The x and y of each point in turn, from a `Path`'s `points`. A path begins where its entity is placed, whether or
 * not it says so.
 * @group Parts of systems
 */
export function pathPoints(text: string): Float64Array {
  const points = (text.replace(/\s*,\s*/g, ',').match(/\S+/g) ?? []).flatMap((point) => {
    const pair = point.split(',').map((number) => +(number || Number.NaN));
    if (pair.length === 2 && pair.every(Number.isFinite)) return pair;
    throw new Error(`path.points has "${point}", which is not a point; write pairs of numbers, as in "0,0 64,-32"`);
  });
  return Float64Array.from(points[0] === 0 && points[1] === 0 ? points : [0, 0, ...points]);
}

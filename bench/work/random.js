/** Returns a seeded function that gives numbers from `min` up to `max`, so that every side gets the same scene. */
export function seeded(seed = 12345) {
  return (min, max) => {
    seed = (seed * 48271) % 2147483647;
    return min + (seed / 2147483647) * (max - min);
  };
}

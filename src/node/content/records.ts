/** The entries of a record that have a good shape. */
export function entriesOf<T>(record: Readonly<Record<string, T | undefined>> | undefined): [string, T][] {
  return Object.entries(record ?? {}).filter((entry): entry is [string, T] => entry[1] !== undefined);
}

/** A record with each value of a good shape mapped. */
export function mapValues<A, B>(
  record: Readonly<Record<string, A | undefined>> | undefined,
  map: (value: A, key: string) => B,
): Record<string, B> {
  return Object.fromEntries(entriesOf(record).map(([key, value]) => [key, map(value, key)]));
}

/** A copy without the members and items whose shape was bad. */
export function withoutGaps<T>(value: T): T {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.flatMap((item) => [withoutGaps(item)]) as T;
  return mapValues(value as Record<string, unknown>, withoutGaps) as T;
}

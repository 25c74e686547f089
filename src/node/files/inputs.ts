import fs from 'node:fs';

/** The files that have been read, which no output may replace. */
const inputs = new Set<string>();

/** What all the names of one file share: its links, hard and symbolic, and its other spellings. */
function identityOf(file: string): string | undefined {
  try {
    const { dev, ino } = fs.statSync(file, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

export function noteInputs(files: readonly string[]): void {
  for (const file of files) inputs.add(file);
}

/** Starts afresh, for a new command. */
export function forgetInputs(): void {
  inputs.clear();
}

/** The input that this path leads to, if any. */
export function inputAt(file: string): string | undefined {
  const identity = identityOf(file);
  return identity && [...inputs].find((input) => identityOf(input) === identity);
}

import type { Imported, ImportRequest } from './request.js';

export { foreignKind } from './kinds.js';
export type * from './request.js';

/** Compiles the files of other tools into content. */
export function importFiles(_request: ImportRequest): Imported {
  return { content: { sprites: {}, tiles: {}, scenarios: {} }, problems: [], files: [], locate: () => undefined };
}
export { describeFit } from './fit-report.js';

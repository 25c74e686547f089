import path from 'node:path';
import { fileURLToPath } from 'node:url';

const here = fileURLToPath(import.meta.url);

/** True in Foxglow's own repository, where the tools run from TypeScript. */
export const runsFromSource = path.extname(here) === '.ts';

/** The file of a module in the copy of Foxglow that is running, by its path in `src/` without an extension. */
export const ownModule = (name: string): string => path.join(here, '../../..', name + path.extname(here));

/** A file at the top of the running copy's package. */
export const ownFile = (name: string): string => path.join(here, '../../../..', name);

import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

/** The folders of src that make up the simulation, which touches no page, file or clock. */
export const PURE_FOLDERS =
  'core render physics components content world saves space rules scene widgets minds systems net public'.split(' ');

/** Each imports only from those before it. */
export const FOLDERS = [...PURE_FOLDERS, 'browser', 'testing', 'devtools', 'node'];

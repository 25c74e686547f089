import { projectRoot } from './folders.js';

export const dist = `${projectRoot.replaceAll('\\', '/')}dist`;

/** Vite's aliases from the package's public names to the compiled files. */
export const compiledAlias = [
  { find: /^foxglow$/, replacement: `${dist}/index.js` },
  { find: /^foxglow\/vite$/, replacement: `${dist}/node/vite/index.js` },
  { find: /^foxglow\/(net|browser|devtools|testing|node)$/, replacement: `${dist}/$1/index.js` },
];

import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** A production build, as a game gets. Only names and lines stay, so that a profile can be read. */
function bundle(options, { rolldownOptions, ...more }) {
  const output = {
    topLevelVar: false,
    minify: { compress: true, mangle: false, codegen: { removeWhitespace: false } },
  };
  return build({
    configFile: path('../vite.config.ts'),
    root: path('..'),
    logLevel: 'error',
    ...options,
    build: { ...more, emptyOutDir: true, license: false, rolldownOptions: { ...rolldownOptions, output } },
  });
}

export function buildPages() {
  return bundle({}, { outDir: path('dist/pages'), rolldownOptions: { input: path('pages/index.html') } });
}

export function buildSuites() {
  return bundle({ ssr: { noExternal: true } }, { outDir: path('dist/suites'), ssr: path('suites/main.js') });
}

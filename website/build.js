// Writes the manual and the reference into site/manual, beside the arcade. It reads dist/, so compile first.
// It fails on an export or a member without a doc comment, a signature that names an unexported type, or a dead link.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Application, Converter, TSConfigReader } from 'typedoc';
import { deadLinks } from './dead-links.js';
import { addPages, linkNames } from './manual.js';
import { addTables, GROUPS, groupExports, keepTypeArguments, nameModules } from './reference.js';
import { adaptTheme, SiteRouter } from './theme.js';
import { undocumented } from './undocumented.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries(exports).filter(([, files]) => files.types);

const app = await Application.bootstrap(
  {
    name: 'Foxglow',
    tsconfig: 'website/tsconfig.json',
    // TypeScript 7 has checked the source already.
    skipErrorChecking: true,
    entryPoints: entries.map(([, files]) => files.types),
    sortEntryPoints: false,
    readme: 'README.md',
    out: 'site/manual',

    validation: { notDocumented: true, notExported: true, invalidLink: true, invalidPath: true, rewrittenLink: true },
    requiredToBeDocumented: ['Variable', 'Function', 'Class', 'Interface', 'TypeAlias', 'Enum', 'Method', 'Accessor'],

    // Members keep their order, since one comment often speaks for the next too, as for `x` and `y`.
    sort: ['documents-first', 'source-order'],
    groupOrder: [...GROUPS, 'Functions', 'Classes', 'Parts of systems', '*'],
    navigation: { includeGroups: true, includeFolders: false },
    useFirstParagraphOfCommentAsSummary: true,
    searchInComments: true,
    searchInDocuments: true,
    highlightLanguages: ['typescript', 'json', 'jsonc', 'bash', 'diff', 'html'],
    headings: { readme: false, document: false },
    router: 'site',
    customCss: 'website/style.css',
    favicon: 'arcade/fox.svg',
    visibilityFilters: {},
    includeHierarchySummary: false,
    disableSources: true,
    hideGenerator: true,
  },
  [new TSConfigReader()],
);
app.renderer.defineRouter('site', SiteRouter);
adaptTheme(app);
app.converter.on(Converter.EVENT_CREATE_DECLARATION, keepTypeArguments);
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  nameModules(project, entries);
  groupExports(project);
  addPages(app, project);
});

const project = await app.convert();
if (!project) process.exit(1);
// Before the tables, which would pass for comments.
app.validate(project);
for (const name of undocumented(project)) app.logger.error(`${name} has no doc comment`);
linkNames(project);
addTables(project);
await app.generateOutputs(project);

for (const link of deadLinks('site')) app.logger.error(`Dead link: ${link}`);
if (app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;

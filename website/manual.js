// The pages of docs/, which are plain Markdown so that they also read well in a checkout.
import { readFileSync } from 'node:fs';
import { basename, extname, relative, resolve } from 'node:path';
import { Comment, MinimalSourceFile, normalizePath } from 'typedoc';
import { linkTo } from './reference.js';

const read = (file) => readFileSync(file, 'utf8');

/** Adds the pages in the order, and under the names, of the README's table. */
export function addPages(app, project) {
  function add(parent, file, name, text) {
    app.converter.addDocument(parent, new MinimalSourceFile(text, normalizePath(resolve(file))), name);
    const page = parent.isProject() ? parent.documents.at(-1) : parent.children.at(-1);
    Object.assign(page.frontmatter, { slug: basename(file, '.md').replace('.', '-'), group: 'Manual' });
    return page;
  }

  /** A source file that a page links to becomes a page below it: a browser would download it, not show it. */
  function addSources(parent, content) {
    for (const { kind, target } of content) {
      const file = kind === 'relative-link' ? project.files.resolve(target, project) : undefined;
      if (typeof file !== 'string' || !/(\.ts|LICENSE)$/.test(file)) continue;
      const name = file.endsWith('.ts') ? relative('.', file) : 'Licence';
      add(parent, file, name, `# ${name}\n\n\`\`\`${extname(file).slice(1) || 'text'}\n${read(file)}\`\`\`\n`);
    }
  }

  for (const [, name, file] of read('README.md').matchAll(/^\| \[(.+?)\]\((docs\/[\w-]+\.md)\)/gm)) {
    const page = add(project, file, name, read(file));
    addSources(page, page.content);
  }
  addSources(project, project.readme);
  project.childrenIncludingDocuments = [...project.documents, ...project.children];
  project.comment = new Comment([], [], new Set(['@hideGroups']));
}

/** Makes each exported name in the manual, and in the exports' own comments, a link to the reference. */
export function linkNames(project) {
  const exported = project.children.flatMap((module) => module.children);
  const byName = new Map(exported.map((item) => [item.name, item]));

  // A plain word such as `music` is as often a key of a file, so it is linked only in the list of systems.
  const linked = (parts, plainWordsToo) =>
    parts.map((part, at) => {
      const item = part.kind === 'code' && byName.get(part.text.slice(1, -1));
      const isInLink = /\[[^\]]*$/.test(parts[at - 1]?.text ?? '');
      return item && !isInLink && (plainWordsToo || /[A-Z]/.test(item.name)) ? linkTo(item) : part;
    });

  for (const page of project.documents) page.content = linked(page.content, page.frontmatter.slug === 'systems');
  for (const { comment } of exported) if (comment) comment.summary = linked(comment.summary, false);
}

import { JSX, KindRouter, PageEvent, ReflectionKind } from 'typedoc';
import { groupOf, values } from './declarations.js';

/** Gives short addresses: `tutorial.html`, `components/Dash.html`, `systems/dash.html`. */
export class SiteRouter extends KindRouter {
  getIdealBaseName(item) {
    if (item.isDocument()) return item.frontmatter.slug;
    if (item.kindOf(ReflectionKind.Module)) return `modules/${item.name.split('/').at(-1)}`;
    return `${groupOf(values[item.name])?.toLowerCase() ?? this.directories.get(item.kind)}/${item.name}`;
  }
}

/** Heads a page "Component Dash", not "Variable Dash", and puts the ways to the arcade and the reference on each. */
export function adaptTheme(app) {
  app.renderer.on(PageEvent.END, (page) => {
    const group = groupOf(values[page.model.name]);
    if (group) page.contents = page.contents.replace('<h1>Variable ', `<h1>${group.slice(0, -1)} `);
  });
  app.renderer.hooks.on('sidebar.begin', ({ relativeURL }) =>
    JSX.createElement(
      'nav',
      { class: 'site-links' },
      JSX.createElement('a', { href: relativeURL('../index.html') }, 'Arcade'),
      JSX.createElement('a', { href: relativeURL('modules/foxglow.html') }, 'Reference'),
    ),
  );
}

import { JSX, KindRouter, ReflectionKind } from 'typedoc';
import { groupOf, values } from './declarations.js';

/** Gives short addresses: `tutorial.html`, `components/Dash.html`, `systems/dash.html`. */
export class SiteRouter extends KindRouter {
  getIdealBaseName(item) {
    if (item.isDocument()) return item.frontmatter.slug;
    if (item.kindOf(ReflectionKind.Module)) return `modules/${item.name.split('/').at(-1)}`;
    return `${groupOf(values[item.name])?.toLowerCase() ?? this.directories.get(item.kind)}/${item.name}`;
  }
}

/** Puts the ways to the arcade and to the reference above the list of pages. */
export function addArcadeLink(app) {
  app.renderer.hooks.on('sidebar.begin', ({ relativeURL }) =>
    JSX.createElement(
      'nav',
      { class: 'site-links' },
      JSX.createElement('a', { href: relativeURL('../index.html') }, 'Arcade'),
      JSX.createElement('a', { href: relativeURL('modules/foxglow.html') }, 'Reference'),
    ),
  );
}

import type { Host } from '../host.js';
import { shapeOfParam } from '../overlays/shapes.js';
import { addTuned, type Page, spaced } from './page.js';

/** A folder for each system that declares parameters. Those of menus and their kin begin shut, to keep the play's in view. */
export function paramsPage(host: Host): Page {
  return {
    title: 'Tune',
    build(form) {
      const systems = host.world.game.systems.filter(({ params = {} }) => Object.keys(params).length > 0);
      if (systems.length === 0) form.note('No system declares a parameter. Give one some with tunable().');
      for (const { name, clock, params = {} } of systems) {
        form.folder(form.root, name, name, clock !== 'ui', (folder) => {
          for (const [param, tunable] of Object.entries(params)) {
            addTuned(host, form, folder, ['params', name, param], spaced(param), shapeOfParam(tunable));
          }
        });
      }
    },
  };
}

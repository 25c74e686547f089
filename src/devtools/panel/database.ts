import { partsAsData } from '../../world/edit.js';
import type { ControlShape } from '../control.js';
import type { Host } from '../host.js';
import type { Path } from '../json/tree.js';
import type { Form, Section } from '../kit/form.js';
import { guessRange, shapeOfField } from '../overlays/shapes.js';
import { addAutomaton } from './automaton.js';
import { addTuned, isTuned, type Page, spaced } from './page.js';

/** The numbers in statuses and particles whose range cannot be guessed from their value. */
const SHAPES: Readonly<Record<string, ControlShape>> = {
  colour: { range: [0, 31], step: 1 },
  brightness: { range: [-4, 3], step: 1 },
  count: { range: [1, 100], step: 1 },
  size: { range: [1, 8], step: 1, unit: 'px' },
  angle: { range: [-180, 360], unit: '°' },
  spread: { range: [0, 360], unit: '°' },
  gravity: { range: [-500, 1000], unit: 'px/s²' },
};

function addType(host: Host, form: Form, section: Section, type: string): void {
  const { world } = host;
  for (const name in partsAsData(world.types.partsOf(type))) {
    const component = world.entities.tables.get(name)?.component;
    const fields = Object.entries(component?.fields ?? {}).filter(
      ([, { runtime, kind }]) => !runtime && kind !== 'entity',
    );
    if (fields.length === 0) continue;
    form.folder(section, name, `types.${type}.${name}`, !component?.cosmetic, (folder) => {
      for (const [key, field] of fields) {
        addTuned(host, form, folder, ['types', type, name, key], spaced(key), shapeOfField(field, world.content));
      }
    });
  }
}

function addValues(host: Host, form: Form, section: Section, path: Path, values: object): void {
  for (const [key, value] of Object.entries(values)) {
    if (typeof value === 'number' || typeof value === 'boolean') {
      addTuned(host, form, section, [...path, key], key, SHAPES[key] ?? { range: guessRange(Number(value)) });
    } else if (key === 'look') addValues(host, form, section, [...path, key], value);
  }
}

/** The object database: types, automata, statuses and particles. */
export function databasePage(host: Host): Page {
  return {
    title: 'Objects',
    build(form) {
      const { content } = host.world;
      const sections = (['types', 'automata', 'statuses', 'particles'] as const).filter(
        (section) => Object.keys(content[section] ?? {}).length > 0,
      );
      if (sections.length === 0) form.note('This game has no object database. Click an entity to change it alone.');
      for (const section of sections) {
        form.note(section, 'heading');
        for (const [name, data] of Object.entries(content[section] ?? {})) {
          const { element } = form.folder(form.root, name, `${section}.${name}`, false, (folder) => {
            if (section === 'types') host.attempt(() => addType(host, form, folder, name));
            else if (section === 'automata') addAutomaton(host, form, folder, name);
            else addValues(host, form, folder, [section, name], data);
          });
          form.onRefresh(() => element.classList.toggle('fg-holds-change', isTuned(host, [section, name])));
        }
      }
    },
  };
}

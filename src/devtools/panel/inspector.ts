import type { Entity } from '../../core/entities/entity.js';
import type { Table } from '../../core/entities/table.js';
import { applyEdit } from '../../world/edit.js';
import type { World } from '../../world/world.js';
import type { Host } from '../host.js';
import type { Form, Section } from '../kit/form.js';
import { peek } from '../overlays/picking.js';
import { checkLimits, shapeOfField } from '../overlays/shapes.js';
import { addAutomaton } from './automaton.js';
import { type Page, spaced } from './page.js';
import { addResources, resourceKeys } from './resources.js';

function tablesOf(world: World, entity: Entity): Table[] {
  const { tables, alive } = world.entities;
  return [...tables.values()].filter(
    (table) => table.present[entity] && table !== alive && table.component.name !== 'kind',
  );
}

function addFields(host: Host, form: Form, section: Section, entity: Entity, { component }: Table): void {
  for (const [key, field] of Object.entries(component.fields)) {
    const shape = shapeOfField(field, host.world.content);
    form.add(section, {
      ...shape,
      label: spaced(key),
      name: `${component.name}.${key}`,
      readonly: field.kind === 'entity',
      get: () => host.world.entities.table(component).read(entity)[key],
      set: (value) => {
        host.attempt(() => {
          checkLimits(`${component.name}.${key}`, value);
          applyEdit(host.world, { kind: 'field', entity, component: component.name, field: key, value });
        });
      },
    });
  }
}

/** The components of the entity that was clicked, or else of the player, and the world's resources. */
export function inspectorPage(host: Host): Page {
  const mind = (field: string): string => host.world.textOf(peek(host.world, host.subject, 'mind', field) ?? 0);
  return {
    title: 'Inspect',
    subject() {
      const { world, subject } = host;
      const names = tablesOf(world, subject).map(({ component }) => component.name);
      return [subject, world.typeOf(subject), mind('automaton'), names, resourceKeys(world)].join();
    },
    build(form) {
      const { world, subject } = host;
      if (!subject) {
        form.note('Click something in the game to see and change its components.');
        addResources(host, form, true);
        return;
      }
      const tables = tablesOf(world, subject);
      const tags = tables.filter(({ columns }) => columns.length === 0).map(({ component }) => component.name);
      const title = form.note(`${world.typeOf(subject) || 'entity'} #${subject}`, 'heading');
      title.classList.add('fg-subject');
      title.dataset.tags = tags.join(' · ');
      form.note('Click anything in the game to inspect it. Changes to its components are not saved.');
      const automaton = mind('automaton');
      if (automaton) {
        form.folder(form.root, `automaton ${automaton}`, 'automaton', true, (folder) => {
          const state = form.add(folder, { label: 'current state', name: 'state', get: () => mind('state') });
          state.element.classList.add('fg-state');
          addAutomaton(host, form, folder, automaton, () => mind('state'));
        });
      }
      for (const table of tables) {
        const { name, cosmetic, fields } = table.component;
        if (tags.includes(name)) continue;
        const isOpen = !cosmetic && Object.values(fields).filter(({ runtime }) => runtime).length < 3;
        form.folder(form.root, name, name, isOpen, (folder) => addFields(host, form, folder, subject, table));
      }
      addResources(host, form, false);
    },
  };
}

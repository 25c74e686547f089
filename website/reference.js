// Gives components, events, resources and systems their tables, from the declarations that a game runs on.
import { Comment, CommentTag, ReflectionFlag, ReflectionKind } from 'typedoc';
import { fetched, groupOf, values } from './declarations.js';

export const GROUPS = ['Systems', 'Components', 'Events', 'Resources'];

const MODULES = {
  foxglow: 'The world, and all that a game is made of. It runs anywhere.',
  'foxglow/net': 'Online matches with rollback, over any transport.',
  'foxglow/browser': 'Plays a game on a page.',
  'foxglow/devtools': 'The tuning panel, the timeline and the editor.',
  'foxglow/testing': 'The test kit, the solver and the explorer.',
  'foxglow/node': 'Loads content from files, and writes pictures.',
  'foxglow/vite': 'The Vite plugin.',
};

const PLACES = { after: 'Goes after', before: 'Goes before', clock: 'Clock' };

const text = (text) => ({ kind: 'text', text });
const code = (value) => `\`${value}\``;

/** A part of a comment that links to an exported name. */
export const linkTo = (target) => ({ kind: 'inline-tag', tag: '@linkcode', text: target.name, target });

/** TypeDoc drops the arguments of `import('…').Component<{ … }>`, as `tsc` writes it, and the fields' comments too. */
export function keepTypeArguments(context, item) {
  if (!item.kindOf(ReflectionKind.Variable) || !groupOf(values[item.name])) return;
  const type = context.checker.getTypeOfSymbol(context.getSymbolFromReflection(item));
  item.type = context.converter.convertType(context.withScope(item), type);
}

/** Names each module as a game imports it. */
export function nameModules(project, entries) {
  for (const [at, module] of project.children.entries()) {
    module.name = entries[at][0].replace('.', 'foxglow');
    module.comment = new Comment([text(MODULES[module.name])], [new CommentTag('@group', [text('Reference')])]);
  }
}

const declared = (project) =>
  project.children.flatMap((module) => module.children).filter(({ name }) => groupOf(values[name]));

/** Sorts what TypeDoc would list as variables into systems, components, events and resources. */
export function groupExports(project) {
  for (const { name, comment } of declared(project)) {
    comment?.blockTags.push(new CommentTag('@group', [text(groupOf(values[name]))]));
  }
}

/** A Markdown table, less the columns that are empty. */
function table(headings, rows) {
  if (rows.length === 0) return '';
  const isFilled = (_cell, column) => rows.some((row) => row[column]);
  const escaped = (cell) => cell.replaceAll('\n', ' ').replaceAll('|', '\\|');
  const line = (cells) => `| ${cells.filter(isFilled).map(escaped).join(' | ')} |\n`;
  return `\n\n${[headings, headings.map(() => '---'), ...rows].map(line).join('')}`;
}

const sentences = (...parts) =>
  parts
    .filter(Boolean)
    .map((part) => part.replace(/(?<!\.)$/, '.'))
    .join(' ');

const withUnit = (value, unit) => `${code(JSON.stringify(value))}${unit ? `&nbsp;${unit}` : ''}`;
const oneOf = (options) => options && `One of ${options.map(code).join(', ')}`;
const namesOf = ({ of }) => of && of !== 'path' && `Names one of the content's ${code(of)}`;
const rangeOf = ({ min, max }) => (min === undefined && max === undefined ? '' : `${min ?? '−∞'} to ${max ?? '∞'}`);

/** The doc comment of a key of the object type in `Component<{ … }>` and its kin. */
function commentOn(item, key) {
  const [type] = item.type.typeArguments ?? [];
  const comment = (type?.declaration ?? type?.reflection)?.getChildByName([key])?.comment;
  return Comment.combineDisplayParts(comment?.summary);
}

function fieldTables(item, { fields }) {
  const isEvent = groupOf(values[item.name]) === 'Events';
  const rows = (runtime) =>
    Object.entries(fields)
      .filter(([, field]) => Boolean(field.runtime) === runtime)
      .map(([key, field]) => [
        code(key),
        field.items ? 'list' : field.kind,
        withUnit(field.items ?? field.default, field.unit),
        sentences(field.doc, commentOn(item, key), oneOf(field.options), namesOf(field)),
      ]);
  return (
    table([isEvent ? 'Carries' : 'Field', 'Kind', 'Default', 'Meaning'], rows(false)) +
    table(['Kept by systems', 'Kind', 'Starts as', 'Meaning'], rows(true))
  );
}

function resourceTable(item, { initial }) {
  const rows = Object.entries(initial).map(([key, value]) => [code(key), withUnit(value), commentOn(item, key)]);
  return table(['Key', 'Starts as', 'Meaning'], rows);
}

function systemTables(systems) {
  const params = systems.flatMap(({ name, params = {} }) =>
    Object.entries(params).map(([key, param]) => [
      code(`${name}.${key}`),
      withUnit(param.value, param.unit),
      oneOf(param.options) ?? rangeOf(param),
      sentences(param.doc),
    ]),
  );
  const actions = systems.flatMap(({ actions = {} }) =>
    Object.entries(actions).map(([action, controls]) => [code(action), controls.map(code).join(', ')]),
  );
  return table(['Parameter', 'Default', 'Range', 'Meaning'], params) + table(['Action', 'Default controls'], actions);
}

/** Appends the tables, and the links between systems and their data, to the doc comments. */
export function addTables(project) {
  const items = declared(project);
  const byValue = new Map(items.map((item) => [values[item.name], item]));

  /** A paragraph of links to those of the values that are exported, alone or as a part of a system. */
  function links(label, list) {
    const homeOf = (value) => byValue.get(value) ?? items.find(({ name }) => [values[name]].flat().includes(value));
    const targets = [...new Set(list.flatMap((value) => homeOf(value) ?? []))];
    return targets.flatMap((target, at) => [text(at === 0 ? `\n\n**${label}:** ` : ', '), linkTo(target)]);
  }

  function aboutSystem(value) {
    const systems = [value].flat();
    // A preset's systems have pages of their own.
    if (Array.isArray(value) && systems.every((system) => byValue.has(system))) return links('In order', systems);
    const types = systems.flatMap((system) => [...fetched.get(system)]);
    const places = ['after', 'before', 'clock'].filter((key) => value[key]);
    return [
      text(systemTables(systems)),
      ...places.map((key) => text(`\n\n**${PLACES[key]}:** ${[value[key]].flat().map(code).join(', or else ')}`)),
      ...links('Brings', [value.needs ?? []].flat(Number.POSITIVE_INFINITY)),
      ...GROUPS.flatMap((group) =>
        links(
          group,
          types.filter((type) => groupOf(type) === group),
        ),
      ),
    ];
  }

  function aboutData(item, value) {
    const users = [...fetched.keys()].filter((system) => fetched.get(system).has(value));
    return [
      text(value.fields ? fieldTables(item, value) : resourceTable(item, value)),
      text(`\n\n**In files:** ${code(value.name)}`),
      text(value.persistent ? '\n\nIt keeps its value when the scenario changes.' : ''),
      text(value.cosmetic ? '\n\nIt is cosmetic: the hash leaves it out.' : ''),
      ...links('Brings', value.needs ?? []),
      ...links('Used by', users),
    ];
  }

  for (const [value, item] of byValue) {
    item.comment?.summary.push(...(groupOf(value) === 'Systems' ? aboutSystem(value) : aboutData(item, value)));
    item.setFlag(ReflectionFlag.Const, false);
    // The tables say all that `Component<{ x: Field<number> }>` would.
    if (value.fields) item.type.typeArguments = undefined;
  }
  for (const { groups } of project.children) {
    for (const { children } of groups) children.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }
}

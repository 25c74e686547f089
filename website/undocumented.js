// TypeDoc's own check of properties knows nothing of a field's `doc`, nor of comments that speak for two keys.
import { ReflectionKind } from 'typedoc';
import { values } from './declarations.js';

/** A key with one of these endings, and the ending of the key before it whose comment speaks for both. */
const PAIRS = { y: 'x', Y: 'X', height: 'width', Height: 'Width', row: 'column', rows: 'columns', max: 'min' };

function isSecondOfPair({ name, parent }) {
  const before = parent.children[parent.children.findIndex((child) => child.name === name) - 1];
  return Object.entries(PAIRS).some(
    ([end, first]) => name.endsWith(end) && before?.name === name.slice(0, -end.length) + first,
  );
}

/** The export whose own key this is. The keys of an inline type in a property or a signature belong to that. */
function ownerOf({ parent }) {
  const owner = parent.kindOf(ReflectionKind.TypeLiteral) ? parent.parent : parent;
  return owner.parent?.kindOf(ReflectionKind.Module) ? owner : undefined;
}

/** The properties of exported types, the fields of components and events, and the keys of resources that nothing explains. */
export function undocumented(project) {
  return project.getReflectionsByKind(ReflectionKind.Property).flatMap((property) => {
    const { name, comment, type, inheritedFrom } = property;
    const owner = ownerOf(property);
    if (!owner || inheritedFrom) return [];
    const doc = comment ?? type?.declaration?.signatures?.[0].comment ?? values[owner.name]?.fields?.[name]?.doc;
    return doc || isSecondOfPair(property) ? [] : `${owner.name}.${name}`;
  });
}

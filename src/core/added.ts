const marked = /* @__PURE__ */ new WeakSet<object>();

/**
 * Marks a standard component, resource, event or field that the first release lacked, and that the hash takes in.
 * A replay of format 1 has no list of what it knew, so its playback leaves these out.
 */
/* @__NO_SIDE_EFFECTS__ */
export function added<T extends object>(declaration: T): T {
  marked.add(declaration);
  return declaration;
}

export const isAdded = (declaration: object): boolean => marked.has(declaration);

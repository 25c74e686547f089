import type { ScriptCursor } from '../../components/interface/story.js';
import type { Content } from '../../content/content.js';
import { branchesOf, scriptData, type Verb, verbOf } from '../../content/scripts.js';
import type { StepData } from '../../content/story.js';
import { Hasher } from '../../core/hasher.js';

export const newCursor = (branch = 0): ScriptCursor => ({
  index: 0,
  ticks: 0,
  mark: '',
  memory: [],
  branch,
  inner: [],
});

/** Puts a cursor before a step. */
export function moveTo(cursor: ScriptCursor, index: number): void {
  Object.assign(cursor, newCursor(cursor.branch), { index });
}

const marks = /* @__PURE__ */ new WeakMap<StepData, string>();

/** A step's kind, and a hash of all that it says. */
export function markOf(step: StepData): string {
  const mark = marks.get(step) ?? `${verbOf(step)} ${new Hasher().add(step).hex().slice(0, 8)}`;
  marks.set(step, mark);
  return mark;
}

/** Whether a cursor has begun a step of this kind. */
export const isAt = ({ mark }: ScriptCursor, verb: Verb | undefined): boolean => mark.startsWith(`${verb} `);

/** The list that a cursor inside this step is in. */
export function listIn(content: Content, step: StepData, { branch }: ScriptCursor): readonly StepData[] {
  return (step.run === undefined ? branchesOf(step)[branch] : scriptData(content, step.run)?.steps) ?? [];
}

/** The cursors that have no others inside them. */
export const leavesOf = (cursor: ScriptCursor): ScriptCursor[] =>
  cursor.inner.length > 0 ? cursor.inner.flatMap(leavesOf) : [cursor];

/**
 * Brings a cursor in line with steps that may have changed, by a reload or since a save. It stays with its step if that
 * has only moved, stays inside one that has changed around it, and otherwise begins the step that is now in its place.
 */
export function followEdits(content: Content, cursor: ScriptCursor, steps: readonly StepData[]): void {
  const { mark, index, inner } = cursor;
  if (!mark) return;
  if (!steps[index] || markOf(steps[index]) !== mark) {
    const [nearest] = steps
      .flatMap((step, at) => (markOf(step) === mark ? at : []))
      .sort((a, b) => Math.abs(a - index) - Math.abs(b - index));
    const staysInside = inner.length > 0 && steps[index] && isAt(cursor, verbOf(steps[index]));
    if (nearest !== undefined) cursor.index = nearest;
    else if (staysInside) cursor.mark = markOf(steps[index]);
    else moveTo(cursor, index);
  }
  for (const child of cursor.inner) followEdits(content, child, listIn(content, steps[cursor.index], child));
}

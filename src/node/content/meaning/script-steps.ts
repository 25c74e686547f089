import type { Content } from '../../../content/content.js';
import { scriptData } from '../../../content/scripts.js';
import type { StepData } from '../../../content/story.js';
import type { JsonPath } from '../../files/json.js';

/** A step, where it is written, and the labels that a jump from it reaches. */
export interface WrittenStep {
  readonly script: string;
  readonly step: StepData;
  readonly path: JsonPath;
  readonly labels: readonly string[];
}

type Listed = [step: StepData, path: JsonPath];

/** The steps of a good shape in a list. */
const listed = (path: JsonPath, steps: readonly StepData[] = []): Listed[] =>
  steps.flatMap((step, index): Listed[] => [[step, [...path, index]]]);

function listsIn([step, path]: Listed): Listed[][] {
  return [
    listed([...path, 'then'], step.then),
    listed([...path, 'else'], step.else),
    ...(step.choose ?? []).flatMap((choice, index) => [listed([...path, 'choose', index, 'then'], choice.then)]),
    ...(step.together ?? []).flatMap((branch, index): Listed[][] => {
      const at = [...path, 'together', index];
      return [Array.isArray(branch) ? listed(at, branch) : [[branch as StepData, at]]];
    }),
  ];
}

/** Every step of every script, at any depth. */
export function writtenSteps(content: Content): WrittenStep[] {
  const all: WrittenStep[] = [];
  function add(script: string, list: readonly Listed[], around: readonly string[]): void {
    const labels = [...around, ...list.flatMap(([{ label }]) => label ?? [])];
    for (const [step, path] of list) {
      all.push({ script, step, path, labels });
      for (const inner of listsIn([step, path])) add(script, inner, labels);
    }
  }
  for (const [name, written] of Object.entries(content.scripts ?? {})) {
    const path = Array.isArray(written) ? ['scripts', name] : ['scripts', name, 'steps'];
    add(name, listed(path, scriptData(content, name)?.steps), []);
  }
  return all;
}

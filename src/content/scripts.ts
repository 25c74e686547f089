import { own } from '../core/json.js';
import type { Content } from './content.js';
import type { ScriptData, StepData } from './story.js';

/** Each kind of step, with the other keys that it takes. Of two on one step the first counts, so `choose` may `say`. */
export const VERBS = {
  choose: ['say', 'speaker', 'portrait', 'mood', 'who'],
  say: ['speaker', 'portrait', 'mood'],
  wait: [],
  until: ['who'],
  walk: ['who', 'pace'],
  face: ['who'],
  tween: ['who'],
  change: ['who'],
  camera: ['seconds'],
  zoom: [],
  shake: [],
  fade: ['seconds'],
  sound: [],
  music: ['seconds'],
  give: ['count'],
  take: ['count'],
  set: [],
  add: [],
  if: ['who', 'then', 'else'],
  together: [],
  label: [],
  jump: [],
  run: [],
  stop: [],
  spawn: ['at', 'id'],
  remove: ['forGood'],
  goto: ['at'],
  end: [],
  save: [],
  do: ['who', 'with'],
} as const;

export type Verb = keyof typeof VERBS;

export function verbOf(step: StepData): Verb | undefined {
  for (const verb in VERBS) if (step[verb as Verb] !== undefined) return verb as Verb;
  return undefined;
}

/** A script in its full form, if there is one of this name. */
export function scriptData({ scripts }: Content, name: string): ScriptData | undefined {
  const script = own(scripts, name);
  return Array.isArray(script) ? { steps: script } : (script as ScriptData | undefined);
}

/** The lists of steps that are written inside a step. A cursor's `branch` is an index into them. */
export function branchesOf(step: StepData): (readonly StepData[])[] {
  if (step.choose) return step.choose.map((choice) => choice.then ?? []);
  if (step.together) return step.together.map((branch) => [branch].flat());
  return step.if ? [step.then ?? [], step.else ?? []] : [];
}

import { scriptData, VERBS, verbOf } from '../../../content/scripts.js';
import type { ScriptData, ScriptPlace } from '../../../content/story.js';
import { fieldProblem } from '../../../core/entities/field.js';
import { own } from '../../../core/json.js';
import { namesAskedBy } from '../../../minds/scripts/conditions.js';
import { WAYS } from '../../../minds/scripts/steps.js';
import type { JsonPath } from '../../files/json.js';
import { didYouMean, quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import { mendFor } from '../report.js';
import { checkArguments, checkConditions } from './behaviour.js';
import { checkComponents } from './components.js';
import type { Context } from './context.js';
import { idsIn } from './object-ids.js';
import type { WrittenStep } from './script-steps.js';
import { checkTween } from './tweens.js';

/** The steps that name something in a section. */
const NAMING = {
  sound: 'sounds',
  music: 'sounds',
  portrait: 'sprites',
  run: 'scripts',
  spawn: 'types',
  goto: 'scenarios',
} as const;

/** Checks all scripts against the rest of the content and the game's code. */
export function checkScripts(context: Context, steps: readonly WrittenStep[]): void {
  const { content, game, report } = context;
  const scripts = entriesOf(content.scripts);
  if (scripts.length === 0) return;
  if (game && !game.story) {
    report.warn(
      ['scripts', scripts[0][0]],
      `nothing runs scripts; add the system "scripts" to the game's systems`,
      'key',
    );
    return;
  }
  const placed = entriesOf(content.scenarios).flatMap(([name]) => [...idsIn(content, name)]);
  const actors = new Set(['player', 'self', ...placed, ...steps.flatMap(({ step }) => step.id ?? [])]);
  const flags = [...new Set(steps.flatMap(({ step }) => Object.keys({ ...step.set, ...step.add })))];

  function ask(path: JsonPath, conditions: ScriptData['if']): void {
    checkConditions(context, path, conditions, game?.story?.conditions, 'scriptsWith');
    // Code may set a flag too, so only one that looks like a slip is pointed out.
    for (const name of namesAskedBy(String(conditions?.flag ?? ''))) {
      const guess = flags.includes(name) ? '' : didYouMean(name, flags);
      if (guess) report.warn([...path, 'flag'], `no script sets the flag ${quote(name)}${guess}`);
    }
  }

  function checkActor(path: JsonPath, name: ScriptPlace | undefined, known: ReadonlySet<string> = actors): void {
    // An object without an id has one such as `coin@32,48`.
    if (typeof name !== 'string' || known.has(name) || name.includes('@') || report.isFull) return;
    report.error(path, `no object has the id ${quote(name)}${mendFor(name, [...known], 'give one that "id"')}`);
  }

  function checkKeys({ step, path }: WrittenStep): void {
    const keys = Object.keys(step);
    const verb = verbOf(step);
    // A key whose value had a bad shape is reported already.
    if (Object.values(step).includes(undefined)) return;
    if (!verb) {
      report.error(path, 'this step does nothing; give it a key such as "say", "wait" or "if"');
      return;
    }
    for (const key of keys.filter((key) => key !== verb && !(VERBS[verb] as readonly string[]).includes(key))) {
      const isCondition = [key, verb].includes('if');
      const mend = isCondition
        ? 'write { "if": …, "then": [ … ] }'
        : Object.hasOwn(VERBS, key)
          ? 'give each a step of its own'
          : 'remove it';
      report.error([...path, key], `${quote(key)} does not go with ${quote(verb)}; ${mend}`, 'key');
    }
    if (verb === 'if' && keys.length === 1) report.error(path, 'this "if" has no "then" or "else"; add one');
  }

  function checkStep({ script, step, path, labels }: WrittenStep): void {
    const at = (...keys: JsonPath): JsonPath => [...path, ...keys];
    for (const [key, section] of Object.entries(NAMING))
      context.refer(at(key), step[key as keyof typeof NAMING], section);
    for (const key of ['who', 'walk', 'camera', 'remove'] as const) checkActor(at(key), step[key]);
    if (!own(WAYS, String(step.face))) checkActor(at('face'), step.face);
    if (!step.goto) checkActor(at('at'), step.at);
    else if (typeof step.at === 'object') report.error(at('at'), '"at" must be the id of an object in that scenario');
    else if (own(content.scenarios, step.goto)) checkActor(at('at'), step.at, idsIn(content, step.goto));
    ask(at('if'), step.if);
    ask(at('until'), step.until);
    step.choose?.forEach((choice, index) => void ask(at('choose', index, 'if'), choice.if));
    if (typeof step.tween === 'object') checkTween(context, at('tween'), step.tween);
    else context.refer(at('tween'), step.tween, 'tweens');
    if (step.change) checkComponents(context, { path: at('change'), data: step.change, all: step.change });
    const portrait = step.portrait ?? (step.speaker === undefined && scriptData(content, script)?.portrait);
    const noMood = context.animationProblem(portrait, step.mood);
    if (noMood) report.error(at('mood'), noMood);
    if (step.jump !== undefined && !labels.includes(step.jump)) {
      const mend = mendFor(step.jump, labels, `add { "label": ${quote(step.jump)} }`);
      report.error(at('jump'), `neither this list nor one around it has the label ${quote(step.jump)}${mend}`);
    }
    if (step.label !== undefined && labels.indexOf(step.label) !== labels.lastIndexOf(step.label))
      report.error(at('label'), `two labels are named ${quote(step.label)}; rename one`);
    if (step.do === undefined || !game?.story) return;
    const declared = own(game.story.steps, step.do);
    const mend = mendFor(step.do, Object.keys(game.story.steps), 'register it with scriptsWith');
    if (declared) checkArguments(context, at('with'), step.with, declared.args, `the step ${quote(step.do)}`);
    else report.error(at('do'), `the game has no step ${quote(step.do)}${mend}`);
  }

  function checkEvent(path: JsonPath, { event, where }: ScriptData): void {
    if (where && event === undefined) report.error([...path, 'where'], '"where" needs an "event"; add one', 'key');
    if (event === undefined || !game) return;
    const fields = own(game.events, event);
    if (!fields) {
      const mend = mendFor(event, Object.keys(game.events), `list it in the game's "events"`);
      report.error([...path, 'event'], `there is no event ${quote(event)}${mend}`);
      return;
    }
    for (const [key, value] of entriesOf(where)) {
      const at = [...path, 'where', key];
      const field = own(fields, key);
      const problem = field && fieldProblem(field, value);
      if (!field)
        report.error(at, `${quote(event)} has no field ${quote(key)}${mendFor(key, Object.keys(fields))}`, 'key');
      else if (field.kind === 'entity') checkActor(at, String(value));
      else if (problem) report.error(at, `${event}.${key} ${problem}`);
      else if (key === 'type') context.refer(at, String(value), 'types');
    }
  }

  for (const [name] of scripts) {
    const path = ['scripts', name];
    const script = scriptData(content, name) as ScriptData;
    context.refer([...path, 'portrait'], script.portrait, 'sprites');
    context.refer([...path, 'enter'], script.enter, 'scenarios');
    ask([...path, 'if'], script.if);
    checkEvent(path, script);
  }
  for (const written of steps) {
    checkKeys(written);
    checkStep(written);
  }
}

import { type ScriptCursor, type ScriptRun, Speech } from '../../components/interface/story.js';
import { scriptData, VERBS, verbOf } from '../../content/scripts.js';
import type { ScriptData, StepData } from '../../content/story.js';
import { unknown } from '../../core/suggest.js';
import type { World } from '../../world/world.js';
import { castOf } from './cast.js';
import { listIn, markOf, moveTo, newCursor } from './cursor.js';
import { speakingOf } from './speaking.js';
import { type Deeds, deedsOf } from './steps.js';

/** The most steps that a script may take without waiting, and the deepest that its lists and `run`s may nest. */
const MOST_STEPS = 100_000;
const DEEPEST = 200;

/** How a step or a list stands after a tick. A jump passes outward until a list has its label. */
type Flow = 'done' | 'waits' | 'stopped' | { readonly label: string };

export function scriptNamed(world: World, name: string): ScriptData {
  // A replay tells the content that its run has used by the names that the world has met.
  world.textId(name);
  return scriptData(world.content, name) ?? unknown('script', name, Object.keys(world.content.scripts ?? {}));
}

/** Gives the function that runs a script for a tick, and tells whether it has ended. */
export function interpreter(world: World): (run: ScriptRun) => boolean {
  const cast = castOf(world);
  const deeds = deedsOf(world);
  const speech = world.resource(Speech);
  const speaking = speakingOf(world);
  let stepsLeft = 0;

  /** A cursor's ticks stay 0 until the box is its own, and its memory lists the choices that were offered. */
  function speak(step: StepData, run: ScriptRun, script: ScriptData, cursor: ScriptCursor): Flow {
    const { choose = [], who } = step;
    if (cursor.ticks > 0) {
      if (speech.state === 'open') return 'waits';
      if (cursor.memory.length > 0) cursor.inner.push(newCursor(cursor.memory[speech.answer]));
      speaking.close();
      return 'done';
    }
    if (speech.state !== 'closed') return 'waits';
    cursor.memory = choose.flatMap((choice, index) => (cast.holds(run, choice.if, who) ? index : []));
    const offered = cursor.memory.map((index) => choose[index].text);
    if (offered.length + [step.say ?? []].flat().length === 0) return 'done';
    speaking.open(step, script, offered);
    cursor.ticks = 1;
    return 'waits';
  }

  /** Runs the step itself, which may be to put cursors in its lists. */
  function perform(step: StepData, run: ScriptRun, script: ScriptData, cursor: ScriptCursor): Flow {
    const verb = verbOf(step) ?? unknown('step', Object.keys(step)[0] ?? '', Object.keys(VERBS));
    if (verb === 'say' || verb === 'choose') return speak(step, run, script, cursor);
    if (verb === 'stop') return 'stopped';
    if (verb === 'jump') return { label: step.jump as string };
    if (verb === 'if') cursor.inner.push(newCursor(cast.holds(run, step.if, step.who) ? 0 : 1));
    else if (verb === 'together') cursor.inner = Array.from(step.together ?? [], (_, branch) => newCursor(branch));
    else if (verb === 'run') cursor.inner.push(newCursor());
    else if (verb !== 'label' && (deeds[verb] as Deeds['wait'])(step as never, run, cursor) === 'again') {
      cursor.ticks++;
      return 'waits';
    }
    return 'done';
  }

  function runInner(step: StepData, run: ScriptRun, script: ScriptData, cursor: ScriptCursor, depth: number): Flow {
    for (const child of [...cursor.inner]) {
      const flow =
        step.run === undefined
          ? runList(listIn(world.content, step, child), run, script, child, depth + 1)
          : runScript(step.run, run, child, depth + 1);
      if (flow === 'done') cursor.inner.splice(cursor.inner.indexOf(child), 1);
      else if (flow !== 'waits') return flow;
    }
    return cursor.inner.length > 0 ? 'waits' : 'done';
  }

  function runList(
    steps: readonly StepData[],
    run: ScriptRun,
    script: ScriptData,
    at: ScriptCursor,
    depth: number,
  ): Flow {
    while (at.index < steps.length) {
      if (stepsLeft-- <= 0) throw new Error('it goes round without end; put a "wait" or a "say" in the loop');
      const step = steps[at.index];
      at.mark = markOf(step);
      let flow = at.inner.length > 0 ? 'done' : perform(step, run, script, at);
      if (at.inner.length > 0) flow = runInner(step, run, script, at, depth);
      if (flow === 'waits' || flow === 'stopped') return flow;
      const label = flow === 'done' ? undefined : flow.label;
      const next = label === undefined ? at.index + 1 : steps.findIndex((other) => other.label === label);
      if (next < 0) return flow;
      moveTo(at, next);
    }
    return 'done';
  }

  function runScript(name: string, run: ScriptRun, cursor: ScriptCursor, depth: number): Flow {
    if (depth > DEEPEST) throw new Error(`it nests deeper than ${DEEPEST}; repeat with "label" and "jump", not "run"`);
    const script = scriptNamed(world, name);
    const flow = runList(script.steps, run, script, cursor, depth);
    if (typeof flow === 'object') throw new Error(`no list around its jump has the label "${flow.label}"`);
    return flow === 'waits' ? flow : 'done';
  }

  return (run) => {
    stepsLeft = MOST_STEPS;
    try {
      return runScript(run.name, run, run.cursor, 0) === 'done';
    } catch (cause) {
      throw new Error(`Script "${run.name}", step ${run.cursor.index + 1}: ${(cause as Error).message}`, { cause });
    }
  };
}

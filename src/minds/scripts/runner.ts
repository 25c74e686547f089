import { Intent } from '../../components/bodies/motion.js';
import { Id } from '../../components/identity.js';
import { ScriptEnded, Speech, Story } from '../../components/interface/story.js';
import { Mind } from '../../components/play/mind.js';
import { scriptData } from '../../content/scripts.js';
import type { Entity } from '../../core/entities/entity.js';
import { handlesOf } from '../../rules/handles.js';
import type { TickSystem } from '../../world/definition/system.js';
import type { World } from '../../world/world.js';
import { defineAction, type Vocabulary } from '../vocabulary.js';
import { STORY_CONDITIONS } from './conditions.js';
import { isAt, leavesOf, moveTo } from './cursor.js';
import { interpreter } from './interpreter.js';
import { scriptsOf } from './scripts.js';
import { keyOf } from './steps.js';
import { triggersOf } from './triggers.js';
import type { ScriptVocabulary } from './vocabulary.js';

/** Starts a script as the state begins, with the monster as its `self`. */
const startScript = defineAction({
  args: { script: '' },
  setup(world) {
    const { ticks } = world.store(Mind);
    const scripts = scriptsOf(world);
    return (e, { script }) => ticks[e] === 0 && scripts.start(script, e);
  },
});

/**
 * Makes a system the one that runs scripts: the game's scripts can then name these steps and conditions, and its
 * automata the conditions and the action `script`. For a changed copy of `scriptsWith`.
 * @group Parts of systems
 */
/* @__NO_SIDE_EFFECTS__ */
export function withScriptVocabulary(
  system: TickSystem,
  { steps = {}, conditions }: Partial<ScriptVocabulary>,
): TickSystem {
  const lends: Vocabulary = { actions: { script: startScript }, conditions: { ...STORY_CONDITIONS, ...conditions } };
  return Object.assign({ lends, steps }, system);
}

/** Moves a world's scripts on. */
export interface ScriptRunner {
  /** Begins a tick: stops the actors that were walked on the last, and starts the scripts that are triggered. */
  begin(): void;
  /** Takes a tick of the current script, and of those in the background. */
  advance(): void;
  /** Whether a skip is under way that need not wait for the rest of the world. */
  canHurry(): boolean;
  /** Takes away all of an entity's intent to move, jump or fire. */
  halt(entity: Entity): void;
}

/**
 * The interpreter of scripts. Fetch it once, in the `setup` of the system named `scripts`.
 * @group Parts of systems
 */
export function scriptRunner(world: World): ScriptRunner {
  const scripts = scriptsOf(world);
  const story = world.resource(Story);
  const speech = world.resource(Speech);
  const intent = world.store(Intent);
  const ended = world.events(ScriptEnded);
  const handles = handlesOf(world);
  const triggers = triggersOf(world);
  const proceed = interpreter(world);

  function halt(e: Entity): void {
    intent.x[e] = intent.y[e] = intent.jump[e] = intent.drop[e] = intent.fire[e] = 0;
  }

  function advance(): void {
    const { current } = scripts;
    for (const run of [...story.runs]) {
      const moves = run === current || scriptData(world.content, run.name)?.background;
      if (!moves || !proceed(run)) continue;
      story.runs = story.runs.filter((other) => other !== run);
      story.done.push(...run.marks);
      if (run === current) story.skipping = false;
      ended.emit({ name: run.name, entity: handles.entity(run.self) });
    }
    scripts.tidy();
    if (story.skipping && speech.state === 'open') scripts.hurrySpeech();
  }

  /** What waits for a new scenario, or only for conditions, needs real ticks. */
  function canHurry(): boolean {
    const run = story.skipping && !world.travel && scripts.current;
    return !!run && !leavesOf(run.cursor).every((leaf) => isAt(leaf, 'until'));
  }

  world.onEnter(() => {
    // A restart breaks a cut-scene off, but a door that it walks through does not.
    const lead = story.scenario !== world.scenario && scripts.current;
    const walksIn = lead && leavesOf(lead.cursor).some((leaf) => isAt(leaf, 'walk'));
    story.runs = story.runs.filter((run) => run.travels || (run === lead && walksIn));
    story.skipping &&= scripts.current !== undefined;
    story.scenario = world.scenario;
    for (const run of story.runs) {
      run.travels = false;
      for (const leaf of leavesOf(run.cursor)) if (leaf.ticks > 0) moveTo(leaf, leaf.index + 1);
    }
    for (const e of [...world.query(Id).entities]) if (story.gone.includes(keyOf(world, e))) world.despawn(e);
    triggers.onEnter();
  });

  function begin(): void {
    while (story.steered.length > 0) halt(handles.entity(story.steered.pop() as number));
    if (world.outcome === 'quit') scripts.stop();
    else triggers.onTick();
  }

  return { begin, advance, canHurry, halt };
}

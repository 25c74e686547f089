import { Intent, Player } from '../../components/bodies/motion.js';
import { Id } from '../../components/identity.js';
import { Curtain, ScriptEnded, Speech, Story } from '../../components/interface/story.js';
import { Camera } from '../../components/looks/camera.js';
import { Mind } from '../../components/play/mind.js';
import { scriptData } from '../../content/scripts.js';
import type { Entity } from '../../core/entities/entity.js';
import { handlesOf } from '../../rules/handles.js';
import { tweensOf } from '../../rules/tweening.js';
import type { World } from '../../world/world.js';
import { defineAction } from '../vocabulary.js';
import { isAt, leavesOf, moveTo } from './cursor.js';
import { interpreter } from './interpreter.js';
import { scriptsOf } from './scripts.js';
import { keyOf } from './steps.js';
import { triggersOf } from './triggers.js';

/** The most ticks of script that one tick of a skip gets through. */
const SKIPPED_AT_ONCE = 600;
/** The seconds in which a fade that a script left behind clears. */
const LIFT = 0.5;

/** Starts a script as the state begins, with the monster as its `self`. */
export const startScript = defineAction({
  args: { script: '' },
  setup(world) {
    const { ticks } = world.store(Mind);
    const scripts = scriptsOf(world);
    return (e, { script }) => ticks[e] === 0 && scripts.start(script, e);
  },
});

/** Gives the function that runs a world's scripts for one tick. */
export function runScripts(world: World): () => void {
  const scripts = scriptsOf(world);
  const story = world.resource(Story);
  const speech = world.resource(Speech);
  const curtain = world.resource(Curtain);
  const camera = world.resource(Camera);
  const intent = world.store(Intent);
  const players = world.query(Player);
  const ended = world.events(ScriptEnded);
  const handles = handlesOf(world);
  const tweens = tweensOf(world);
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

  return () => {
    while (story.steered.length > 0) halt(handles.entity(story.steered.pop() as number));
    if (world.outcome === 'quit') scripts.stop();
    else triggers.onTick();
    // Nobody is to play on in the dark.
    if (curtain.level > 0 && !story.runs.some((run) => run.fades))
      curtain.level = Math.max(0, curtain.level - world.dt / LIFT);
    if (story.runs.length === 0) return;
    if (scripts.current) for (const e of players.entities) halt(e);
    if (story.skipping) camera.cut = true;
    scripts.tidy();
    advance();
    // A skip plays the same ticks in the same order, but only those of scripts and tweens.
    for (let count = 0; canHurry() && count < SKIPPED_AT_ONCE; count++) {
      tweens.advance();
      advance();
    }
  };
}

import { Player } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import { Script, type ScriptRun, Speech, Story } from '../../components/interface/story.js';
import { scriptData } from '../../content/scripts.js';
import { DEVELOPING } from '../../core/developing.js';
import type { Entity } from '../../core/entities/entity.js';
import { own } from '../../core/json.js';
import { handlesOf } from '../../rules/handles.js';
import { perWorld } from '../../world/per-world.js';
import type { World } from '../../world/world.js';
import { castOf } from './cast.js';
import { STORY_CONDITIONS } from './conditions.js';
import { followEdits, isAt, leavesOf, newCursor } from './cursor.js';
import { scriptNamed } from './interpreter.js';
import { type Speaking, speakingOf } from './speaking.js';
import { keyOf } from './steps.js';

/** One world's scripts: the means to start, answer and skip them. All that changes is in `Story` and `Speech`. */
export class Scripts {
  readonly #world: World;
  readonly #story: typeof Story.initial;
  readonly #speech: typeof Speech.initial;
  readonly #speaking: Speaking;

  /** @internal */
  constructor(world: World) {
    this.#world = world;
    this.#story = world.resource(Story);
    this.#speech = world.resource(Speech);
    this.#speaking = speakingOf(world);
  }

  /** The script that has the players' controls, if one does. */
  get current(): Readonly<ScriptRun> | undefined {
    return this.#story.runs.find((run) => !scriptData(this.#world.content, run.name)?.background);
  }

  /** What it takes to go on: a press of `confirm`, one of `Speech.choices`, only time, or nothing since play is free. */
  get waitsFor(): 'confirm' | 'choice' | 'time' | undefined {
    const { state, pages, page, typed, choices } = this.#speech;
    if (state !== 'open') return this.current && 'time';
    const isSaid = pages.length === 0 || (page === pages.length - 1 && typed >= pages[page].letters);
    return isSaid && choices.length > 0 ? 'choice' : 'confirm';
  }

  /** Whether `skip` would do anything now. */
  get canSkip(): boolean {
    const script = this.current && scriptData(this.#world.content, this.current.name);
    return (
      !!script && (script.skippable ?? script.steps.length > 1) && !this.#story.skipping && this.waitsFor !== 'choice'
    );
  }

  /** Whether a script of this name runs or waits for its turn; without a name, whether any does. */
  isRunning(name?: string): boolean {
    return this.#story.runs.some((run) => name === undefined || run.name === name);
  }

  /**
   * Starts a script, with an entity as its `self` and one as its `player`, or lines it up behind the `current` one.
   * It gives false if its `once` or `if` forbids that, or it runs for that entity already.
   */
  start(name: string, self: Entity = 0, player: Entity = 0): boolean {
    const world = this.#world;
    if (DEVELOPING && !own(world.params, 'scripts'))
      throw new Error('Nothing would run a script; give addSystems the system scripts');
    const { of } = handlesOf(world);
    const run = { name, cursor: newCursor(), self: of(self), player: of(player), travels: false, fades: false };
    const marks = this.#marksOf(name, self);
    const isUnderWay = this.#story.runs.some(
      (other) => (other.name === name && other.self === run.self) || other.marks.some((mark) => marks.includes(mark)),
    );
    if (isUnderWay || this.#isSpent(marks) || !castOf(world).holds(run, scriptNamed(world, name).if)) return false;
    this.#story.runs.push({ ...run, marks });
    return true;
  }

  /** Breaks off the scripts of this name, or all. They do not count as having ended. */
  stop(name?: string): void {
    if (name === undefined || this.current?.name === name) this.#story.skipping = false;
    this.#story.runs = this.#story.runs.filter((run) => name !== undefined && run.name !== name);
    this.tidy();
  }

  /** Runs the `current` script at once to its end or its next choice, unseen and unheard. */
  skip(): void {
    const speech = this.#speech;
    if (!this.canSkip) return;
    this.#story.skipping = true;
    if (speech.state === 'open') this.hurrySpeech();
  }

  /** Closes the open speech, with the index of one of its `choices` if it has any. */
  answer(choice = 0): void {
    const { state, choices } = this.#speech;
    if (choices.length > 0 && choices[choice] === undefined)
      throw new Error(`There is no choice ${choice}; give a number from 0 to ${choices.length - 1}`);
    if (state === 'open') this.#speaking.answer(choice);
  }

  /** The nearest object that this player could talk to now; 0 if there is none. */
  talkerNear(player: Entity): Entity {
    const world = this.#world;
    const script = world.store(Script);
    const { x, y } = world.store(Position);
    const { width, height } = world.store(Box);
    if (this.waitsFor || world.outcome !== 'running' || !world.has(player, Player)) return 0;
    let nearest: Entity = 0;
    let least = Number(world.params.scripts?.reach ?? -Infinity);
    for (const e of world.query(Script).entities) {
      if (e === player || script.on[e] !== Script.fields.on.codes.talk) continue;
      const across = Math.abs(x[e] + width[e] / 2 - x[player] - width[player] / 2) - (width[e] + width[player]) / 2;
      const down = Math.abs(y[e] + height[e] / 2 - y[player] - height[player] / 2) - (height[e] + height[player]) / 2;
      if (Math.max(across, down) >= least || !this.#hasTalk(e)) continue;
      nearest = e;
      least = Math.max(across, down);
    }
    return nearest;
  }

  /** Makes running scripts follow edits of the content, and closes a speech whose step is gone. It is safe at any time. */
  tidy(): void {
    const { content } = this.#world;
    const { runs } = this.#story;
    for (let at = runs.length - 1; at >= 0; at--) {
      const script = scriptData(content, runs[at].name);
      if (script) followEdits(content, runs[at].cursor, script.steps);
      else runs.splice(at, 1);
    }
    if (this.#speech.state === 'closed') return;
    const leaves = runs.flatMap(({ cursor }) => leavesOf(cursor));
    if (!leaves.some((leaf) => leaf.ticks > 0 && (isAt(leaf, 'say') || isAt(leaf, 'choose')))) this.#speaking.close();
  }

  /** @internal Passes over the open speech. At a question it ends the skip instead, since that is for the player. */
  hurrySpeech(): void {
    const speech = this.#speech;
    if (speech.choices.length === 0) this.#speaking.answer();
    else {
      this.#story.skipping = false;
      speech.page = Math.max(0, speech.pages.length - 1);
      speech.typed = speech.pages[speech.page]?.letters ?? 0;
    }
  }

  /** Drawing asks this too, so it leaves out the conditions that may draw a random number. */
  #hasTalk(e: Entity): boolean {
    const world = this.#world;
    const name = world.textOf(world.store(Script).name[e]);
    if (!name || this.#isSpent(this.#marksOf(name, e))) return false;
    const settled = Object.entries(scriptData(world.content, name)?.if ?? {}).filter(
      ([key]) => key in STORY_CONDITIONS,
    );
    return castOf(world).holds({ self: 0, player: 0 }, Object.fromEntries(settled));
  }

  #marksOf(name: string, self: Entity): string[] {
    const world = this.#world;
    const script = world.store(Script);
    const isOnceHere = script.once[self] && world.textOf(script.name[self]) === name && world.idOf(self);
    return [...(scriptData(world.content, name)?.once ? [name] : []), ...(isOnceHere ? [keyOf(world, self)] : [])];
  }

  #isSpent(marks: readonly string[]): boolean {
    return marks.some((mark) => this.#story.done.includes(mark));
  }
}

/**
 * The scripts of a world that has the system `scripts`. Fetch it in `setup`.
 *
 * @example
 * scriptsOf(world).start('greeting', world.find('keeper'));
 */
export const scriptsOf: (world: World) => Scripts = /* @__PURE__ */ perWorld((world) => new Scripts(world));

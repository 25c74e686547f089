import type { Input, Move } from '../../core/input.js';
import { RandomStream } from '../../core/random.js';
import { decodeRun, type InputRun } from '../../saves/replay-format.js';
import { type Game, playableScenarios } from '../../world/game.js';
import type { Snapshot } from '../../world/snapshot.js';
import { createWorld, type World, type WorldOptions } from '../../world/world.js';
import { playUntil, replayOf, type Script } from '../script.js';
import { shorten } from '../shorten.js';
import { Archive, type Standing, type Trail } from './archive.js';
import { CELL_SIZE, type PlayerPlace, Survey } from './survey.js';

/** How a search ended. */
export interface SolveResult {
  /** False means that no route was found in the time given, not that there is none. */
  readonly won: boolean;
  readonly scenario: string;
  /** The winning replay, as JSON text. */
  readonly replay: string | undefined;
  /** The player's centre on each tick of the winning replay. */
  readonly route: readonly PlayerPlace[];
  /** A place in each 16 px square that the player got to. */
  readonly reached: readonly PlayerPlace[];
  /** How many ticks the search simulated. */
  readonly simulated: number;
}

/** A state is looked at this often, in ticks, and moves last whole multiples of it. */
const STRIDE = 4;
/** How many strides a move lasts. */
const HOLDS = [1, 1, 2, 2, 3, 4, 6, 9];
/** Of how many random moves an outing takes the best. Bold outings make straight routes; 1 tries anything. */
const BOLDNESS = [1, 1, 3, 6];
const LEARNING_RATE = 0.02;
/** An outing ends after this many strides without new ground. */
const PATIENCE = 14;
const LONGEST_OUTING = 150;
/** After this many ticks without new ground, other entities' places begin to count, as a puzzle needs. */
const STUCK_TICKS = 150_000;
const TIDYING_TICKS = 20_000;

/**
 * Searches the real simulation for input that wins: it returns to a promising state in its archive,
 * plays random moves from there, and keeps the states that are new. It never reads a clock, so a
 * seed always gives the same route.
 */
export class Search {
  readonly scenario: string;
  simulated = 0;
  /** True once a route is found and tidied. */
  isDone = false;

  private readonly options: WorldOptions;
  private readonly world: World;
  private readonly start: Snapshot;
  private readonly random: RandomStream;
  private readonly archive: Archive;
  private readonly survey: Survey;
  private readonly moves: readonly Move[];
  /** The same moves, as the world takes them. */
  private readonly inputs: readonly Input[];
  /** For each move, from -1 to 1: how often it has lately brought progress. */
  private readonly merits: number[];
  private readonly reached = new Map<string, PlayerPlace>();
  private lastAdvance = 0;
  private isStuck = false;
  private route: Script | undefined;
  private readonly work = this.run();

  constructor(
    private readonly game: Game,
    { scenario = playableScenarios(game)[0] ?? '', seed = 1, params }: WorldOptions = {},
  ) {
    this.scenario = scenario;
    this.options = { scenario, seed, params };
    this.world = createWorld(game, this.options);
    this.world.watchers.push({ afterTick: () => this.simulated++ });
    this.start = this.world.snapshot();
    this.random = new RandomStream('solver', seed);
    this.archive = new Archive(this.random);
    this.survey = new Survey(this.world);
    this.moves = this.survey.moves();
    this.inputs = this.moves.map((move) => decodeRun([1, ...move]));
    this.merits = this.moves.map(() => 0);
    this.consider(undefined, this.survey.standing());
  }

  /** The number of distinct states in the archive. */
  get states(): number {
    return this.archive.size;
  }

  /** Does a few milliseconds of work. */
  advance(): void {
    this.isDone = this.work.next().done === true;
  }

  /** What has been found so far. */
  result(): SolveResult {
    const { scenario, simulated } = this;
    const route: PlayerPlace[] = [];
    let replay: string | undefined;
    if (this.route) {
      const world = createWorld(this.game, this.options);
      replay = replayOf(world, this.route);
      if (world.outcome !== 'won') {
        throw new Error('The route that won does not win again from the start: run checkDeterminism on the game');
      }
      this.world.restore(this.start);
      playUntil(this.world, this.route, () => {
        const place = this.survey.place();
        if (place) route.push(place);
        return false;
      });
    }
    return { won: replay !== undefined, scenario, replay, route, reached: [...this.reached.values()], simulated };
  }

  private *run(): Generator<void> {
    while (!this.route) {
      this.explore();
      yield;
    }
    const budget = this.simulated + TIDYING_TICKS;
    const reach = (runs: Script): Script | undefined => {
      const played = playUntil(this.world, runs, (world) => world.outcome !== 'running');
      return this.world.outcome === 'won' ? played : undefined;
    };
    for (this.route of shorten(this.world, this.start, this.route, reach)) {
      if (this.simulated > budget) return;
      yield;
    }
  }

  /** One outing of random moves from a state in the archive. */
  private explore(): void {
    const { world, random, inputs } = this;
    const cell = this.archive.choose();
    cell.tries++;
    world.restore(cell.snapshot);
    let trail = cell.trail;
    let move = trail?.move ?? 0;
    let { progress } = cell;
    const boldness = random.pick(BOLDNESS);
    // Often it pays to go on as before, as in the middle of a jump.
    let hold = trail && random.chance(0.5) ? random.pick(HOLDS) : 0;
    for (let strides = 0, fruitless = 0; strides < LONGEST_OUTING && fruitless < PATIENCE; strides++, hold--) {
      if (hold === 0) [move, hold] = [this.chooseMove(boldness), random.pick(HOLDS)];
      let ticks = 0;
      for (; ticks < STRIDE && world.outcome === 'running'; ticks++) world.step(1, inputs[move]);
      trail = trail?.move === move ? { ...trail, ticks: trail.ticks + ticks } : { before: trail, move, ticks };
      if (world.outcome === 'won') this.route = this.runsOf(trail);
      if (world.outcome !== 'running' || world.scenarioData.menu) {
        // A state that is doomed, as in a fall, should not be tried much.
        if (strides < PATIENCE / 2) cell.tries += 3;
        return;
      }
      const standing = this.survey.standing();
      this.merits[move] += (Math.sign(standing.progress - progress) - this.merits[move]) * LEARNING_RATE;
      progress = standing.progress;
      fruitless = this.consider(trail, standing) ? 0 : fruitless + 1;
    }
  }

  /** The move that has lately done best, of a few drawn at random. */
  private chooseMove(drawn: number): number {
    let best = this.random.int(0, this.moves.length - 1);
    for (let count = 1; count < drawn; count++) {
      const other = this.random.int(0, this.moves.length - 1);
      if (this.merits[other] > this.merits[best]) best = other;
    }
    return best;
  }

  private consider(trail: Trail | undefined, standing: Standing): boolean {
    const { survey } = this;
    const place = survey.place();
    if (place) {
      this.reached.set(
        `${place.scenario} ${Math.floor(place.x / CELL_SIZE)} ${Math.floor(place.y / CELL_SIZE)}`,
        place,
      );
    }
    this.isStuck ||= this.simulated - this.lastAdvance > STUCK_TICKS;
    const isAdvance = this.archive.offer(survey.key(this.isStuck), standing, trail, () => this.world.snapshot());
    if (isAdvance) this.lastAdvance = this.simulated;
    return isAdvance;
  }

  private runsOf(trail: Trail): Script {
    const runs: InputRun[] = [];
    for (let at: Trail | undefined = trail; at; at = at.before) runs.push([at.ticks, ...this.moves[at.move]]);
    return runs.reverse();
  }
}

import { Position } from '../components/bodies/space.js';
import { Entered, Id, Kind, Persistent } from '../components/identity.js';
import type { Content } from '../content/content.js';
import type { ScenarioData } from '../content/scenario.js';
import { DEVELOPING } from '../core/developing.js';
import {
  type AnyComponent,
  type Component,
  checkValues,
  flattenParts,
  type Parts,
  type Store,
} from '../core/entities/component.js';
import { Entities } from '../core/entities/entities.js';
import type { Entity } from '../core/entities/entity.js';
import type { Fields, Values } from '../core/entities/field.js';
import type { Query, QueryTerm } from '../core/entities/query.js';
import type { Input, InputState } from '../core/input/input.js';
import { InputReader } from '../core/input/input-reader.js';
import { InputTracker } from '../core/input/input-tracker.js';
import { Parameters, type ParamSettings, type ParamValue, splitParamName } from '../core/params.js';
import { type Random, RandomStream } from '../core/random.js';
import { type Resource, Resources } from '../core/resource.js';
import { unknown } from '../core/suggest.js';
import type { Clock } from '../core/time/clock.js';
import type { Events, EventType } from '../core/time/event.js';
import { Schedule, type Task } from '../core/time/schedule.js';
import { Frame } from '../render/frame.js';
import { declaredClocks, declaredParams, type Game, scenarioData } from './definition/game.js';
import type { Edit } from './edit.js';
import { Page } from './page.js';
import type { PageService, Served } from './page-service.js';
import { onPresentClock, runDrawings, setUpSystem } from './run-systems.js';
import { inlineParts, ObjectTypes } from './staging/object-types.js';
import { setStage } from './staging/set-stage.js';
import type { Stage } from './staging/stage.js';
import type { TileLayer } from './staging/tile-layer.js';
import { arrive, begin, type GotoOptions, type Travel } from './staging/travel.js';
import { hashOfParts, hashParts } from './state/hash.js';
import { restoreSnapshot, type Snapshot, takeSnapshot } from './state/snapshot.js';
import { sweepTexts } from './state/sweep-texts.js';
import type { Watcher } from './watcher.js';

/** How the current scenario stands. */
export type Outcome = 'running' | 'won' | 'lost' | 'quit';

/** How a world starts. */
export interface WorldOptions {
  /** Any number. Default 1. */
  readonly seed?: number;
  /** Default: the game's `start`. */
  readonly scenario?: string;
  /** These win over the game's, the content's and the scenario's. */
  readonly params?: ParamSettings;
  /** What `saveProfile` wrote. Default: each part of the profile at its starting value. */
  readonly profile?: string;
}

const IDLE: Input = {};
const ENDINGS = ['won', 'lost', 'quit'];

/** One running game: all of its state, and its systems set up on that state. Worlds share nothing. */
export class World {
  /** What it runs. */
  readonly game: Game;
  /** The game's content, with what was tuned since. */
  readonly content: Content;
  /** The length of a tick, in seconds. */
  readonly dt: number;
  /** Decides all its random streams. */
  readonly seed: number;
  /** This tick's input. */
  readonly input: InputState;
  /** Systems keep running after a win or a loss, and entering a scenario makes it `running` again. */
  readonly outcome: Outcome = 'running';
  /**
   * Grows when the state jumps, by a restore, a load, an edit or a new scenario, for a cache to compare.
   * It is not state, so base no rule on it.
   */
  epoch = 0;
  /** While a match is drawn: the player whose screen this is, from 1. Otherwise 0, as in every tick. */
  readonly viewer: number = 0;

  /** @internal */ readonly entities: Entities;
  /** @internal */ readonly schedule: Schedule;
  /** @internal */ readonly drawings: Task<Frame>[] = [];
  /** @internal */ readonly parameters: Parameters;
  /** @internal */ readonly resources = new Resources();
  /** @internal */ readonly streams = new Map<string, RandomStream>();
  /** @internal */ readonly inputs: InputTracker;
  /** @internal The edits that switched systems or changed content so far. */ tuning: readonly Edit[] = [];
  /** @internal Run once a scenario is populated, so that its first frame is right. */
  readonly entryHooks: (() => void)[] = [];
  /** @internal */ readonly exitHooks: ((options: GotoOptions) => void)[] = [];
  /** @internal Each adds to the stage what follows from resources, such as layers made in play. */
  readonly stageFitters: ((stage: Stage) => Stage)[] = [];
  /** @internal */ readonly watchers: Watcher[] = [];
  /** @internal Each scenario is built once, since a restore may switch between them often. */
  readonly stages = new Map<string, Stage>();
  /** @internal In a match: where the `Camera` is for this peer's player. It is not state. */
  ownView: { x: number; y: number; smoothX: number; smoothY: number } | undefined;
  /** @internal */ stage!: Stage;
  /** @internal */ types: ObjectTypes;
  /** @internal */ travel: Travel | undefined;
  /** @internal What a page is to run for this game. */ readonly services = new Set<PageService>();
  readonly #page: Page;
  #isPostponed = false;
  #frame: Frame | undefined;

  /** @internal */
  constructor(game: Game, { seed = 1, scenario, params = {}, profile }: WorldOptions) {
    if (DEVELOPING && !Number.isFinite(seed)) throw new Error(`The seed must be a number, not ${seed}`);
    this.game = game;
    this.content = game.content;
    this.dt = 1 / game.tickRate;
    this.seed = seed;
    this.#page = new Page(game.actions);
    this.entities = new Entities(game.capacity);
    this.inputs = new InputTracker(game.actions);
    this.input = new InputReader(this.inputs);
    const ticking = game.systems.filter(({ kind }) => kind === 'tick');
    this.schedule = new Schedule(this.entities, this.inputs, ticking.length, declaredClocks(game.systems));
    this.types = new ObjectTypes(this.entities, game.content.types);
    this.parameters = new Parameters(declaredParams(game.systems));
    for (const system in params) {
      for (const param in params[system]) this.parameters.override(system, param, params[system][param]);
    }
    const inline = inlineParts(game.content).map((part) => part.component);
    for (const component of [Kind, Id, Persistent, Position, ...game.components, ...inline])
      this.entities.table(component);
    for (const event of [Entered, ...game.events]) this.events(event);
    setStage(this, scenario ?? game.start ?? Object.keys(game.content.scenarios ?? {})[0] ?? '');
    for (const resource of game.resources) this.resource(resource);
    for (const system of game.systems) setUpSystem(this, system);
    const entries = [...this.resources.entries.values()];
    entries.find(({ resource }) => resource.profile)?.resource.profile?.open(this, profile);
    this.resources.hasBegun = true;
    begin(this);
  }

  /** The number of ticks that are complete: inside a system, those of its clock; outside, every step. */
  get tick(): number {
    return (this.schedule.current ?? this.schedule).tick;
  }

  /** @internal The step on which the scenario began. */
  get enteredAt(): number {
    return this.schedule.enteredAt;
  }

  /** The current scenario's name. */
  get scenario(): string {
    return this.stage.name;
  }

  /** The current scenario as the content describes it. */
  get scenarioData(): ScenarioData {
    return this.stage.data;
  }

  /** The number of ticks since the current scenario began, counted as `tick` is. */
  get scenarioTicks(): number {
    return this.schedule.current?.scenarioTicks ?? this.tick - this.enteredAt;
  }

  /** The current scenario's tile layers. Fetch them on each tick: they change with the scenario. */
  get layers(): readonly TileLayer[] {
    return this.stage.layers;
  }

  /** The player's device, bindings and options. They differ from page to page, so only drawing may read them. */
  get page(): Page {
    if (DEVELOPING && this.entities.deferring) {
      throw new Error('Only drawing may read world.page, or a replay would go differently on another page');
    }
    return this.#page;
  }

  /** Every parameter's current value, by system name. */
  get params(): ParamSettings {
    return this.parameters.values;
  }

  /** @internal A new number each time a system runs, for caches to compare; NaN while none does. */
  get turn(): number {
    return this.entities.deferring || this.schedule.drawing ? this.schedule.runs : NaN;
  }

  /** A clock by name: `play`, `ui`, or one that a system is on. It is the same object for the life of the world. */
  clock(name = 'play'): Clock {
    return this.schedule.clock(name);
  }

  /** @internal The clock that the system of this name is on; `play` if there is no such system. */
  clockOf(system: string): Clock {
    return this.clock(this.game.systems.find(({ name }) => name === system)?.clock);
  }

  /** A tile layer by name. A scenario's plain `rows` are named `main`. */
  layer(name = 'main'): TileLayer {
    for (const layer of this.layers) if (layer.name === name) return layer;
    return unknown(
      'layer',
      name,
      this.layers.map((layer) => layer.name),
    );
  }

  /** A component's columns, for loops. They stay valid for the life of the world. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    return this.entities.table(component).store as Record<string, unknown> as Store<F>;
  }

  /** The entities that have all these components. Fetch it once, in `setup`. */
  query(...terms: readonly QueryTerm[]): Query {
    return this.entities.query(terms);
  }

  /** A resource's value, to read and change. It is the same object for the life of the world. */
  resource<T extends object>(resource: Resource<T>): T {
    return this.resources.get(resource);
  }

  /** The events of one type, to read and emit. */
  events<F extends Fields>(type: EventType<F>): Events<F> {
    const { service }: Served = type;
    if (service) this.services.add(service);
    return this.schedule.queue(type) as Events<Fields> as Events<F>;
  }

  /**
   * Whether this very component, resource or event is part of the game. Asking does not make it so, which lets a
   * system work with another that may be absent, and leaves its name free for the game's own.
   */
  uses(type: AnyComponent | Resource | EventType): boolean {
    if ('needs' in type) return this.entities.tables.get(type.name)?.component === type;
    if ('initial' in type) return this.resources.entries.get(type.name)?.resource === type;
    return this.schedule.queuesByName.get(type.name)?.type === type;
  }

  /**
   * Runs a function whenever a scenario begins, once its objects are there and before its first frame. Call it in
   * `setup`. A restore or a load does not begin a scenario.
   */
  onEnter(run: () => void): void {
    this.entryHooks.push(onPresentClock(this, run));
  }

  /** Likewise as a scenario is left for the `destination`, while all is still in it. It is given the `goto`'s options. */
  onLeave(run: (options: GotoOptions) => void): void {
    this.exitHooks.push(run);
  }

  /** A named stream of random numbers, independent of all others. The hash leaves out a `cosmetic` one. */
  random(name: string, options?: { readonly cosmetic?: boolean }): Random {
    return this.stream(name, options?.cosmetic);
  }

  /**
   * The number that a store holds for a text. It holds in this world only, and its size means nothing. Once a world
   * has met over 16,384 texts, it forgets the later ones that no store holds and that name nothing in the content.
   */
  textId(text: string): number {
    return this.entities.names.idOf(text);
  }

  /** The text for a number in a store. */
  textOf(id: number): string {
    return this.entities.names.texts.get(id) as string;
  }

  /** Makes an entity from components, or from an object type's name and components that override it. */
  spawn(first: string | Parts = [], ...more: readonly Parts[]): Entity {
    if (DEVELOPING) this.schedule.forbidDrawing();
    const isType = typeof first === 'string';
    const inherited = isType ? [Kind({ name: first }), ...this.types.partsOf(first, this.stage.legend)] : [];
    const parts = flattenParts(isType ? more : [first, more], inherited);
    const entity = this.entities.spawn();
    for (const part of parts) this.entities.add(entity, part);
    return entity;
  }

  /** Removes an entity. Doing so twice is harmless. */
  despawn(entity: Entity): void {
    if (DEVELOPING) this.schedule.forbidDrawing();
    this.entities.despawn(entity);
  }

  /** Whether the entity is alive. */
  exists(entity: Entity): boolean {
    return this.entities.alive.present[entity] === 1;
  }

  /** The object type that the entity was spawned from; empty if none. */
  typeOf(entity: Entity): string {
    return this.has(entity, Kind) ? this.textOf(this.store(Kind).name[entity]) : '';
  }

  /** The living entity that the current scenario placed with this `id`; 0 if there is none. It looks at each in turn. */
  find(id: string): Entity {
    const { store, present, end } = this.entities.table(Id);
    const wanted = this.textId(id);
    for (let entity = 1; entity < end; entity++) if (present[entity] && store.name[entity] === wanted) return entity;
    return 0;
  }

  /**
   * The `id` of the scenario's object that the entity was placed as, wherever it has gone since; empty if it was
   * spawned in play. An object without an `id` gets one from its type and place, such as `coin@32,48`.
   */
  idOf(entity: Entity): string {
    return this.has(entity, Id) ? this.textOf(this.store(Id).name[entity]) : '';
  }

  /** Whether the entity is alive and has the component. */
  has(entity: Entity, component: AnyComponent): boolean {
    return this.entities.table(component).present[entity] === 1;
  }

  /** A plain copy of the entity's component. Throws if it has none. */
  get<F extends Fields>(entity: Entity, component: Component<F>): Values<F> {
    return this.entities.read(entity, component) as Values<F>;
  }

  /** Changes some fields of the entity's component. Throws if it has none. */
  set<F extends Fields>(entity: Entity, component: Component<F>, values: Partial<Values<F>>): void {
    if (DEVELOPING) this.schedule.forbidDrawing();
    if (DEVELOPING) checkValues(component, values);
    this.entities.tableHeldBy(entity, component).write(entity, values);
  }

  /** Gives the entity components. For one that it has already, only the given fields change. */
  add(entity: Entity, ...parts: readonly Parts[]): void {
    if (DEVELOPING) this.schedule.forbidDrawing();
    if (!this.exists(entity)) throw new Error(`Entity ${entity} does not exist; check with world.exists first`);
    for (const part of flattenParts(parts)) this.entities.add(entity, part);
  }

  /** Takes a component from the entity, if it has it. */
  remove(entity: Entity, component: AnyComponent): void {
    if (DEVELOPING) this.schedule.forbidDrawing();
    this.entities.detach(entity, this.entities.table(component));
  }

  /** Sets a parameter by its full name, such as `gravity.strength`, from the next tick on. */
  setParam(name: string, value: ParamValue): void {
    this.forbidSystems('setParam');
    this.parameters.override(...splitParamName(name), value);
    for (const watcher of this.watchers) watcher.edited?.({ kind: 'param', name, value });
  }

  /** Decides the scenario. The first win or loss stands; quitting overrides both. */
  end(outcome: Exclude<Outcome, 'running'>): void {
    if (DEVELOPING) this.schedule.forbidDrawing();
    if (DEVELOPING && !ENDINGS.includes(outcome)) unknown('outcome', outcome, ENDINGS);
    if (this.outcome === 'running' || outcome === 'quit') Object.assign(this, { outcome });
  }

  /** Changes or restarts the scenario at the end of the tick, keeping persistent entities and resources. */
  goto(scenario: string, { at, fresh, cut }: GotoOptions = {}): void {
    if (DEVELOPING) this.schedule.forbidDrawing();
    scenarioData(this.content, scenario);
    this.travel = { scenario, at, fresh, cut };
  }

  /** The scenario that a `goto` is about to enter, if any. */
  get destination(): string | undefined {
    return this.travel?.scenario;
  }

  /** Makes any `goto` wait past the end of this step, even one that comes later in it. A transition calls it on each. */
  postponeGoto(): void {
    if (DEVELOPING) this.schedule.forbidDrawing();
    this.#isPostponed = true;
  }

  /** Runs some steps, with the same input on each. A step is one tick of every clock that does not stand. */
  step(ticks = 1, input: Input = IDLE): void {
    this.forbidSystems('step');
    if (DEVELOPING && !(Number.isInteger(ticks) && ticks >= 0))
      throw new Error(`Cannot step ${ticks} ticks; give a whole number`);
    for (const watcher of this.watchers) watcher.beforeSteps?.();
    for (let done = 0; done < ticks; done++) {
      this.inputs.advance(input);
      for (const watcher of this.watchers) watcher.beforeTick?.();
      this.#isPostponed = false;
      // Whoever quits from a pause needs `flow`, which is on the play clock, to lead on.
      this.schedule.runStep(this.outcome === 'quit');
      for (const watcher of this.watchers) watcher.afterSystems?.();
      if (this.travel && (this.travel.cut || !this.#isPostponed)) arrive(this);
      if (this.entities.names.isCrowded) sweepTexts(this);
      for (const watcher of this.watchers) watcher.afterTick?.();
    }
    for (const watcher of this.watchers) watcher.afterSteps?.();
  }

  /** Runs the drawing systems, on the given frame or on the world's own, which each call reuses. */
  draw(frame?: Frame): Frame {
    const { palette, sprites, fonts } = this.content;
    frame ??= this.#frame ??= new Frame({ ...this.game.screen, palette, sprites, fonts });
    this.entities.settle();
    frame.reword = this.#page.reword;
    frame.clear(this.scenarioData.background ?? 0);
    runDrawings(this, frame);
    return frame;
  }

  /** Copies the whole state. Parameters are not state. */
  snapshot(): Snapshot {
    this.forbidSystems('snapshot');
    return takeSnapshot(this);
  }

  /** Goes back, or forward, to a snapshot of this or another world of the same game. */
  restore(snapshot: Snapshot): void {
    this.forbidSystems('restore');
    restoreSnapshot(this, snapshot);
    for (const watcher of this.watchers) watcher.restored?.();
  }

  /** 16 hexadecimal digits that stand for the logical state, the same in every engine. */
  hash(): string {
    return hashOfParts(hashParts(this));
  }

  /** @internal A new world with this one's seed, scenario and parameters. */
  twin(): World {
    return new World(this.game, { seed: this.seed, scenario: this.scenario, params: this.parameters.overrides });
  }

  /** @internal */
  stream(name: string, cosmetic = false): RandomStream {
    let stream = this.streams.get(name);
    if (!stream) {
      stream = new RandomStream(name, this.seed, cosmetic, this.schedule.forbidDrawing);
      this.streams.set(name, stream);
    }
    return stream;
  }

  /** @internal */
  forbidSystems(method: string): void {
    if (DEVELOPING && !Number.isNaN(this.turn)) throw new Error(`A system must not call ${method}`);
  }
}

/** Starts a game. It needs no browser: step it, read it, draw it. */
export function createWorld(game: Game, options: WorldOptions = {}): World {
  return new World(game, options);
}

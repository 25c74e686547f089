import { Intent } from '../../components/bodies/motion.js';
import { Position } from '../../components/bodies/space.js';
import { Id } from '../../components/identity.js';
import { Flags, type ScriptCursor, type ScriptRun, Story } from '../../components/interface/story.js';
import { Camera } from '../../components/looks/camera.js';
import { Inventory, Score } from '../../components/play/items.js';
import { Music, Sound } from '../../components/sound/sound.js';
import type { Verb } from '../../content/scripts.js';
import type { StepData } from '../../content/story.js';
import type { TweenData } from '../../content/tween.js';
import type { Entity } from '../../core/entities/entity.js';
import { own } from '../../core/json.js';
import { unknown } from '../../core/suggest.js';
import { centresOf } from '../../rules/centres.js';
import { itemCount, spendItem } from '../../rules/items.js';
import { tweensOf } from '../../rules/tweening.js';
import { panBack, panTo } from '../../scene/panning.js';
import { SaveRequest } from '../../widgets/page/slots.js';
import type { World } from '../../world/world.js';
import { steering } from '../steering.js';
import { castOf } from './cast.js';
import { stepsOf } from './vocabulary.js';
import { walker } from './walking.js';

/** The steps that act on the world. The others lead to further steps, or speak. */
export type Deed = Exclude<Verb, 'say' | 'choose' | 'if' | 'together' | 'label' | 'jump' | 'run' | 'stop'>;

/** Each runs a step for a tick, and gives `'again'` if it needs another. */
export type Deeds = {
  readonly [V in Deed]: (step: StepData & Required<Pick<StepData, V>>, run: ScriptRun, cursor: ScriptCursor) => unknown;
};

export const WAYS: Readonly<Record<string, readonly [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** What the story's lists call a placed object. */
export const keyOf = (world: World, entity: Entity): string => `${world.scenario}/${world.idOf(entity)}`;

const until = (isDone: boolean): 'again' | undefined => (isDone ? undefined : 'again');

export function deedsOf(world: World): Deeds {
  const { actor, place, holds } = castOf(world);
  const story = world.resource(Story);
  const flags = world.resource(Flags);
  const inventory = world.resource(Inventory);
  const camera = world.resource(Camera);
  const [sounds, tunes, saves] = [world.events(Sound), world.events(Music), world.events(SaveRequest)];
  const tweens = tweensOf(world);
  const centre = centresOf(world);
  const { head } = steering(world);
  const walkOn = walker(world);
  const declared = stepsOf(world.game) ?? {};
  const ownSteps = Object.fromEntries(Object.entries(declared).map(([name, step]) => [name, step.setup(world)]));
  world.resource(Score);
  const lasting = (seconds: number, { ticks }: ScriptCursor): unknown => until(ticks >= Math.round(seconds / world.dt));

  function playing(entity: Entity, tween: string | TweenData, { ticks, memory }: ScriptCursor): unknown {
    if (ticks === 0) {
      const length = tweens.start(entity, tween);
      memory.push(length < Infinity ? length : 0);
    }
    return until(ticks >= memory[0]);
  }

  return {
    wait: ({ wait }, _, cursor) => lasting(wait, cursor),
    until: (step, run, { ticks }) => until(holds(run, step.until, step.who, ticks)),
    walk({ walk, who, pace = 1 }, run, cursor) {
      const entity = actor(run, who);
      const goal = typeof walk === 'string' ? actor(run, walk) : walk;
      return until(!entity || (!goal && cursor.ticks === 0) || walkOn(entity, goal, pace, cursor));
    },
    face({ face, who }, run) {
      const e = actor(run, who);
      const way = own(WAYS, String(face));
      const point = way ? undefined : place(run, face);
      if (!world.has(e, Intent)) return;
      if (way) head(e, way[0], way[1], 0);
      else if (point) head(e, point.x - centre.x(e), point.y - centre.y(e), 0);
    },
    tween({ tween, who }, run, cursor) {
      const entity = actor(run, who);
      // With no player there is still the camera, and other resources.
      return (entity || !who) && playing(entity, tween, cursor);
    },
    change({ change, who }, run) {
      if (actor(run, who)) world.add(actor(run, who), world.types.namedParts(change));
    },
    camera({ camera: spot, seconds = 1 }, run, cursor) {
      const point = cursor.ticks === 0 && place(run, spot);
      if (cursor.ticks === 0 && spot === 'player') panBack(world, seconds);
      else if (point) panTo(world, point.x, point.y, seconds);
      return lasting(seconds, cursor);
    },
    zoom({ zoom }) {
      camera.zoom = zoom;
    },
    shake({ shake }) {
      if (!story.skipping) camera.shake = shake;
    },
    fade({ fade, seconds }, run, cursor) {
      run.fades = true;
      return playing(0, { name: 'curtain', to: { curtain: { level: +(fade === 'out') } }, seconds }, cursor);
    },
    sound: ({ sound }) => story.skipping || sounds.emit({ name: sound }),
    music: ({ music, seconds }) => tunes.emit({ name: music, fade: seconds }),
    give({ give, count = 1 }) {
      inventory.items[give] = itemCount(world, give) + count;
    },
    take({ take, count = 1 }) {
      for (let left = Math.min(count, itemCount(world, take)); left > 0; left--) spendItem(world, take);
    },
    set: ({ set }) => Object.assign(flags.values, set),
    add({ add }) {
      for (const name in add) flags.values[name] = Number(own(flags.values, name) ?? 0) + add[name];
    },
    spawn({ spawn, at, id }, run) {
      const point = place(run, at ?? (actor(run, 'self') ? 'self' : 'player'));
      if (!point) return;
      const entity = world.spawn(spawn, id ? Id({ name: id }) : []);
      // A point is a top left corner, as in a scenario.
      if (typeof at === 'object') world.add(entity, Position(point));
      else centre.place(entity, point.x, point.y);
    },
    remove({ remove, forGood }, run) {
      const entity = actor(run, remove);
      if (forGood && world.idOf(entity)) story.gone.push(keyOf(world, entity));
      world.despawn(entity);
    },
    goto({ goto, at }, run) {
      world.goto(goto, { at: at as string | undefined });
      run.travels = true;
      // The new scenario ends this step, as it does every step that is under way.
      return 'again';
    },
    end: ({ end }) => world.end(end),
    save: ({ save }) => saves.emit({ slot: save }),
    do(step, run, { ticks }) {
      const act = own(ownSteps, step.do) ?? unknown('step', step.do, Object.keys(ownSteps));
      const entity = actor(run, step.who);
      return (entity || !step.who) && act(entity, { ...declared[step.do].args, ...step.with }, ticks);
    },
  };
}

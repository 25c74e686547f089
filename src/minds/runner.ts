import { Intent, Player } from '../components/bodies/motion.js';
import { Position } from '../components/bodies/space.js';
import { Sprite } from '../components/looks/sprite.js';
import { Energy } from '../components/play/combat.js';
import { Mind } from '../components/play/mind.js';
import { Sound } from '../components/sound/sound.js';
import type { Entity } from '../core/entities/entity.js';
import { hypot } from '../core/math.js';
import { centresOf } from '../rules/centres.js';
import { statusesOf } from '../rules/statuses.js';
import { teamsOf } from '../rules/teams.js';
import type { World } from '../world/world.js';
import { compiler, type Program, type State, type Transition } from './compile.js';
import { lentBy, type Vocabulary } from './vocabulary.js';

/** Gives the function that runs every mind in a world for one tick. */
export function runMinds(world: World, vocabulary: Vocabulary): () => void {
  const mind = world.store(Mind);
  const intent = world.store(Intent);
  const position = world.store(Position);
  const sprite = world.store(Sprite);
  const thinkers = world.query(Mind);
  const players = world.query(Player);
  const living = world.query(Energy);
  const teamOf = teamsOf(world);
  const sounds = world.events(Sound);
  const random = world.random('automaton');
  const statuses = statusesOf(world);
  const centre = centresOf(world);
  const compile = compiler(world, lentBy(world.game, vocabulary));
  const none = world.textId('');
  let source = world.content.automata;
  let programs: Program[] = [];

  /** By team, for this tick only, so that a crowd that seeks one base does not each search the crowd. */
  const rosters = new Map<number, readonly Entity[]>();

  function candidates(team: number): readonly Entity[] {
    if (team === none) return players.entities;
    const roster = rosters.get(team) ?? living.entities.filter((other) => teamOf(other) === team);
    rosters.set(team, roster);
    return roster;
  }

  function nearestTarget(e: Entity): Entity {
    let nearest: Entity = 0;
    let least = Infinity;
    for (const other of candidates(mind.targetTeam[e])) {
      const distance = hypot(centre.x(other) - centre.x(e), centre.y(other) - centre.y(e));
      if (other === e || distance >= least) continue;
      nearest = other;
      least = distance;
    }
    return nearest;
  }

  function firstOpen(transitions: readonly Transition[], e: Entity): Transition | undefined {
    for (const transition of transitions) {
      let holds = transition.total > 0;
      for (const test of transition.tests) holds &&= test(e);
      if (holds) return transition;
    }
    return undefined;
  }

  function choose({ targets, weights, total }: Transition): number {
    let index = targets.length - 1;
    let rest = index && random.next() * total;
    while (index > 0 && rest >= weights[index]) rest -= weights[index--];
    return targets[index];
  }

  function enter(e: Entity, program: Program, id: number): State {
    const state = program.states.get(id) as State;
    const { animation, sound } = state.data;
    mind.state[e] = id;
    mind.ticks[e] = mind.goalX[e] = mind.goalY[e] = mind.skids[e] = 0;
    if (world.has(e, Sprite)) sprite.pose[e] = world.textId(animation ?? '');
    if (sound) sounds.emit({ name: sound });
    return state;
  }

  function think(e: Entity, program: Program): void {
    mind.target[e] = nearestTarget(e);
    if (mind.state[e] === none) {
      mind.homeX[e] = position.x[e];
      mind.homeY[e] = position.y[e];
    }
    // A state may be gone since a save or an edit.
    let state = program.states.get(mind.state[e]);
    if (state) {
      // An `always` that leads here keeps those after it from firing, and does not begin the state again.
      let open = firstOpen(program.always, e);
      if (!open || open.targets.includes(mind.state[e])) open = firstOpen(state.next, e);
      if (open) state = enter(e, program, choose(open));
    } else state = enter(e, program, program.start);
    state.act(e);
    mind.ticks[e]++;
  }

  return () => {
    if (source !== world.content.automata) {
      source = world.content.automata;
      programs = [];
    }
    if (rosters.size > 0) rosters.clear();
    for (let i = 0, { entities } = thinkers; i < entities.length; i++) {
      const e = entities[i];
      const id = mind.automaton[e];
      if (id === none || !world.exists(e)) continue;
      programs[id] ??= compile(world.textOf(id));
      intent.x[e] = intent.y[e] = intent.fire[e] = 0;
      if (!statuses.of(e).frozen) think(e, programs[id]);
    }
  };
}

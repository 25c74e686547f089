import { type EntitiesSnapshot, restoreEntities, snapshotEntities } from '../../core/entities/entities-snapshot.js';
import type { Fields, Values } from '../../core/entities/field.js';
import type { FullInput } from '../../core/input/input.js';
import type { ResourceEntry } from '../../core/resource.js';
import type { ClockState } from '../../core/time/clock.js';
import type { EventType } from '../../core/time/event.js';
import { fitStage, setStage } from '../staging/set-stage.js';
import type { TileChanges } from '../staging/tile-layer.js';
import type { Travel } from '../staging/travel.js';
import type { Outcome, World } from '../world.js';

interface EventsCopy {
  readonly type: EventType;
  readonly list: readonly Values<Fields>[];
  readonly turns: readonly number[];
  readonly senders: readonly string[];
}

/** A world's whole state at one moment. It lives in this process only, and suits any world of the same game. */
export interface Snapshot {
  /** The world's `tick` when it was taken. */
  readonly tick: number;
  /** @internal */
  readonly state: {
    readonly seed: number;
    readonly scenario: string;
    readonly enteredAt: number;
    readonly outcome: Outcome;
    readonly travel: Travel | undefined;
    readonly entities: EntitiesSnapshot;
    readonly resources: readonly ResourceEntry[];
    readonly events: readonly EventsCopy[];
    readonly clocks: readonly (readonly [name: string, state: ClockState])[];
    readonly tiles: readonly TileChanges[];
    readonly input: readonly [now: FullInput, before: FullInput];
    readonly streams: readonly (readonly [name: string, draws: number, cosmetic: boolean])[];
  };
}

export function takeSnapshot(world: World): Snapshot {
  const { tick, seed, scenario, enteredAt, outcome, travel, inputs } = world;
  const state: Snapshot['state'] = {
    seed,
    scenario,
    enteredAt,
    outcome,
    travel,
    entities: snapshotEntities(world.entities),
    resources: world.resources.snapshot(),
    events: world.schedule.queues
      .filter(({ live }) => live.length > 0)
      .map(({ type, live, turns, senders }) => ({
        type,
        list: live.map((message) => ({ ...message })),
        turns: turns.slice(0, live.length),
        senders: live.map((_, index) => senders[index].name),
      })),
    clocks: world.schedule.clocks.map(({ name, state }) => [name, { ...state }]),
    tiles: world.layers.map((layer) => layer.changes),
    input: [inputs.now, inputs.before],
    streams: [...world.streams.values()].map(({ name, draws, cosmetic }) => [name, draws, cosmetic]),
  };
  return { tick, state };
}

/** @internal */
export function restoreSnapshot(world: World, { tick, state }: Snapshot): void {
  const { schedule } = world;
  restoreEntities(world.entities, state.entities);
  if (state.scenario !== world.scenario) setStage(world, state.scenario);
  world.resources.restore(state.resources);
  fitStage(world);
  world.layers.forEach((layer, index) => {
    layer.restore(state.tiles[index]);
  });
  for (const queue of schedule.queues) if (queue.live.length > 0) queue.clear();
  for (const { type, list, turns, senders } of state.events) {
    const queue = schedule.queue(type);
    for (let at = 0; at < list.length; at++) queue.add({ ...list[at] }, turns[at], schedule.clock(senders[at]));
  }
  for (const [name, clock] of state.clocks) Object.assign(schedule.clock(name).state, clock);
  for (const stream of world.streams.values()) {
    stream.draws = 0;
    if (state.seed !== world.seed) stream.reseed(state.seed);
  }
  Object.assign(world, { seed: state.seed, outcome: state.outcome });
  for (const [name, draws, cosmetic] of state.streams) world.stream(name, cosmetic).draws = draws;
  [world.inputs.now, world.inputs.before] = state.input;
  schedule.tick = tick;
  schedule.enteredAt = state.enteredAt;
  schedule.restored();
  world.travel = state.travel;
  world.epoch++;
}

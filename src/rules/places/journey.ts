import { Player } from '../../components/bodies/motion.js';
import { Position } from '../../components/bodies/space.js';
import { Persistent } from '../../components/identity.js';
import { Remembered, Returns, RoomMemories } from '../../components/play/rooms.js';
import type { Entity } from '../../core/entities/entity.js';
import { defineResource } from '../../core/resource.js';
import { scenarioData } from '../../world/definition/game.js';
import { perWorld } from '../../world/per-world.js';
import type { GotoOptions } from '../../world/staging/travel.js';
import type { World } from '../../world/world.js';
import { restartScenario, retriers } from '../restart.js';
import { recall, remember } from './memory.js';
import { type Packed, pack, travellersIn } from './travellers.js';

/** Whether the pending `goto` is a restart, and the travellers as they were when a player last died. */
const Retry = defineResource('foxglow/retry', { isDue: false, fallen: [] as Packed[] }, { cosmetic: true });

/** Where a restart leads, and with whom. */
export interface WayBack {
  /** Goes there, or gives false to leave that to `restartScenario`. Nothing if there is no way back from here. */
  start(): boolean | undefined;
  /** Runs as the scenario is left. It is given the travellers as they last were, and spawns those who arrive. */
  bring(latest: readonly Packed[]): Entity[];
}

/** What `rooms` and `checkpoints` share: it takes the travellers along, and has scenarios remember and recall. */
export class Journey {
  wayBack: WayBack | undefined;
  /** Whether a scenario remembers, and is entered and left with all the travellers. */
  isRoom: (scenario: string) => boolean = () => false;
  /** Whether the others remember too, until a level ends. */
  remembersAll = false;
  /** Moves the travellers to where they are to arrive, if that is known already, and tells whether it did. */
  crosses: (travellers: readonly Entity[]) => boolean = () => false;
  /** Those under way. It lasts only from leaving to entering, which no snapshot can come between. */
  #arrivals: { entity: Entity; isPersistent: boolean; place?: { x: number; y: number } }[] = [];
  #enteredIn = -1;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    const retry = world.resource(Retry);
    world.resource(RoomMemories);
    for (const component of [Player, Returns, Remembered]) world.query(component);
    retriers.set(world, {
      restart: () => {
        const isStarted = this.wayBack?.start();
        retry.isDue = isStarted !== undefined;
        return isStarted === true;
      },
      dying: () => {
        retry.fallen = pack(world, travellersIn(world));
      },
    });
    // Other systems' hooks come between these, and so find everything in its place, on leaving as on entering.
    const leave = ({ fresh }: GotoOptions): unknown => fresh || this.#leave();
    world.exitHooks.unshift(({ fresh }) => fresh || this.#turnBack());
    world.entryHooks.unshift(() => {
      if (!world.exitHooks.includes(leave)) world.exitHooks.push(leave);
      this.#enter();
    });
  }

  /** One who died on the doorstep would leave the next room without a player. */
  #turnBack(): void {
    const world = this.#world;
    const { isDue, fallen } = world.resource(Retry);
    const hasDied = !world.query(Player).first && (world.outcome === 'lost' || fallen.length > 0);
    const to = world.destination as string;
    if (hasDied && !isDue && (to === world.scenario || this.isRoom(to))) restartScenario(world);
  }

  #leave(): void {
    const world = this.#world;
    const retry = world.resource(Retry);
    const to = world.destination as string;
    const isToMenu = scenarioData(world.content, to).menu;
    const travellers = travellersIn(world);
    if (retry.isDue && this.wayBack && !isToMenu) {
      const arriving = this.wayBack.bring(world.query(Player).first ? pack(world, travellers) : retry.fallen);
      for (const e of travellers) world.despawn(e);
      for (const memory of Object.values(world.resource(RoomMemories).of)) memory.away = [];
      this.#take(arriving, true);
      return;
    }
    const endsLevel = world.outcome !== 'running' || world.scenarioData.menu || isToMenu;
    if (this.isRoom(world.scenario) || this.remembersAll) remember(world, travellers);
    const memories = world.resource(RoomMemories).of;
    if (endsLevel) for (const name of Object.keys(memories)) if (!this.isRoom(name)) delete memories[name];
    const takesAll = !endsLevel && (this.isRoom(world.scenario) || this.isRoom(to));
    this.#take(takesAll ? travellers : travellers.filter((e) => world.has(e, Persistent)), this.crosses(travellers));
  }

  #take(travellers: readonly Entity[], keepsPlaces: boolean): void {
    const world = this.#world;
    this.#arrivals = travellers.map((entity) => ({
      entity,
      isPersistent: world.has(entity, Persistent),
      place: keepsPlaces && world.has(entity, Position) ? world.get(entity, Position) : undefined,
    }));
    for (const entity of travellers) world.add(entity, Persistent());
  }

  #enter(): void {
    const world = this.#world;
    // The editor runs the hooks again, once it has moved the player.
    if (this.#enteredIn === world.epoch) return;
    this.#enteredIn = world.epoch;
    const arrivals = this.#arrivals.splice(0);
    for (const { entity, isPersistent, place } of arrivals) {
      if (!isPersistent) world.remove(entity, Persistent);
      if (place) world.set(entity, Position, place);
    }
    const travellers = arrivals.map(({ entity }) => entity);
    recall(world, travellers);
  }
}

export const journeyOf = /* @__PURE__ */ perWorld((world) => new Journey(world));

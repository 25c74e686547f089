import { Block, Body } from '../../components/bodies/body.js';
import { Path, Player } from '../../components/bodies/motion.js';
import { Box, Velocity } from '../../components/bodies/space.js';
import { Id } from '../../components/identity.js';
import { Script } from '../../components/interface/story.js';
import { Energy, Harm, Stompable } from '../../components/play/combat.js';
import { Forfeited, Inventory, Lock, Pickup } from '../../components/play/items.js';
import { Mind } from '../../components/play/mind.js';
import { Goal, Link } from '../../components/play/progress.js';
import { Crate, Gate, Switch } from '../../components/play/props.js';
import { RoomMemories, Rooms } from '../../components/play/rooms.js';
import type { Rect } from '../../content/scenario.js';
import type { AnyComponent } from '../../core/entities/component.js';
import { own } from '../../core/json.js';
import { placedWith } from '../../rules/places/memory.js';
import { playableScenarios } from '../../world/definition/game.js';
import { areaOf, enclosing, type Room, roomsIn } from '../../world/staging/room-layout.js';
import { buildStage, hasParallax } from '../../world/staging/stage.js';
import type { TileLayer } from '../../world/staging/tile-layer.js';
import type { World } from '../../world/world.js';
import { standardResource } from '../standard.js';
import { memo } from './memo.js';

/** What an object is to a search: the first of these components that it has. What harms is no spring. */
const ROLES = {
  goal: Goal,
  link: Link,
  lock: Lock,
  pickup: Pickup,
  switch: Switch,
  script: Script,
  block: Block,
  spring: Stompable,
};

/** An object as a scenario places it. */
export interface Placed extends Rect {
  /** `scenario/id`, as `Forfeited` has it. */
  readonly key: string;
  readonly scenario: string;
  readonly type: string;
  readonly role: keyof typeof ROLES | undefined;
  /** What it adds to the terrain, if it stays where it is for good. */
  readonly fixture: 'wall' | 'ledge' | 'hazard' | undefined;
  /** What it gives or asks for, and where it leads. */
  readonly item: string;
  readonly status: string;
  readonly to: string;
  readonly score: number;
  /** 0 if it cannot be hurt. */
  readonly energy: number;
}

/** A scenario's objects, but for the players, by id; and the area that holds them and its tiles. */
export interface Listing {
  readonly objects: ReadonlyMap<string, Placed>;
  readonly area: Rect;
  readonly hasPlayer: boolean;
  /** Its place in a world of rooms, or else 0, 0. */
  readonly origin: { readonly x: number; readonly y: number };
  /** Those that collide. */
  readonly layers: readonly TileLayer[];
  /** The side of the squares within which places count as the same, in pixels. */
  readonly side: number;
}

/** The side of a listing's squares, in pixels, unless its tiles are smaller. */
export const SQUARE = 16;

/** With more of a kind than these, telling apart which are gone would make too many states. */
const MOST_KEYS = 8;
const MOST_OTHERS = 3;
/** In deeds, of which a coin is one. */
const BOSS_WORTH = 150;
/** The least energy of a boss. */
const LEAST_BOSS = 5;

/** What the content says of the scenarios that a search may get to, before any is played. */
export class Catalogue {
  /** The first scenario and those that links and rooms join to it, and the objects of them all. */
  readonly scenarios: readonly string[];
  readonly joined: readonly Placed[];
  readonly #world: World;
  readonly #without: readonly string[];
  readonly #rooms: readonly Room[];
  readonly #listings = new Map<string, Listing>();
  /** The joined objects, by their keys, and by their places as `Inventory.gone` has them. */
  readonly #byName = new Map<string, Placed>();
  readonly #landmarks = new Map<Placed, boolean>();
  readonly #bosses = new Map<number, boolean>();
  readonly #enough = new Map<string, number>();
  readonly #toughest: number;
  /** Each number that a script or an automaton compares with, after the name of what it counts. */
  readonly #comparisons: readonly RegExpMatchArray[];

  constructor(world: World, without: readonly string[]) {
    this.#world = world;
    this.#without = without;
    const { scripts, automata, scenarios } = world.content;
    this.#rooms = world.uses(Rooms) ? roomsIn(world.content) : [];
    // A title leads to the first level by way of its menu.
    const names = new Set([world.scenario, ...playableScenarios(world.game).slice(0, world.scenarioData.menu ? 1 : 0)]);
    for (const name of names) {
      for (const room of this.roomsWith(name)) names.add(room);
      for (const { to } of this.of(name).objects.values()) if (own(scenarios, to)) names.add(to);
    }
    this.scenarios = [...names];
    this.joined = this.scenarios.flatMap((name) => [...this.of(name).objects.values()]);
    for (const object of this.joined) {
      this.#byName.set(object.key, object).set(`${object.scenario}/${object.type}/${object.x},${object.y}`, object);
    }
    this.#toughest = this.joined.reduce((most, { energy }) => Math.max(most, energy), LEAST_BOSS);
    this.#comparisons = [...JSON.stringify([scripts, automata]).matchAll(/[",]([^",<>=!]+)[<>=!]=? *(\d+)/g)];
  }

  of(scenario: string): Listing {
    return memo(this.#listings, scenario, () => this.#list(scenario));
  }

  /** The rooms of a scenario's world, or else that scenario alone. */
  roomsWith(scenario: string): string[] {
    const here = this.#rooms.find(({ name }) => name === scenario);
    return here ? this.#rooms.filter(({ world }) => world === here.world).map(({ name }) => name) : [scenario];
  }

  /** The placed objects that the world is now without: in its scenario, and as other scenarios remember. */
  gone(): Set<Placed> {
    const world = this.#world;
    const names = [...standardResource(world, Inventory).gone, ...standardResource(world, Forfeited).objects];
    for (const [scenario, memory] of Object.entries(standardResource(world, RoomMemories).of)) {
      if (scenario !== world.scenario) for (const id of memory.gone) names.push(`${scenario}/${id}`);
    }
    const gone = new Set(names.flatMap((name) => this.#byName.get(name) ?? []));
    const present = new Set(world.query(Id).entities.map((e) => world.idOf(e)));
    for (const [id, object] of this.of(world.scenario).objects) if (!present.has(id)) gone.add(object);
    return gone;
  }

  /** How many of an item, or how high a flag, the game has a use for. */
  enough(name: string): number {
    return memo(this.#enough, name, () => {
      const limits = this.#comparisons.filter((match) => match[1].trim() === name).map((match) => Number(match[2]) + 1);
      return Math.max(1, this.#count('lock', name), ...limits);
    });
  }

  /** The deeds in destroying something of this much energy. Tough foes count most, since they are likely to bar the way. */
  worthOf(energy: number): number {
    const share = this.isBoss(energy) ? 1 : Math.min(1, energy / this.#toughest);
    return energy && 2 + BOSS_WORTH * share * share * share;
  }

  /** Whether a foe of this much energy is among the toughest, and all but alone in that. */
  isBoss(energy: number): boolean {
    return memo(this.#bosses, energy, () => {
      const placed = this.joined.filter((other) => other.energy === energy).length;
      return placed <= 2 && energy >= Math.max(LEAST_BOSS, this.#toughest / (placed > 0 ? 3 : 1));
    });
  }

  /** Whether a state without this object is another situation than one with it. */
  isLandmark(object: Placed): boolean {
    return memo(this.#landmarks, object, () => this.isBoss(object.energy) || this.#weigh(object));
  }

  /** Whether a scenario is won by taking all its pickups. */
  isForCollecting(scenario: string): boolean {
    return ![...this.of(scenario).objects.values()].some(({ role }) => role === 'goal' || role === 'link');
  }

  #weigh({ scenario, role, item, energy }: Placed): boolean {
    const isRare = (): boolean => {
      const isAlike = (other: Placed): boolean => other.role === role && other.energy > 0 === energy > 0;
      return [...this.of(scenario).objects.values()].filter(isAlike).length <= MOST_OTHERS;
    };
    if (role === 'block') return energy === 0 || isRare();
    if (role === 'spring') return isRare();
    if (role !== 'pickup') return role === 'lock';
    if (this.#count('lock', item) > 0) return this.#count('pickup', item) <= MOST_KEYS;
    return !this.#world.uses(Rooms) && this.isForCollecting(scenario) && isRare();
  }

  #count(role: Placed['role'], item: string): number {
    return this.joined.filter((object) => object.role === role && object.item === item).length;
  }

  #list(scenario: string): Listing {
    const world = this.#world;
    const stage = buildStage(world.content, scenario);
    const objects = new Map<string, Placed>();
    for (const [object, id] of stage.ids) {
      const read = (component: AnyComponent, key: string): unknown => {
        const values = placedWith(world, stage, object, component);
        return values && (values[key] ?? component.fields[key]?.default ?? true);
      };
      const { type, x, y } = object;
      if (read(Player, 'number') || this.#without.includes(type)) continue;
      const first = (Object.keys(ROLES) as (keyof typeof ROLES)[]).find((name) => read(ROLES[name], ''));
      const role = first === 'spring' && read(Harm, '') ? undefined : first;
      const stays = ![Body, Crate, Energy, Gate, Lock, Mind, Path, Velocity].some((component) => read(component, ''));
      const barrier = read(Block, 'oneWay') ? 'ledge' : 'wall';
      // A way to anywhere else must go round a link or a goal, as round spikes.
      const danger = read(Harm, '') || role === 'link' || role === 'goal' ? 'hazard' : undefined;
      objects.set(id, {
        fixture: stays ? (role === 'block' ? barrier : danger) : undefined,
        width: Number(read(Box, 'width') ?? Box.fields.width.default),
        height: Number(read(Box, 'height') ?? Box.fields.height.default),
        ...{ key: `${scenario}/${id}`, scenario, type, x, y, role },
        item: String(read(Lock, 'item') ?? read(Pickup, 'item') ?? ''),
        status: String(read(Pickup, 'status') ?? ''),
        to: String(read(Link, 'to') ?? ''),
        score: Number(read(Pickup, 'score') ?? 0),
        energy: Number(read(Energy, 'value') ?? 0),
      });
    }
    const spread = (area: Rect, { x, y }: { x: number; y: number }): Rect =>
      enclosing([area, { x, y, width: 0, height: 0 }]);
    const hasPlayer = stage.objects.some((object) => placedWith(world, stage, object, Player));
    const cell = stage.data.cell ?? world.content.cell;
    return {
      objects,
      hasPlayer,
      area: stage.objects.reduce(spread, areaOf(world.content, stage.data)),
      origin: stage.data.room ?? { x: 0, y: 0 },
      layers: stage.layers.filter(({ data }) => !hasParallax(data)),
      side: typeof cell === 'number' ? Math.max(SQUARE / 2, Math.min(cell, SQUARE)) : SQUARE,
    };
  }
}

import { Block } from '../../../components/bodies/body.js';
import { Path, Player } from '../../../components/bodies/motion.js';
import { Position } from '../../../components/bodies/space.js';
import { Id } from '../../../components/identity.js';
import { Flags, type ScriptCursor, Story } from '../../../components/interface/story.js';
import { Energy } from '../../../components/play/combat.js';
import { Inventory, Pickup, Score } from '../../../components/play/items.js';
import { Crate, Gate, Switch } from '../../../components/play/props.js';
import { LastCheckpoint, RoomMemories } from '../../../components/play/rooms.js';
import { without } from '../../../core/entities/query.js';
import { Hasher } from '../../../core/hasher.js';
import { hypot } from '../../../core/math.js';
import type { TileChanges } from '../../../world/staging/tile-layer.js';
import type { World } from '../../../world/world.js';
import { standard, standardResource } from '../../standard.js';
import type { Catalogue } from '../catalogue.js';
import { memo } from '../memo.js';
import { digest } from './digest.js';

/** What has been done in a state, wherever the player is. */
export interface Situation {
  /** The same for states that agree in all that opens or shuts ways: items, locks, switches, flags, tiles. */
  key: number;
  /** The same for those of these things that are achievements, and how many they are. */
  feats: number;
  rank: number;
  /** How many locks are open. */
  locks: number;
  /** How much has been done that is too various to tell states apart by: blows dealt, coins taken. */
  deeds: number;
  /** Those of the deeds that are blows to a boss who still stands. */
  wounds: number;
}

/** Up to this many of an item are told apart. Of more, it counts only whether they are enough. */
const MOST_COUNTED = 6;
/** Crates stand in the same place within squares of this side, in pixels. */
const CRATE_STEP = 16;

/** A digest of the step that a script is at. */
export function stepOf(name: string, { index, branch, inner }: ScriptCursor): number {
  return inner.reduce((sum, cursor) => sum + stepOf(name, cursor) * 3, digest(name, index, branch)) % 2 ** 44;
}

/** The ticks for which a script has been at its step. */
export const timeAt = ({ ticks, inner }: ScriptCursor): number =>
  inner.length > 0 ? Math.max(...inner.map(timeAt)) : ticks;

/** Gives a function that reads a world's situation. */
export function situationReader(world: World, catalogue: Catalogue): () => Situation {
  const readAbsences = absenceReader(world, catalogue);
  const readers = [itemReader, storyReader, propReader, woundReader, ownStateReader].map((make) =>
    make(world, catalogue),
  );
  return () => {
    const situation = { ...readAbsences() };
    for (const read of readers) read(situation);
    return situation;
  };
}

type Reader = (situation: Situation) => void;

/** Reads which placed objects are gone, and what other scenarios remember. That changes seldom, so it is cached. */
function absenceReader(world: World, catalogue: Catalogue): () => Situation {
  const memories = standardResource(world, RoomMemories);
  const placed = world.query(Id);

  function read(): Situation {
    const situation = { key: 0, feats: 0, rank: 0, locks: 0, deeds: 0, wounds: 0 };
    for (const [scenario, { kept, tiles }] of Object.entries(memories.of)) {
      if (scenario === world.scenario) continue;
      for (const id in kept) if (kept[id][Switch.name]?.on) note(situation, digest(`${scenario}/${id}`, 1), 1);
      if (Object.keys(tiles).length > 0) note(situation, digest(scenario, new Hasher().add(tiles).low));
    }
    for (const object of catalogue.gone()) {
      if (object.scenario === world.scenario) situation.deeds += 1 + catalogue.worthOf(object.energy);
      if (!catalogue.isLandmark(object)) continue;
      if (object.role === 'lock') situation.locks++;
      // A lock must outweigh the key that it took, and a boss the flags of its fight.
      const rank = catalogue.isBoss(object.energy) ? 8 : object.role === 'lock' ? 2 : 0;
      note(situation, digest(object.key), rank, rank > 0 || object.role === 'pickup');
    }
    return situation;
  }

  let cached = { epoch: -1, version: -1, situation: read() };
  return () => {
    const { epoch } = world;
    const { version } = placed;
    if (epoch !== cached.epoch || version !== cached.version) cached = { epoch, version, situation: read() };
    return cached.situation;
  };
}

function note(situation: Situation, fact: number, rank = 0, isFeat = rank !== 0): void {
  situation.key += fact;
  if (isFeat) situation.feats += fact;
  situation.rank += rank;
}

function itemReader(world: World, catalogue: Catalogue): Reader {
  const inventory = standardResource(world, Inventory);
  const score = standardResource(world, Score);
  const checkpoint = standardResource(world, LastCheckpoint);
  const { item } = world.store(standard(world, Pickup));
  const drops = world.query(standard(world, Pickup), without(Id));
  const scoring = catalogue.joined.filter((object) => object.score > 0);
  const allPoints = scoring.reduce((sum, object) => sum + object.score, 1);
  return (situation) => {
    for (const name in inventory.items) {
      const enough = catalogue.enough(name);
      const count = Math.min(inventory.items[name], enough);
      const level = enough <= MOST_COUNTED ? count : Math.sign(count) + +(count >= enough - 1);
      if (level > 0) note(situation, digest(name, level), level);
      situation.deeds += count;
    }
    const lying = new Set(drops.entities.map((e) => world.textOf(item[e])));
    for (const name of lying) if (name && !inventory.items[name]) note(situation, digest(name, -1), 0.5);
    if (checkpoint.id) note(situation, digest(checkpoint.scenario) + digest(checkpoint.id, 2));
    situation.deeds += Math.min(score.value / allPoints, 1) * scoring.length;
  };
}

function storyReader(world: World, catalogue: Catalogue): Reader {
  const flags = standardResource(world, Flags);
  const story = standardResource(world, Story);
  return (situation) => {
    for (const name in flags.values) {
      const level = Math.max(-1, Math.min(Number(flags.values[name]), catalogue.enough(name)));
      if (level) note(situation, digest(name, level, 3), level);
    }
    for (const mark of story.done) note(situation, digest(mark, 4), 0.5);
    for (const key of story.gone) note(situation, digest(key, 5), 1);
    for (const { name, cursor } of story.runs) {
      note(situation, stepOf(name, cursor));
      // A step may wait for ever.
      situation.deeds += Math.floor(Math.min(timeAt(cursor) * world.dt, 120));
    }
  };
}

function propReader(world: World): Reader {
  const { x, y } = world.store(Position);
  const { on, mode } = world.store(standard(world, Switch));
  const { open } = world.store(standard(world, Gate));
  const switches = world.query(standard(world, Switch));
  const { repeat, leg } = world.store(standard(world, Path));
  const travellers = world.query(standard(world, Path), standard(world, Block));
  const gates = world.query(standard(world, Gate));
  const crates = world.query(standard(world, Crate));
  return (situation) => {
    for (const e of switches.entities) {
      if (!on[e] || mode[e] === Switch.fields.mode.codes.hold) continue;
      note(situation, digest(`${world.scenario}/${world.idOf(e)}`, 1), 1);
    }
    for (const e of gates.entities) if (open[e]) note(situation, digest(world.idOf(e), 6));
    for (const e of travellers.entities) {
      if (repeat[e] === Path.fields.repeat.codes.once) note(situation, digest(world.idOf(e), leg[e], 9));
    }
    for (const e of crates.entities) {
      note(situation, digest('crate', Math.round(x[e] / CRATE_STEP), Math.round(y[e] / CRATE_STEP)));
    }
    if (!crates.first) return;
    for (const e of switches.entities) {
      situation.deeds -= Math.min(...crates.entities.map((crate) => hypot(x[crate] - x[e], y[crate] - y[e]))) / 16;
    }
  };
}

/** Comes after all other readers of deeds. */
function woundReader(world: World, catalogue: Catalogue): Reader {
  const { value, max } = world.store(standard(world, Energy));
  const others = world.query(standard(world, Energy), without(standard(world, Player)));
  return (situation) => {
    for (const e of others.entities) {
      if (!(value[e] < max[e])) continue;
      const dealt = catalogue.worthOf(max[e]) * (1 - value[e] / max[e]);
      situation[catalogue.isBoss(max[e]) ? 'wounds' : 'deeds'] += dealt;
    }
    if (situation.wounds === 0) return;
    // A fight with a boss is a matter of its own, in which coins and small fry count for little.
    note(situation, digest('fight'), 0, true);
    situation.deeds = situation.wounds + situation.deeds / 10;
  };
}

/** Reads what a game's own systems are likely to change, and what its hints name. */
function ownStateReader(world: World): Reader {
  const tileDigests = new WeakMap<TileChanges, number>();
  return (situation) => {
    for (const { name, changes } of world.layers) {
      if (changes.size === 0) continue;
      note(
        situation,
        memo(tileDigests, changes, () => digest(name, new Hasher().add([...changes]).low)),
      );
    }
    for (const { resource, value } of world.resources.entries.values()) {
      if (resource.cosmetic) continue;
      for (const key in resource.initial) {
        const isChanged = Reflect.get(value, key) === !Reflect.get(resource.initial, key);
        if (isChanged) note(situation, digest(resource.name) + digest(key, 7));
      }
    }
    const hinted = world.game.solver.state?.(world);
    if (hinted === undefined) return;
    const { low, high } = new Hasher().add(hinted);
    note(situation, digest('state', low, high));
  };
}

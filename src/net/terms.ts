import { Hasher } from '../core/hasher.js';
import { decidesPlay } from '../render/animation.js';
import { contentSections } from '../saves/content-used.js';
import type { World } from '../world/world.js';
import { LONGEST_TEXT } from './wire/bytes.js';
import type { Hello } from './wire/packets.js';

/** Raise it with any change to the packets, or to what is done with them. */
const PROTOCOL = 1;

/** 32 bits that stand for any plain data. */
export const wordOf = (value: unknown): number => new Hasher().add(value).high >>> 0;

/** What peers must have in common, the most telling first. Code is not among it: other code shows as a desync. */
export function helloOf(world: World, players: number): Hello {
  const { game, seed, scenario } = world;
  const timedAnimations = Object.values(game.content.sprites ?? {}).flatMap((sprite) =>
    Object.values(('frames' in sprite && sprite.animations) || {}).filter(decidesPlay),
  );
  const sections = Object.entries({ ...contentSections(game), params: undefined, animations: timedAnimations });
  const terms = {
    'another version of Foxglow': PROTOCOL,
    'another version of the game': game.saves.version ?? 1,
    ...Object.fromEntries(sections.map(([name, hash]) => [`other content (${name})`, hash])),
    'other actions': Object.keys(game.actions).sort(),
    'another tick rate or screen': [game.tickRate, game.screen],
    'another number of players': players,
    'another seed': seed,
    'another scenario': scenario,
    'other parameters': game.systems
      .map(({ kind, name }) => (kind === 'tick' ? world.params[name] : undefined))
      .filter((values) => Object.keys(values ?? {}).length > 0),
    'another first state, so other code': world.hash(),
  };
  return { kind: 'hello', game: game.name, terms: Object.entries(terms).map(([name, value]) => [name, wordOf(value)]) };
}

/** What the other peer has that rules out a match, such as `another seed`; nothing if all agrees. */
export function objection(mine: Hello, theirs: Hello): string | undefined {
  if (theirs.game !== mine.game.slice(0, LONGEST_TEXT)) return `another game, "${theirs.game}"`;
  const [own, other] = [new Map(mine.terms), new Map(theirs.terms)];
  // A section that only they have is content, and is named before the first state that it may have changed.
  const names = [...own.keys()].toSpliced(-1, 0, ...other.keys());
  return names.find((name) => own.get(name) !== other.get(name));
}

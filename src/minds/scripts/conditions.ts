import { Flags } from '../../components/interface/story.js';
import { Inventory, Score } from '../../components/play/items.js';
import { own } from '../../core/json.js';
import { show } from '../../core/suggest.js';
import type { Game } from '../../world/definition/game.js';
import type { World } from '../../world/world.js';
import { conditions } from '../conditions.js';
import { type Condition, defineCondition, lentBy, type Vocabulary, vocabularyOf } from '../vocabulary.js';

const COMPARISONS: Readonly<Record<string, (count: number, limit: number) => boolean>> = {
  '=': (count, limit) => count === limit,
  '==': (count, limit) => count === limit,
  '!=': (count, limit) => count !== limit,
  '<': (count, limit) => count < limit,
  '<=': (count, limit) => count <= limit,
  '>': (count, limit) => count > limit,
  '>=': (count, limit) => count >= limit,
};

interface Term {
  readonly name: string;
  holds(count: number): boolean;
}

/** `name`, `!name` or `name >= 3`. */
const TERM = /^(?:!([^!<=>&|]+)|([^!<=>&|]+)(?:([<>=]=?|!=)\s*(-?\d*\.?\d+))?)$/;

const partsOf = (text: string): string[] => text.split(',').map((term) => term.trim());

function problem(text: string): string | undefined {
  const bad = partsOf(text).find((term) => !TERM.test(term));
  if (bad === undefined) return undefined;
  return `cannot read ${show(bad)}; write "name", "!name" or "name >= 3", with commas between`;
}

function termsOf(text: string): Term[] {
  return partsOf(text).map((term) => {
    const match = TERM.exec(term);
    if (!match) throw new Error(problem(term));
    const [, lacking, name = lacking, sign = lacking ? '=' : '!=', limit = 0] = match;
    return { name: name.trim(), holds: (count) => COMPARISONS[sign](count, Number(limit)) };
  });
}

/** The names in those terms of a text that can be read. */
export function namesAskedBy(text: string): string[] {
  return partsOf(text).flatMap((term) => (TERM.test(term) ? termsOf(term)[0].name : []));
}

/* @__NO_SIDE_EFFECTS__ */
function counting(countsOf: (world: World) => () => Readonly<Record<string, number | boolean>>): Condition {
  return defineCondition({
    value: '',
    problem,
    setup(world) {
      const counts = countsOf(world);
      const read = new Map<string, Term[]>();
      return (_, text) => {
        const terms = read.get(text) ?? termsOf(text);
        read.set(text, terms);
        for (const { name, holds } of terms) if (!holds(Number(own(counts(), name) ?? 0))) return false;
        return true;
      };
    },
  });
}

/** What a game with scripts can ask, in automata too. */
export const STORY_CONDITIONS: Vocabulary['conditions'] = {
  flag: counting((world) => () => world.resource(Flags).values),
  item: counting((world) => () => world.resource(Inventory).items),
  score: defineCondition({ value: 0, setup: (world) => (_, least) => world.resource(Score).value >= least }),
};

/** A script asks once where an automaton asks on each tick, so its chance is not one for each second. */
const chance = defineCondition({
  value: 0,
  setup(world) {
    const random = world.random('scripts');
    return (_, share) => random.chance(share);
  },
});

/** All that a game's scripts can ask: whatever its automata can, or could if it had any. */
export function scriptConditionsOf(game: Pick<Game, 'systems'>): Vocabulary['conditions'] {
  return { ...conditions, ...(vocabularyOf(game) ?? lentBy(game)).conditions, chance };
}

import type { TweenData, TweenMove, TweenValues } from '../../../content/tween.js';
import { own } from '../../../core/json.js';
import type { JsonPath } from '../../files/json.js';
import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import { mendFor } from '../report.js';
import type { Context } from './context.js';

const SIDES = ['from', 'to', 'by'] as const;

/** The numbers in the component, or else the resource, of this name. */
function numbersIn({ game }: Context, owner: string): string[] | undefined {
  const fields = own(game?.components, owner);
  const resource = own(game?.resources, owner);
  if (!fields)
    return resource && Object.entries(resource).flatMap(([key, value]) => (typeof value === 'number' ? key : []));
  return Object.keys(fields).filter((key) => typeof fields[key].default === 'number' && fields[key].kind !== 'entity');
}

function checkMove(context: Context, path: JsonPath, move: TweenMove<TweenValues>): void {
  const { game, report } = context;
  for (const side of game ? SIDES : []) {
    for (const [owner, values] of entriesOf(move[side])) {
      const at = [...path, side, owner];
      const numbers = numbersIn(context, owner);
      if (!numbers) {
        const mend = mendFor(
          owner,
          Object.keys({ ...game?.components, ...game?.resources }),
          'name one that the game has',
        );
        report.error(at, `there is no component or resource ${quote(owner)}${mend}`, 'key');
        continue;
      }
      for (const [key] of entriesOf(values)) {
        if (!numbers.includes(key))
          report.error([...at, key], `${quote(owner)} has no number ${quote(key)}${mendFor(key, numbers)}`, 'key');
        else if (side === 'by' && own(own(move.to, owner), key) !== undefined)
          report.error([...at, key], `${owner}.${key} has both "to" and "by"; keep one`, 'key');
      }
    }
  }
}

export function checkTween(context: Context, path: JsonPath, tween: TweenData): void {
  const { sequence, ...move } = tween as TweenData<TweenValues>;
  const side = SIDES.find((key) => key in move);
  if (side && sequence)
    context.report.error([...path, side], `"${side}" is beside a "sequence"; move it in there`, 'key');
  else if (!side && !('sequence' in tween))
    context.report.warn(path, 'this tween changes nothing; give it "to", "by" or "from"');
  checkMove(context, path, move);
  sequence?.forEach((inner, index) => void checkMove(context, [...path, 'sequence', index], inner));
}

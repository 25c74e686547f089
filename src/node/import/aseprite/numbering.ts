import { limits } from '../../files/limits.js';
import { quote } from '../../files/problem.js';
import type { Draft } from '../draft.js';
import type { Entry } from '../entry.js';
import { type ItemName, mentions } from './item-names.js';

/** Which of the artist's frames each item of a sheet belongs to. */
export interface Numbering {
  readonly frames: readonly number[];
  /** Those of the sheet's tags that have frames in it. */
  readonly tags: readonly Entry[];
}

const countOf = (values: readonly unknown[]): number => new Set(values).size;
const greatest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), -1);

/** Split Tags, or the export of one tag, numbers the frames of each tag from 0. */
function byTag(draft: Draft, names: readonly ItemName[], tags: readonly Entry[]): Numbering {
  const starts = new Map(tags.toReversed().map((tag) => [tag.text('name'), tag.integer('from')]));
  let end = greatest(tags.map((tag) => tag.integer('to')));
  const frames = names.map(({ tag = '', number = 0 }) => {
    const start = starts.get(tag) ?? end + 1;
    starts.set(tag, start);
    end = Math.max(end, start + number);
    return start + number;
  });
  const [exported, present] = [new Set(names.map(({ tag }) => tag)), new Set(frames)];
  const isExported = (tag: Entry): boolean => {
    if (exported.has(tag.text('name')) || (present.has(tag.integer('from')) && present.has(tag.integer('to'))))
      return true;
    draft.warn(tag, 'name', `the tag ${quote(tag.text('name'))} is not in the sheet; under Frames, export All frames`);
    return false;
  };
  return { frames, tags: tags.filter(isExported) };
}

/** The number that the first frame has in the names: 0, or 1 if the Item Filename has `{frame1}`. */
function firstNumber(names: readonly ItemName[], numbers: readonly number[], tags: readonly Entry[]): number {
  if (numbers.includes(0)) return 0;
  const [last, lastTagged] = [greatest(numbers), greatest(tags.map((tag) => tag.integer('to')))];
  if (lastTagged >= last) return 0;
  const isUnbroken = countOf(numbers) === last && (tags.length === 0 || lastTagged === last - 1);
  return isUnbroken || !names[0].isDefault ? 1 : 0;
}

/** Names that cannot be read leave the items in their order. Warns if they show that the tags then go wrong. */
function inOrder(draft: Draft, root: Entry, names: readonly ItemName[], tags: readonly Entry[]): Numbering {
  const isIn = (tag: Entry, frame: number): boolean => frame >= tag.integer('from') && frame <= tag.integer('to');
  const isMisplaced = ({ title }: ItemName, frame: number): boolean => {
    const named = tags.filter((tag) => mentions(title, tag.text('name')));
    return named.length > 0 && !named.some((tag) => isIn(tag, frame));
  };
  const hasTitles = countOf(names.map(({ title }) => title)) > 1;
  const startsAgain = names.some(({ isDefault, number }, i) => isDefault && number === 0 && i > 0);
  if (hasTitles && tags.length > 0 && (startsAgain || names.some(isMisplaced))) {
    const mend =
      'export one sprite without Split Tags, Split Layers and Ignore Empty, or with the default Item Filename';
    draft.warn(root, 'frames', `the names of the frames do not fit the tags, which may play the wrong ones; ${mend}`);
  }
  return { frames: names.map((_, frame) => frame), tags };
}

/** Finds the artist's frames behind a sheet's items, which an export may have left out, split or reordered. */
export function numberItems(draft: Draft, root: Entry, names: readonly ItemName[]): Numbering {
  const tags = root.optional('meta')?.list('frameTags') ?? [];
  const isOneSprite = countOf(names.map(({ title }) => title)) === 1;
  const hasLayers = countOf(names.map(({ layer }) => layer)) > 1;
  const areDistinct = countOf(names.map(({ layer, tag, number }) => `${number} ${layer}\n${tag}`)) === names.length;
  const numbers = names.map(({ number = 0 }) => number);
  // Other tools write this format too, and number their pictures as they like.
  const isMeant = hasLayers || tags.length > 0 || (names[0].isDefault && names.length > 1);
  if (!isOneSprite || !areDistinct || !isMeant || greatest(numbers) >= limits.frames) {
    if (hasLayers && names.every(({ layer }) => layer !== undefined))
      draft.warn(
        root,
        'frames',
        'each layer counts as a frame; export without Split Layers, or with the default Item Filename',
      );
    return inOrder(draft, root, names, tags);
  }
  const tagNames = new Set(tags.map((tag) => tag.text('name')));
  if (names.every(({ tag }) => tag !== undefined && (tags.length === 0 || tagNames.has(tag))))
    return byTag(draft, names, tags);
  const first = firstNumber(names, numbers, tags);
  return { frames: numbers.map((number) => number - first), tags };
}

import type { Rect } from '../../../content/scenario.js';
import type { AnimationData } from '../../../render/sprite-data.js';
import { limits } from '../../files/limits.js';
import { quote } from '../../files/problem.js';
import { crop, moved, type Picture } from '../art/picture.js';
import type { Draft, DraftSprite } from '../draft.js';
import type { Entry } from '../entry.js';

/** What an artist made in Aseprite, from its own file or from an exported sheet. */
export interface Drawing {
  /** Each lies where it does on the canvas. */
  readonly frames: readonly Picture[];
  readonly seconds: readonly number[];
  /** In the shape of an exported sheet's JSON. */
  readonly tags: readonly Entry[];
  readonly slices: readonly Entry[];
}

const tagKeys = new Set('name from to direction repeat color data properties'.split(' '));
/** In the order of their numbers in a `.aseprite` file. */
export const directions = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

export function readRect(entry: Entry): Rect {
  const size = (key: string): number => entry.integer(key, undefined, [0, limits.imageSide]);
  return { x: entry.integer('x'), y: entry.integer('y'), width: size('w'), height: size('h') };
}

function readTag(tag: Entry, seconds: readonly number[]): AnimationData {
  const from = tag.integer('from', undefined, [0, seconds.length - 1]);
  const to = tag.integer('to', undefined, [from, seconds.length - 1]);
  const direction = tag.choice('direction', directions, 'forward');
  const repeat = tag.integer('repeat', 0, [0, 1e9]);
  if (repeat * (to - from + 1) > limits.frames) {
    throw tag.error(
      'repeat',
      `this tag plays more than the limit of ${limits.frames} frames; repeat it less, or without end`,
    );
  }
  const pass = Array.from({ length: to - from + 1 }, (_, i) => (direction.endsWith('reverse') ? to - i : from + i));
  const back = pass.toReversed();
  const bounces = direction.startsWith('pingpong') && pass.length > 1;
  // Each way of a ping-pong counts as one repeat, and the frame at a turn shows once.
  const passes = Array.from({ length: repeat }, (_, n) => (bounces && n > 0 ? (n % 2 ? back : pass).slice(1) : pass));
  const frames = repeat > 0 ? passes.flat() : bounces ? [...pass, ...back.slice(1, -1)] : pass;
  const each = frames.map((frame) => seconds[frame]);
  return {
    frames,
    seconds: each.every((time) => time === each[0]) ? each[0] : each,
    ...(repeat > 0 && { loop: false }),
  };
}

/** `Run Up` and `run_up` as the animation system spells them; any other name as it is. */
function standardName(name: string): string {
  const [, action, way = ''] = /^(idle|run|jump|fall|hurt)[-_ ]?(up|down)?$/.exec(name.toLowerCase()) ?? [];
  return action ? action + way.charAt(0).toUpperCase() + way.slice(1) : name;
}

function readAnimations(draft: Draft, tags: readonly Entry[], seconds: readonly number[]): DraftSprite['animations'] {
  if (tags.length === 0)
    return seconds.length > 1 ? { idle: { frames: seconds.map((_, i) => i), seconds } } : undefined;
  const animations = new Map<string, AnimationData>();
  let played = 0;
  for (const tag of tags) {
    draft.checkKeys(tag, tagKeys);
    const name = tag.text('name');
    const animation = readTag(tag, seconds);
    played += animation.frames.length;
    if (played > limits.asepriteParts)
      throw tag.error(
        undefined,
        `the tags play more than the limit of ${limits.asepriteParts} frames in all; remove some`,
      );
    if (!animations.has(name)) animations.set(name, animation);
    else draft.warn(tag, 'name', `a second tag ${quote(name)} is ignored; rename it`);
  }
  for (const [name, animation] of [...animations]) {
    if (!animations.has(standardName(name))) animations.set(standardName(name), animation);
  }
  return Object.fromEntries(animations);
}

/** A slice in one frame: its part of the canvas, and its pivot from that part's corner. */
interface SliceKey extends Rect {
  readonly pivot?: readonly [x: number, y: number];
}

/** The slice in each frame. A key holds until the next; before the first, the slice is empty. */
function readSlice(draft: Draft, slice: Entry, frameCount: number): SliceKey[] {
  const keys = new Map<number, SliceKey>();
  for (const key of slice.list('keys')) {
    if (key.has('center'))
      draft.warn(key, 'center', 'the centre of a nine-slice is ignored; the slice is a plain sprite');
    const pivot = key.optional('pivot');
    keys.set(key.integer('frame', 0), {
      ...readRect(key.child('bounds')),
      pivot: pivot && [pivot.integer('x'), pivot.integer('y')],
    });
  }
  let current: SliceKey = { x: 0, y: 0, width: 0, height: 0 };
  return Array.from({ length: frameCount }, (_, frame) => {
    current = keys.get(frame) ?? current;
    return current;
  });
}

/** The sprite of a drawing. Adds each of its slices as a sprite named `name/slice`. */
export function spriteOf(
  draft: Draft,
  name: string,
  { frames, seconds, tags, slices }: Drawing,
): Omit<DraftSprite, 'at'> {
  const animations = readAnimations(draft, tags, seconds);
  if (slices.length * frames.length > limits.asepriteParts)
    throw slices[0].error(
      undefined,
      `the slices make more than the limit of ${limits.asepriteParts} frames; remove some`,
    );
  let corner: SliceKey[] | undefined;
  const pivoted: SliceKey[][] = [];
  for (const slice of slices) {
    const at = () => slice.place();
    const keys = readSlice(draft, slice, frames.length);
    if (slice.text('name').toLowerCase() === 'box') corner = keys.map((key) => ({ ...key, pivot: undefined }));
    if (keys.some((key) => key.pivot)) pivoted.push(keys);
    const parts = keys.map(({ x, y, width, height, pivot = [0, 0] }, i) => {
      draft.spendPixels(width, height, at);
      return moved(crop(frames[i], { x: x - frames[i].x, y: y - frames[i].y, width, height }), -pivot[0], -pivot[1]);
    });
    const wanted = `${name}/${slice.text('name')}`;
    draft.addSprite(draft.name('slice', `${name} ${slice.path}`, wanted), { frames: parts, animations, at });
  }

  const origins = corner ?? (pivoted.length === 1 ? pivoted[0] : undefined);
  const aboutOrigin = (frame: Picture, i: number): Picture => {
    const { x = 0, y = 0, pivot = [0, 0] } = origins?.[i] ?? {};
    return moved(frame, -x - pivot[0], -y - pivot[1]);
  };
  return { frames: frames.map(aboutOrigin), animations };
}

import fs from 'node:fs';
import path from 'node:path';
import type { Rect } from '../../../content/scenario.js';
import type { AnimationData } from '../../../render/sprite-data.js';
import { limits } from '../../files/limits.js';
import { quote } from '../../files/problem.js';
import { resolveReference, stemOf } from '../../files/read.js';
import { crop, flip, moved, type Picture } from '../art/picture.js';
import type { Draft, DraftSprite } from '../draft.js';
import type { Entry } from '../entry.js';

const frameKeys = new Set(
  'filename frame rotated trimmed spriteSourceSize sourceSize duration pivot anchor'.split(' '),
);
const tagKeys = new Set('name from to direction repeat color data properties'.split(' '));
const directions = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

function readRect(entry: Entry): Rect {
  const size = (key: string): number => entry.integer(key, undefined, [0, limits.imageSide]);
  return { x: entry.integer('x'), y: entry.integer('y'), width: size('w'), height: size('h') };
}

/**
 * Aseprite writes the sheet's path as it was given, often absolute or from another folder, so it is also
 * sought beside the JSON.
 */
function readSheet(draft: Draft, root: Entry): Picture {
  const meta = root.optional('meta');
  const written = meta?.text('image', '') || `${stemOf(root.file)}.png`;
  const [asWritten, beside] = [written, path.win32.basename(written)].map((name) => resolveReference(root.file, name));
  const file =
    !path.win32.isAbsolute(written) && fs.existsSync(asWritten)
      ? asWritten
      : ([beside, asWritten].find(fs.existsSync) ?? beside);
  draft.referenced.add(file);
  return draft.picture(file, () => (meta ?? root).place('image'));
}

function readFrame(draft: Draft, entry: Entry, sheet: Picture): Picture {
  draft.checkKeys(entry, frameKeys);
  const { x, y, width, height } = readRect(entry.child('frame'));
  const isRotated = entry.flag('rotated', false);
  const area = isRotated ? { x, y, width: height, height: width } : { x, y, width, height };
  if (x < 0 || y < 0 || x + area.width > sheet.width || y + area.height > sheet.height) {
    throw entry.error(
      'frame',
      `this frame lies outside the sheet of ${sheet.width}×${sheet.height} pixels; export the JSON and the PNG again, together`,
    );
  }
  draft.spendPixels(width, height, () => entry.place());
  const picture = flip(crop(sheet, area), { diagonal: isRotated, vertical: isRotated });
  if (!entry.has('spriteSourceSize')) return picture;
  // Inner padding widens the frame on every side, but not the place that it came from.
  const from = readRect(entry.child('spriteSourceSize'));
  return moved(picture, from.x - ((width - from.width) >> 1), from.y - ((height - from.height) >> 1));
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
  for (const tag of tags) {
    draft.checkKeys(tag, tagKeys);
    const name = tag.text('name');
    const animation = readTag(tag, seconds);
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

/** Reads a sheet that Aseprite exported, and adds each of its slices as a sprite named `name/slice`. */
export function importAseprite(draft: Draft, name: string, root: Entry): Omit<DraftSprite, 'at'> {
  const list = root.child('frames');
  const entries = Object.keys(list.values).map((key) => list.child(key));
  if (entries.length === 0) throw root.error('frames', 'there are no frames; export the sheet again');
  if (entries.length > limits.frames)
    throw root.error('frames', `there are more than the limit of ${limits.frames} frames; split the sheet`);
  const sheet = readSheet(draft, root);
  const frames = entries.map((entry) => readFrame(draft, entry, sheet));
  const seconds = entries.map((entry) => Math.max(1, entry.number('duration', 100, [0, 1e9])) / 1000);
  const meta = root.optional('meta');
  const animations = readAnimations(draft, meta?.list('frameTags') ?? [], seconds);

  let corner: SliceKey[] | undefined;
  const pivoted: SliceKey[][] = [];
  for (const slice of meta?.list('slices') ?? []) {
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

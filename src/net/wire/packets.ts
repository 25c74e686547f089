import { Mixer } from '../../core/hasher.js';
import { MOST_PLAYERS } from '../../core/input/input.js';
import { Reader, Writer } from './bytes.js';

/** No sound packet is larger. */
export const MOST_BYTES = 16_384;
/** The most ticks of input, or of hashes, in a packet; and the furthest that a peer's input may be ahead. */
export const MOST_TICKS = 128;
/** The most names in a packet. */
export const MOST_NAMES = 128;
/** How far a pointer may be from the world's origin, in pixels. */
export const FURTHEST = 1e9;

const MOST_WORD = 0xffffffff;
const KINDS = ['hello', 'play', 'trail', 'parts'] as const;
const ENDS = ['', 'over', 'left', 'lost'] as const;

/** One player's input for one tick. */
export interface Controls {
  /** Places in the match's list of actions, ascending. */
  readonly held: readonly number[];
  /** The stick's x and y. */
  readonly stick: readonly number[];
  /** The x and y of a place in the world; empty until the player has pointed. */
  readonly pointer: readonly number[];
}

/** Names, each with 32 bits of a hash. */
export type Hashes = readonly (readonly [name: string, hash: number])[];

/** What a peer is about to play. Its form must never change, so that any two versions can say why they differ. */
export interface Hello {
  readonly kind: 'hello';
  readonly game: string;
  readonly terms: Hashes;
}

/** Sent on every call. It repeats all that is not acknowledged, so a lost one needs no resending. */
export interface Play {
  readonly kind: 'play';
  /** The sender's present. */
  readonly tick: number;
  /** How many ticks that is past the receiver's present, as the sender last heard it. */
  readonly lead: number;
  /** The sender has the receiver's input for all ticks before this one. */
  readonly ack: number;
  /** The tick of the first of the inputs. */
  readonly first: number;
  readonly inputs: readonly Controls[];
  /** A confirmed tick, and the hash of the sender's state there. */
  readonly check: readonly [tick: number, hash: number];
  /** Why the sender has stopped, if it has, and through which player. */
  readonly end: (typeof ENDS)[number];
  readonly player: number;
  /** Whether the sender knows that the receiver has stopped. */
  readonly knowsEnd: boolean;
}

/** The hash of each tick from the first, up to a check that failed. */
export interface Trail {
  readonly kind: 'trail';
  readonly first: number;
  readonly hashes: readonly number[];
}

/** The hash of each part of the state, at the first tick that differs. */
export interface Parts {
  readonly kind: 'parts';
  readonly tick: number;
  readonly parts: Hashes;
}

export type Packet = Hello | Play | Trail | Parts;

/** What a packet is sealed with, so that one of another match or between other players does not open. */
export interface Route {
  /** Stands for all the terms of the match. */
  readonly key: number;
  readonly from: number;
  readonly to: number;
}

export const AT_REST: Controls = { held: [], stick: [0, 0], pointer: [] };

const isSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((value, index) => value === b[index]);

export function isSameControls(a: Controls, b: Controls): boolean {
  return isSame(a.held, b.held) && isSame(a.stick, b.stick) && isSame(a.pointer, b.pointer);
}

/** It tells damage and strays from sound packets. It is no signature: whoever knows the terms can make one. */
function sealOf(body: ArrayLike<number>, { key, from, to }: Route): number {
  const mixer = new Mixer().word(from).word(to);
  if (KINDS[body[0]] !== 'hello') mixer.word(key);
  for (let index = 0; index < body.length; index++) mixer.word(body[index]);
  return mixer.high >>> 0;
}

/** Each input is three bits for what differs from the one before, and then just that. */
function writeInputs(writer: Writer, inputs: readonly Controls[]): void {
  let before = AT_REST;
  writer.list(inputs, (now) => {
    const [held, stick, pointer] = (['held', 'stick', 'pointer'] as const).map((key) => !isSame(now[key], before[key]));
    writer.count(+held + 2 * +stick + 4 * +pointer);
    if (held) writer.list(now.held, (action) => writer.count(action));
    for (const value of [...(stick ? now.stick : []), ...(pointer ? now.pointer : [])]) writer.number(value);
    before = now;
  });
}

function readInputs(reader: Reader, actions: number): Controls[] {
  const pair = (most: number): number[] => [reader.number(most), reader.number(most)];
  let before = AT_REST;
  return reader.list(MOST_TICKS, () => {
    const changed = reader.count(7);
    if (changed === 0) return before;
    before = {
      held: changed & 1 ? reader.list(actions, () => reader.count(actions - 1)) : before.held,
      stick: changed & 2 ? pair(1) : before.stick,
      pointer: changed & 4 ? pair(FURTHEST) : before.pointer,
    };
    return before;
  });
}

export function encode(packet: Packet, route: Route): Uint8Array {
  const writer = new Writer().count(KINDS.indexOf(packet.kind));
  const hashes = (list: Hashes): Writer =>
    writer.list(list.slice(0, MOST_NAMES), ([name, hash]) => writer.text(name).count(hash));
  if (packet.kind === 'hello') {
    writer.text(packet.game);
    hashes(packet.terms);
  } else if (packet.kind === 'play') {
    const { tick, lead, ack, first, inputs, check, end, player, knowsEnd } = packet;
    writer.number(lead);
    for (const value of [tick, ack, first, ...check, ENDS.indexOf(end), player, +knowsEnd]) writer.count(value);
    writeInputs(writer, inputs);
  } else if (packet.kind === 'trail') writer.count(packet.first).list(packet.hashes, (hash) => writer.count(hash));
  else {
    writer.count(packet.tick);
    hashes(packet.parts);
  }
  return sealed(writer.bytes, route);
}

export function sealed(body: readonly number[], route: Route): Uint8Array {
  const bytes = new Uint8Array(body.length + 4);
  bytes.set(body);
  new DataView(bytes.buffer).setUint32(body.length, sealOf(body, route));
  return bytes;
}

/** The packet in some bytes, for a match with this many actions; nothing if they are anything else. It never throws. */
export function decode(bytes: Uint8Array, route: Route, actions: number): Packet | undefined {
  if (bytes.length <= 4 || bytes.length > MOST_BYTES) return undefined;
  const body = bytes.subarray(0, -4);
  if (new DataView(bytes.buffer, bytes.byteOffset).getUint32(body.length) !== sealOf(body, route)) return undefined;
  const reader = new Reader(body);
  const packet = read(reader, actions);
  return reader.isWhole ? packet : undefined;
}

function read(reader: Reader, actions: number): Packet {
  const hash = (): number => reader.count(MOST_WORD);
  const hashes = (): Hashes => reader.list(MOST_NAMES, () => [reader.text(), hash()] as const);
  const kind = KINDS[reader.count(KINDS.length - 1)];
  if (kind === 'hello') return { kind, game: reader.text(), terms: hashes() };
  if (kind === 'trail') return { kind, first: reader.count(), hashes: reader.list(MOST_TICKS, hash) };
  if (kind === 'parts') return { kind, tick: reader.count(), parts: hashes() };
  return {
    kind,
    lead: reader.number(MOST_TICKS),
    tick: reader.count(),
    ack: reader.count(),
    first: reader.count(),
    check: [reader.count(), hash()],
    end: ENDS[reader.count(ENDS.length - 1)],
    player: reader.count(MOST_PLAYERS),
    knowsEnd: reader.count(1) === 1,
    inputs: readInputs(reader, actions),
  };
}

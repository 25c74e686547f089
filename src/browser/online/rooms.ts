import { NO_ROUTE, PATIENCE, reasonFor, type Servers, signIn } from './broker.js';
import { Line, type Notice, type Start } from './line.js';

/** What a room reports. */
export interface RoomListener {
  /** How many players are there now, the host included. */
  present(count: number): void;
  start(start: Start): void;
  receive(from: number, bytes: Uint8Array): void;
  /** Nothing more will come, for this reason. */
  closed(reason: string): void;
}

/** The players who have come together under one code, for one match after another. All talk through the host. */
export interface Room {
  send(to: number, bytes: Uint8Array): void;
  /** Only the host has it. */
  start?(start: Omit<Start, 'players' | 'me'>): void;
}

/** How to open or enter a room. */
export interface RoomOptions extends Servers {
  readonly code: string;
  readonly signal: AbortSignal;
}

const HOST = 1;
/** Time for a last notice to get out before its connection closes, in ms. */
const LINGER = 2000;

const idOf = (code: string): string => `foxglow-${code}`;

/** Opens a room. `refusal` tells why one more player, making `count`, cannot come in now. */
export async function openRoom(
  options: RoomOptions,
  listener: RoomListener,
  refusal: (count: number) => 'full' | 'busy' | undefined,
): Promise<Room> {
  const peer = await signIn(idOf(options.code), options, options.signal);
  let guests: Line[] = [];
  /** The guests of the latest match, from its second player on. */
  let seated: Line[] = [];
  const lineTo = (player: number): Line | undefined => seated[player - HOST - 1];

  function setGuests(lines: Line[]): void {
    guests = lines;
    const count = guests.length + 1;
    for (const guest of guests) guest.tell({ kind: 'present', count });
    listener.present(count);
  }

  peer.on('connection', (connection) =>
    connection.on('open', () => {
      const line: Line = new Line(connection, (to, bytes) => {
        // The sender's number is the host's to give, so that no guest can speak as another.
        const from = seated.indexOf(line) + HOST + 1;
        if (from === HOST) return;
        if (to === HOST) listener.receive(from, bytes);
        else lineTo(to)?.send(from, bytes);
      });
      const kind = refusal(guests.length + 2);
      if (kind) {
        line.tell({ kind });
        setTimeout(() => connection.close(), LINGER);
        return;
      }
      connection.on('close', () => setGuests(guests.filter((guest) => guest !== line)));
      setGuests([...guests, line]);
    }),
  );
  // Those who are in need no broker, but without it nobody else can find the room.
  peer.on('disconnected', () => setTimeout(() => peer.destroyed || peer.reconnect(), LINGER));

  listener.present(1);
  return {
    send: (to, bytes) => lineTo(to)?.send(HOST, bytes),
    start(start) {
      seated = guests;
      const players = seated.length + 1;
      for (const [index, line] of seated.entries()) {
        line.tell({ kind: 'start', start: { ...start, players, me: index + HOST + 1 } });
      }
      listener.start({ ...start, players, me: HOST });
    },
  };
}

function readNotice(data: unknown): Partial<Notice> {
  try {
    return Object(JSON.parse(data as string));
  } catch {
    return {};
  }
}

/** Enters the room that has a code. */
export async function enterRoom(options: RoomOptions, listener: RoomListener): Promise<Room> {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  const peer = await signIn(`${idOf(options.code)}-${random}`, options, options.signal);
  const connection = peer.connect(idOf(options.code), { reliable: true, serialization: 'raw' });
  connection.on('data', (data) => {
    const notice = readNotice(data);
    if (notice.kind === 'present') listener.present(Number(notice.count));
    else if (notice.kind === 'start') listener.start(Object(notice.start));
    else if (notice.kind === 'full') listener.closed('That match is full');
    else if (notice.kind === 'busy') listener.closed('That match has begun already');
  });
  connection.on('close', () => listener.closed('The host has left'));
  return new Promise((resolve, reject) => {
    connection.on('open', () => resolve(new Line(connection, listener.receive)));
    connection.on('error', () => reject(new Error(NO_ROUTE)));
    peer.on('error', (error) => reject(new Error(reasonFor(error))));
    setTimeout(() => reject(new Error(NO_ROUTE)), PATIENCE);
  });
}

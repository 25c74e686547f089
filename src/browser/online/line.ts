import type { DataConnection } from 'peerjs';
import type { WorldOptions } from '../../world/world.js';

/** A match's start, which the host decides for all. */
export interface Start extends Pick<WorldOptions, 'seed' | 'scenario' | 'params'> {
  readonly players: number;
  readonly me: number;
}

/** What a host tells a guest. */
export type Notice =
  | { readonly kind: 'present'; readonly count: number }
  | { readonly kind: 'start'; readonly start: Start }
  | { readonly kind: 'full' | 'busy' };

/** Both ends open this stream by agreement. It is clear of 0 and 1, one of which peerjs's own channel takes. */
const STREAM = 7;
/** With this many bytes unsent the way is blocked, and further packets would only arrive stale. */
const MOST_BUFFERED = 64_000;

/** An open connection between a host and a guest: notices arrive whole and in order, and packets quickly or never. */
export class Line {
  readonly connection: DataConnection;
  readonly #channel: RTCDataChannel;

  /** A packet comes with a player's number: that of its receiver on the way to the host, and of its sender from there. */
  constructor(connection: DataConnection, receive: (player: number, bytes: Uint8Array) => void) {
    this.connection = connection;
    // The channels of peerjs resend what is lost, even when they are not `reliable`.
    const settings = { negotiated: true, id: STREAM, ordered: false, maxRetransmits: 0 };
    this.#channel = connection.peerConnection.createDataChannel('match', settings);
    this.#channel.binaryType = 'arraybuffer';
    this.#channel.onmessage = ({ data }) => {
      if (!(data instanceof ArrayBuffer)) return;
      const bytes = new Uint8Array(data);
      receive(bytes[0], bytes.subarray(1));
    };
  }

  send(player: number, bytes: Uint8Array): void {
    const channel = this.#channel;
    if (channel.readyState !== 'open' || channel.bufferedAmount > MOST_BUFFERED) return;
    const message = new Uint8Array(bytes.length + 1).fill(player, 0, 1);
    message.set(bytes, 1);
    channel.send(message);
  }

  tell(notice: Notice): void {
    if (this.connection.open) this.connection.send(JSON.stringify(notice));
  }
}

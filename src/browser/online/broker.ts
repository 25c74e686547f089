import type { Peer } from 'peerjs';
import { own } from '../../core/json.js';
import { DEV_BROKER_PATH } from './dev-broker-path.js';

/** The servers through which players find each other. Nothing is reached that is not named here. */
export interface Servers {
  /** The address of a PeerJS server, such as `https://broker.example.com`. Default: the dev server's own. */
  readonly broker?: string;
  /** STUN and TURN servers, for players behind different routers. Default: none. */
  readonly iceServers?: readonly RTCIceServer[];
}

/** How long a broker or another player may take to answer, in ms. */
export const PATIENCE = 20_000;

const NO_BROKER = 'This copy of the game names no broker, so players cannot find each other';
const UNREACHABLE = 'The broker, which brings players together, cannot be reached';
export const NO_ROUTE = 'The host was found, but a router or firewall lets no connection through';

/** What to tell a player, by the type of peerjs's error. */
const REASONS = {
  'browser-incompatible': 'This browser has no WebRTC, or has it switched off',
  'peer-unavailable': 'No match has that code. It may be mistyped, or the host may have left',
  'unavailable-id': 'The code was taken by chance. Please try again',
  'server-error': 'The broker turned this player away. It may be full',
  webrtc: NO_ROUTE,
};

export const reasonFor = ({ type }: { readonly type: string }): string => own(REASONS, type) ?? UNREACHABLE;

async function devBroker(): Promise<string> {
  try {
    // A site that is no dev server answers with a page, or not at all.
    return new URL((await (await fetch(DEV_BROKER_PATH)).json()).broker).href;
  } catch {
    throw new Error(NO_BROKER);
  }
}

/** Signs in at the broker until the signal aborts. What it throws is a sentence for the player. */
export async function signIn(id: string, { broker, iceServers = [] }: Servers, signal: AbortSignal): Promise<Peer> {
  const { hostname, port, pathname, protocol } = new URL(broker || (await devBroker()));
  const { Peer } = await import('peerjs');
  signal.throwIfAborted();
  const secure = protocol === 'https:' || protocol === 'wss:';
  // Whatever is left out here, peerjs fills in with public servers.
  const peer = new Peer(id, {
    host: hostname,
    port: Number(port) || (secure ? 443 : 80),
    path: pathname,
    secure,
    config: { iceServers },
  });
  signal.addEventListener('abort', () => peer.destroy());
  return new Promise((resolve, reject) => {
    peer.once('open', () => resolve(peer));
    peer.once('error', (error) => reject(new Error(reasonFor(error))));
    setTimeout(() => reject(new Error(UNREACHABLE)), PATIENCE);
  });
}

import { GoOnline } from '../../net/go-online.js';
import type { Session } from '../session.js';
import { takeInvitation } from './code.js';
import { Online, type OnlineOptions } from './online.js';

/** Hosts a match of a session's game. The lobby shows the `code`, copies the `link`, and starts when the host says. */
export function hostMatch(session: Session, options: OnlineOptions = {}): Online {
  return new Online(session, options).host();
}

/** Joins the match that has this code or link. If that fails, the lobby tells the player why. */
export function joinMatch(session: Session, code: string, options: OnlineOptions = {}): Online {
  return new Online(session, options).join(code);
}

/** Joins a match if the page was opened by its link, and lets the player host or join whenever `GoOnline` is emitted. */
export function offerOnline(session: Session, options: OnlineOptions = {}): void {
  const code = takeInvitation();
  if (code !== undefined) joinMatch(session, code, options);
  session.on('tick', () => {
    // The other listeners of this tick are still to hear of the game's own world.
    if (session.isLive && session.sent(GoOnline).length > 0) queueMicrotask(() => new Online(session, options));
  });
}

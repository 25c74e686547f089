import type { Input } from '../core/input/input.js';
import { type BadLink, badLink } from '../net/bad-link.js';
import { type Match, type MatchOptions, startMatch } from '../net/match.js';
import type { Game } from '../world/definition/game.js';

/** How `testMatch` starts. */
export interface TestMatchOptions extends Omit<MatchOptions, 'players' | 'me' | 'send'> {
  /** Default 2, or the number of games. */
  readonly players?: number;
  /** Default: one that delivers every packet by the next call. */
  readonly link?: BadLink;
}

/** All sides of a match, in one process. */
export interface TestMatch {
  /** From the first player's. */
  readonly peers: readonly Match[];
  /** How many bytes each has sent. */
  readonly bytesSent: readonly number[];
  /**
   * Lets some ticks of time go by, calling `advance` on each peer with what `inputOf` gives for its player. A peer
   * that gets `null` is not called, as if it hung. Returns the share of calls that played a tick.
   */
  step(ticks: number, inputOf?: (player: number, call: number) => Input | null): number;
}

/** Joins peers by a link. With a list of games, each peer runs its own. */
export function testMatch(game: Game | readonly Game[], options: TestMatchOptions = {}): TestMatch {
  const { link = badLink(), players = 2 } = options;
  const games = 'systems' in game ? Array.from({ length: players }, () => game) : game;
  const bytesSent = games.map(() => 0);
  const peers: Match[] = games.map((own, index) =>
    startMatch(own, {
      ...options,
      players: games.length,
      me: index + 1,
      send(to, bytes) {
        bytesSent[index] += bytes.length;
        link.carry(() => peers[to - 1].receive(index + 1, bytes));
      },
    }),
  );
  let call = 0;
  return {
    peers,
    bytesSent,
    step(ticks, inputOf = () => ({})) {
      let [made, played] = [0, 0];
      for (const end = call + ticks; call < end; call++) {
        for (const peer of peers) {
          const input = inputOf(peer.me, call);
          if (input === null) continue;
          made++;
          played += +peer.advance(input);
        }
        link.pass(1000 / games[0].tickRate);
      }
      return played / made;
    },
  };
}

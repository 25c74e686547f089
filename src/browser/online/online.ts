import { MOST_PLAYERS } from '../../core/input/input.js';
import { checkParams, type ParamSettings } from '../../core/params.js';
import { type Match, type MatchOptions, startMatch } from '../../net/match.js';
import { declaredParams } from '../../world/definition/game.js';
import type { World } from '../../world/world.js';
import { Clock } from '../clock.js';
import type { Session } from '../session.js';
import type { Servers } from './broker.js';
import { CODE_LENGTH, freshCode, linkTo, readCode } from './code.js';
import type { Start } from './line.js';
import { lobbyOver, type Screen } from './lobby.js';
import { enterRoom, openRoom, type Room, type RoomListener, type RoomOptions } from './rooms.js';
import { choiceScreen, failureScreen, roomScreen, waitingScreen } from './screens.js';

/** How a page plays online. Of `players`, `scenario` and `params`, the host's count. */
export interface OnlineOptions extends Servers, Pick<MatchOptions, 'delay' | 'timeout' | 'until'> {
  /** The most who can take part, up to 4. The host may start with any two or more. Default 2. */
  readonly players?: number;
  /** Where a match begins, perhaps by how many play. Default: the game's `start`. */
  readonly scenario?: string | ((players: number) => string);
  /** Parameters of a match, likewise. */
  readonly params?: ParamSettings | ((players: number) => ParamSettings);
}

/** Time for a farewell to get out before the connections close, in ms. */
const LINGER = 500;
/** A match that has stood still this long, in seconds, says so. */
const STALL = 0.5;

/** A session's time online: the lobby, and one match after another. The game that it left waits, and then goes on. */
export class Online {
  /** What others type to join. Empty until the player hosts or joins. */
  code = '';
  /** The address that joins the lobby at once. Empty as long as `code` is. */
  link = '';
  /** Whether this page opened the lobby. */
  isHost = false;
  /** How many players are in the lobby or the match; 0 while there is no connection. */
  present = 0;
  /** The match that is being played, or was last. */
  match: Match | undefined;
  /** @internal Takes each packet on its way in or out. The dev tools put a bad link here. */
  carry = (arrive: () => void): void => arrive();

  readonly #session: Session;
  readonly #options: OnlineOptions;
  readonly #home: World;
  readonly #connection = new AbortController();
  readonly #hiddenClock = new Clock();
  readonly #stopListening: (() => void)[];
  #room: Room | undefined;
  #failure: string | undefined;
  /** The match's tick, and for how many calls it has been that. */
  #stall = { tick: 0, calls: 0 };

  /** @internal */
  constructor(session: Session, options: OnlineOptions) {
    const { players = 2, broker } = options;
    if (![2, 3, MOST_PLAYERS].includes(players)) throw new Error(`"players" must be 2, 3 or 4, not ${players}`);
    if (broker && !/^(http|ws)s?:\/\/[^/]/.test(broker)) {
      throw new Error(`The broker must be an address such as https://broker.example.com, not "${broker}"`);
    }
    session.online?.leave();
    this.#session = session;
    this.#options = options;
    this.#home = session.world;
    session.setOnline(this);
    session.paused = false;
    this.#stopListening = [session.on('tick', () => this.#afterTick()), session.on('stop', () => this.leave())];
    addEventListener('pagehide', () => this.leave(), { signal: this.#connection.signal });
    this.#show(choiceScreen(this));
  }

  /** Why the connection failed, or else why the last match stopped, as the lobby tells the player. */
  get reason(): string | undefined {
    const { desync, reason } = this.match ?? {};
    return this.#failure ?? (desync ? `The games went out of step at tick ${desync.tick}` : reason);
  }

  /** Begins a match with those who are there, as the lobby's Start does. Only the host can, and not during one. */
  start(): void {
    if (this.present < 2 || this.running) return;
    const { scenario, params } = this.#options;
    const sharedPause = this.#home.params.pauseMenu && { pauseMenu: { shared: true } };
    this.#room?.start?.({
      seed: crypto.getRandomValues(new Uint32Array(1))[0],
      scenario: typeof scenario === 'function' ? scenario(this.present) : scenario,
      params: { ...sharedPause, ...(typeof params === 'function' ? params(this.present) : params) },
    });
  }

  /** Tells the others, and goes back to the game as it was. Doing so twice is harmless. */
  leave(): void {
    const session = this.#session;
    if (session.online !== this) return;
    for (const stop of this.#stopListening) stop();
    this.carry = (arrive) => arrive();
    this.match?.leave();
    this.present = 0;
    setTimeout(() => this.#connection.abort(), this.match ? LINGER : 0);
    if (!session.signal.aborted) this.#swap(this.#home);
    session.setOnline(undefined);
  }

  /** @internal The match, while it is on the screen. */
  get running(): Match | undefined {
    return this.#session.world === this.match?.world ? this.match : undefined;
  }

  /** @internal */
  host(): this {
    const refusal = (count: number): 'busy' | 'full' | undefined =>
      this.running ? 'busy' : count > (this.#options.players ?? 2) ? 'full' : undefined;
    this.isHost = true;
    return this.#connect(freshCode(), (options, listener) => openRoom(options, listener, refusal));
  }

  /** @internal */
  join(codeOrLink: string): this {
    const code = readCode(codeOrLink);
    if (code) return this.#connect(code, enterRoom);
    this.#fail(`That is no code. A code has ${CODE_LENGTH} letters, and none is a vowel`);
    return this;
  }

  get #isOn(): boolean {
    return this.#session.online === this && this.#failure === undefined;
  }

  #connect(code: string, connect: (options: RoomOptions, listener: RoomListener) => Promise<Room>): this {
    if (this.code) return this;
    this.code = code;
    this.link = linkTo(code);
    this.#show(waitingScreen(this));
    const listener: RoomListener = {
      present: (count) => this.#isOn && this.#setPresent(count),
      start: (start) => this.#isOn && this.#begin(start),
      receive: (from, bytes) => this.#receive(from, bytes),
      closed: (reason) => this.#fail(reason),
    };
    connect({ ...this.#options, code, signal: this.#connection.signal }, listener).then(
      (room) => {
        this.#room = room;
      },
      (error: Error) => this.#fail(error.message),
    );
    return this;
  }

  #setPresent(count: number): void {
    this.present = count;
    // Anew, so that the selection goes to Start as soon as that can be chosen.
    if (!this.running) this.#showRoom();
  }

  #begin({ players, me, seed, scenario, params = {} }: Start): void {
    const { game } = this.#home;
    const { delay, timeout, until } = this.#options;
    const send = (to: number, bytes: Uint8Array): void => this.carry(() => this.#room?.send(to, bytes));
    try {
      checkParams(declaredParams(game.systems), params);
      this.match = startMatch(game, {
        players,
        me,
        seed: Number(seed) || 0,
        scenario,
        params,
        delay,
        timeout,
        until,
        send,
      });
    } catch (error) {
      this.#fail(`The match cannot start here. ${(error as Error).message}`);
      return;
    }
    this.#swap(this.match.world);
  }

  #receive(from: number, bytes: Uint8Array): void {
    this.carry(() => this.match?.receive(from, bytes));
    // A hidden page gets no frames, and would hold up the others; their packets keep its time instead.
    if (!document.hidden || !this.running) return;
    const ticks = this.#hiddenClock.advance(performance.now(), this.#home.game.tickRate);
    for (let done = 0; done < ticks; done++) this.#session.step();
  }

  #afterTick(): void {
    const { running } = this;
    if (!running) {
      // The others may not have heard the end yet.
      this.match?.advance();
      return;
    }
    const { tick, dt, page } = running.world;
    this.#stall = { tick, calls: tick === this.#stall.tick ? this.#stall.calls + 1 : 0 };
    page.notice = this.#stall.calls * dt > STALL ? 'Waiting for the others…' : '';
    if (running.desync) running.leave();
    if (running.reason) this.#showRoom();
  }

  #showRoom(): void {
    this.#show(roomScreen(this, this.isHost ? (this.#options.players ?? 2) : 0));
  }

  #fail(reason: string): void {
    if (!this.#isOn) return;
    this.#failure = reason;
    this.match?.leave();
    this.present = 0;
    this.#connection.abort();
    this.#show(failureScreen(this));
  }

  #show(screen: Screen): void {
    this.#swap(lobbyOver(this.match?.world ?? this.#home, screen, this.#session.controls.pointer));
  }

  #swap(world: World): void {
    this.#session.controls.ignoreHeld();
    this.#session.swap(world);
  }
}

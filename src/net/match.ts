import { DEVELOPING } from '../core/developing.js';
import type { Fields, Values } from '../core/entities/field.js';
import { type Input, MOST_PLAYERS } from '../core/input/input.js';
import type { EventType } from '../core/time/event.js';
import type { Game } from '../world/definition/game.js';
import { createWorld, type Outcome, type World, type WorldOptions } from '../world/world.js';
import { Audit, CHECK_EVERY } from './audit.js';
import { Comparison, type Desync } from './comparison.js';
import { actionsOf, LocalInput } from './local-input.js';
import { Peer } from './peer.js';
import { PeerWorld } from './peer-world.js';
import { type Moment, Rollback } from './rollback.js';
import { helloOf, objection, wordOf } from './terms.js';
import { AT_REST, decode, encode, type Hello, MOST_TICKS, type Packet, type Play } from './wire/packets.js';

/** The most ticks that are played on guesses, and so the deepest rollback. */
const MOST_GUESSED = 8;
const MOST_DELAY = 30;
/** A peer that runs this many ticks ahead waits for a call, at most once in so many ticks. */
const MOST_AHEAD = 1.5;
const EASING = 10;

/** How a match starts. Every peer gives the same `players`, `seed`, `scenario` and `params`. */
export interface MatchOptions extends Omit<WorldOptions, 'profile'> {
  /** How many take part, up to 4. */
  readonly players: number;
  /** This peer's player, counting from 1. */
  readonly me: number;
  /** Carries a packet to another player's `receive`. It may lose, delay, double or reorder it. */
  send(to: number, bytes: Uint8Array): void;
  /** The calls of `advance` until local input takes effect, up to 30. More makes rollbacks shorter. Default 2. */
  readonly delay?: number;
  /** The calls of `advance` after which a silent peer is lost. Default: five seconds' worth. */
  readonly timeout?: number;
  /** Whether the match ends after a tick, as it does at a quit. Default: at a win or a loss, unless `flow` leads on. */
  readonly until?: (world: World) => boolean;
}

/** How a match stands. The last three are final. */
export type MatchStatus = 'connecting' | 'playing' | 'refused' | 'lost' | 'ended';

/** One peer's side of a game that several play over a network. */
export class Match {
  /** How many play. */
  readonly players: number;
  /** This peer's player, from 1. */
  readonly me: number;
  /** How it stands. Once it is over, `reason` says why. */
  readonly status: MatchStatus = 'connecting';
  /** Why it was refused, was lost or has ended, as a sentence for the player. */
  readonly reason: string | undefined;
  /** How many ticks the last call of `advance` took back and played again. */
  readonly rollback: number = 0;
  /** @internal Stands for the terms, and seals the packets. */ readonly key: number;

  readonly #world: PeerWorld;
  readonly #actions: readonly string[];
  readonly #local: LocalInput;
  readonly #rollback: Rollback;
  readonly #audit: Audit;
  readonly #peers: readonly Peer[];
  readonly #hello: Hello;
  readonly #delay: number;
  readonly #timeout: number;
  readonly #send: MatchOptions['send'];
  #end: Pick<Play, 'end' | 'player'> = { end: '', player: 0 };
  #callsSinceEnd = 0;
  #easedAt = 0;

  /** @internal */
  constructor(game: Game, options: MatchOptions) {
    const { players, me, seed, scenario, params, send, delay = 2, timeout = Math.ceil(5 * game.tickRate) } = options;
    const leadsOn = game.systems.some(({ name }) => name === 'flow');
    const { until = ({ outcome }: World) => !leadsOn && outcome !== 'running' } = options;
    checkWhole('players', players, 1, MOST_PLAYERS);
    checkWhole('me', me, 1, players);
    checkWhole('delay', delay, 0, MOST_DELAY);
    if (!(timeout >= 1)) throw new Error(`A match's timeout must be at least 1 call of advance, not ${timeout}`);
    this.players = players;
    this.me = me;
    this.#send = send;
    this.#delay = delay;
    this.#timeout = timeout;
    this.#world = new PeerWorld(game, { seed, scenario, params }, me);
    this.#actions = actionsOf(game.actions);
    this.#local = new LocalInput(this.#world, this.#actions);
    this.#rollback = new Rollback(this.#world, players, this.#actions, until);
    this.#audit = new Audit(createWorld(game, { seed, scenario, params }), this.#rollback);
    this.#hello = helloOf(this.#world, players);
    this.key = wordOf([game.name, Object.fromEntries(this.#hello.terms)]);
    const others = Array.from({ length: players }, (_, index) => index + 1).filter((player) => player !== me);
    this.#peers = others.map((player) => new Peer(player, new Comparison(this.#audit, player)));
    for (let tick = 0; tick < delay; tick++) this.#rollback.add(me, AT_REST);
  }

  /** The predicted present, to read and draw. Once the match has stopped, it is at the confirmed tick. */
  get world(): World {
    return this.#world;
  }

  /** The tick up to which every player's input is known. */
  get confirmed(): number {
    return this.#rollback.confirmed;
  }

  /** How the scenario stands at the confirmed tick. That of `world` may yet be taken back. */
  get outcome(): Outcome {
    return this.#confirmedMoment.outcome;
  }

  /** Set once another peer's confirmed state is known to differ. The match plays on regardless. */
  get desync(): Desync | undefined {
    return this.#peers.flatMap(({ comparison }) => comparison.desync ?? []).sort((a, b) => a.tick - b.tick)[0];
  }

  /** The milliseconds to the slowest peer and back, on average, if `advance` is called at the game's tick rate. */
  get ping(): number {
    return Math.round(Math.max(0, ...this.#peers.map(({ roundTrip }) => roundTrip)) * this.#world.dt * 1000);
  }

  /** Takes a packet from another player. Whatever is not a sound packet of this match is dropped. */
  receive(from: number, bytes: Uint8Array): void {
    const peer = this.#peers.find(({ player }) => player === from);
    if (!peer || !(bytes instanceof Uint8Array)) return;
    const packet = decode(bytes, { key: this.key, from, to: this.me }, this.#actions.length);
    if (!packet) return;
    if (packet.kind === 'hello') {
      const difference = peer.isGreeted ? undefined : objection(this.#hello, packet);
      if (difference) this.#stop('refused', `Player ${from} has ${difference}`);
      return;
    }
    if (packet.kind === 'play' && !peer.hear(packet, this.#rollback, this.#own.length)) return;
    // The packet opened with this match's key, so the terms agree.
    peer.isGreeted = true;
    peer.silence = 0;
    peer.comparison.hear(packet);
  }

  /**
   * Plays a tick with the local player's input, given in the first player's action names. Returns false if it had to
   * wait. Call it once for each tick of time, also for a few seconds after the end, so that the others hear of that.
   */
  advance(input: Input = {}): boolean {
    this.catchUp();
    return this.proceed(input);
  }

  /** The cosmetic events of a type, such as sounds, since this was last asked. No rollback makes one come twice. */
  events<F extends Fields>(type: EventType<F>): Values<F>[] {
    if (DEVELOPING && !type.cosmetic) {
      throw new Error(`A rollback may take back the event "${type.name}"; declare it cosmetic, or read the world`);
    }
    return this.#rollback.events.take(type.name) as Values<F>[];
  }

  /** The confirmed play, as an ordinary replay. */
  replay(): string {
    return this.#audit.replay();
  }

  /** Ends the match for all, and tells the others so. */
  leave(): void {
    this.#stop('ended', 'You left', { end: 'left', player: this.me });
    this.#tellPeers();
  }

  /** @internal The cosmetic events that the last call let through, by the name of their type. */
  get latestEvents(): ReadonlyMap<string, readonly object[]> {
    return this.#rollback.events.latest;
  }

  /** @internal The first half of `advance`: mends and confirms the past. */
  catchUp(): void {
    const rollback = this.#rollback;
    rollback.events.latest.clear();
    Object.assign(this, { rollback: this.#isRunning ? rollback.correct() : 0 });
    if (!this.#isRunning) return;
    while (rollback.confirm()) this.#audit.record();
    if (this.#peers.every(({ isGreeted }) => isGreeted)) Object.assign(this, { status: 'playing' });
    this.#lookForEnd();
    // A hash waits, up to a point, for a call that is not busy with a long rollback.
    const patience = this.rollback > MOST_GUESSED / 2 ? CHECK_EVERY / 2 : 0;
    const due = Math.floor((this.confirmed - patience) / CHECK_EVERY) * CHECK_EVERY;
    if (due > this.#audit.check[0]) this.#audit.checkAt(due);
  }

  /** @internal The second half of `advance`: plays a new tick if it may, and tells the others. */
  proceed(input: Input): boolean {
    this.#local.note(input);
    const goesOn = this.status === 'playing' && !this.#mustWait();
    if (goesOn) {
      // A corrected guess may have ended the match early for a while, with this tick's input already given.
      if (this.#own.length <= this.#world.tick + this.#delay) this.#rollback.add(this.me, this.#local.next());
      this.#rollback.step();
      this.#world.followPlayer();
    }
    for (const peer of this.#peers) {
      peer.silence++;
      peer.standstill++;
      if (goesOn) peer.measure(this.#world.tick);
    }
    if (!this.#isRunning) this.#callsSinceEnd++;
    this.#tellPeers();
    return goesOn;
  }

  get #own(): Rollback['inputs'][number] {
    return this.#rollback.inputs[this.me - 1];
  }

  get #isRunning(): boolean {
    return this.status === 'connecting' || this.status === 'playing';
  }

  get #confirmedMoment(): Moment {
    return this.#rollback.at(this.confirmed) as Moment;
  }

  #mustWait(): boolean {
    const { tick } = this.#world;
    if (!this.#rollback.canStep) return true;
    if (this.#peers.some(({ player }) => tick - this.#rollback.inputs[player - 1].length >= MOST_GUESSED)) return true;
    if (tick < this.#easedAt + EASING || this.#peers.every(({ ahead }) => ahead < MOST_AHEAD)) return false;
    this.#easedAt = tick;
    for (const peer of this.#peers) peer.ahead--;
    return true;
  }

  #lookForEnd(): void {
    if (this.#confirmedMoment.isLast) this.#stop('ended', 'The game is over', { end: 'over', player: this.me });
    const lose = (player: number): void => {
      this.#stop('lost', `The connection to player ${player} was lost`, { end: 'lost', player });
    };
    for (const { farewell, player, silence } of this.#peers) {
      if (farewell?.end === 'left') this.#stop('ended', `Player ${farewell.player} left`, farewell);
      else if (farewell?.end === 'lost') lose(farewell.player === this.me ? player : farewell.player);
      else if (farewell && this.confirmed >= farewell.tick)
        this.#stop('ended', `Player ${player}'s game ended`, farewell);
      else if (silence >= this.#timeout) lose(player);
    }
    // One that talks but never plays would hold up the rest for good. It gets longer, as it may be waiting for another.
    const [slowest] = this.#peers.toSorted((a, b) => b.standstill - a.standstill);
    if (slowest?.standstill >= 2 * this.#timeout) lose(slowest.player);
  }

  /** The first cause stands. */
  #stop(status: MatchStatus, reason: string, { end, player } = this.#end): void {
    if (!this.#isRunning) return;
    Object.assign(this, { status, reason });
    this.#end = { end, player };
    if (this.#world.tick > this.confirmed) this.#rollback.goBack(this.confirmed);
    this.#audit.checkAt(this.confirmed);
  }

  #tellPeers(): void {
    const { tick } = this.#world;
    const isInTime = this.#callsSinceEnd <= this.#timeout;
    for (const peer of this.#peers) {
      const { player, ack, farewell } = peer;
      const tell = (packet: Packet): void =>
        this.#send(player, encode(packet, { key: this.key, from: this.me, to: player }));
      const finding = peer.comparison.update(this.#audit.check[0]);
      if (finding) tell(finding);
      if (!peer.isGreeted && isInTime) tell(this.#hello);
      if (this.#isRunning || peer.isAsking || (isInTime && !farewell)) {
        const inputs = this.#own.slice(ack, ack + MOST_TICKS);
        const known = this.#rollback.inputs[player - 1].length;
        const about = { tick, lead: peer.leadAt(tick), check: this.#audit.check, knowsEnd: farewell !== undefined };
        tell({ kind: 'play', ack: known, first: ack, inputs, ...about, ...this.#end });
      }
      peer.isAsking = false;
    }
  }
}

function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new Error(`A match's "${name}" must be a whole number from ${least} to ${most}, not ${value}`);
}

/** Starts this peer's side of a match. It has no socket and no clock: feed it with `receive`, and call `advance`. */
export function startMatch(game: Game, options: MatchOptions): Match {
  return new Match(game, options);
}

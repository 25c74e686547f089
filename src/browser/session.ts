import { DEVELOPING } from '../core/developing.js';
import type { Fields, Values } from '../core/entities/field.js';
import { checkAction, type Input } from '../core/input/input.js';
import type { EventType } from '../core/time/event.js';
import type { Actions } from '../world/definition/actions.js';
import type { Game } from '../world/definition/game.js';
import type { PageService } from '../world/page-service.js';
import type { World, WorldOptions } from '../world/world.js';
import { Clock } from './clock.js';
import { Display } from './display.js';
import { Controls } from './input/controls.js';
import { Devices } from './input/devices.js';
import { addRumble } from './input/rumble.js';
import { addTouchControls, isTouchScreen } from './input/touch.js';
import type { Online } from './online/online.js';
import { pageHost } from './page-host.js';
import { Smoother } from './smoother.js';
import { addAudio } from './sound/audio.js';
import { startWorld } from './start.js';

/** Where and how a game is played. */
export interface PlayOptions extends Omit<WorldOptions, 'seed'> {
  /** Any number, or `fresh` for another each time. A replay holds the one that was used. Default 1. */
  readonly seed?: number | 'fresh';
  /** The element that the game fills. Default: the whole window. */
  readonly parent?: Element | null;
  /**
   * The actions that get a button on a touch screen; `left`, `right`, `up` and `down` share a pad.
   * Default: those four, `jump`, `fire` and `confirm`.
   */
  readonly touch?: readonly string[];
  /** The first value of the session's `deadZone`. */
  readonly deadZone?: number;
  /** Shown while the browser holds sound back from a player who has used only a gamepad. Default: an English line. */
  readonly soundHint?: string;
}

/** What a session reports, and what each listener is given. */
export interface SessionEvents {
  /** A tick has run. */
  tick: World;
  /** A picture was shown. This goes on during a pause. */
  frame: World;
  /** The state was replaced, by a loaded save or by new code. */
  world: World;
  /** The session went online, or came back. */
  online: Online | undefined;
  /** A system threw, and the game is paused. With no listener, the error goes to the console. */
  error: Error;
  /** The game quit or was stopped. */
  stop: World;
}

/** A game that is being played on a page. */
export class Session {
  /** The dev tools replace it when the game's code changes. */
  readonly world!: World;
  /** The element that shows the game. */
  readonly canvas: HTMLCanvasElement;
  /** While true, no tick runs. */
  paused = false;
  /** Multiplies the number of ticks each second. */
  speed = 1;
  /** Of all sound, from 0 to 1. */
  volume = 1;
  /** Multiplies `volume` for music, from 0 to 1. */
  musicVolume = 1;
  /** Multiplies `volume` for all but music, from 0 to 1. */
  effectsVolume = 1;
  /** Silences all sound, and leaves the volumes as they are. */
  muted = false;
  /** Multiplies the strength of each `Rumble`, from 0 to 1. */
  rumble = 1;
  /** How far a stick may lean, in any direction, and count as at rest: from 0 up to 1. Default 0.2. */
  deadZone: number;
  /** Whether losing the focus opens the `pauseMenu`. The dev tools turn it off, and in a match it never does. */
  pauseOnBlur = true;
  /** Set while the player is in a lobby or a match, whose world `world` then is. */
  readonly online: Online | undefined;

  /** @internal Whether the last tick had the players' own input, and no pilot's or peer's. */ isLive = true;
  /** @internal What a system threw, until the next tick is tried. */ error: Error | undefined;
  /** @internal Each may give a tick other input than the players'. */
  readonly pilots = new Set<(input: Input) => Input | undefined>();
  /** @internal */ readonly controls: Controls;
  /** @internal */ readonly devices: Devices;
  /** @internal */ readonly display: Display;
  /** @internal Aborts when the session ends. */ readonly signal: AbortSignal;
  readonly #ending = new AbortController();
  readonly #clock = new Clock();
  #listeners: { [K in keyof SessionEvents]?: ((value: SessionEvents[K]) => void)[] } = {};
  readonly #soundHint: string;
  readonly #services = new Set<PageService>();
  #rebound: Actions = {};
  #smoother!: Smoother;
  #request = 0;
  #hasSound = false;

  /** @internal */
  constructor(game: Game, options: PlayOptions) {
    const { parent, touch, deadZone = 0.2, soundHint = 'Press a key or click for sound' } = options;
    const { signal } = this.#ending;
    if (DEVELOPING) {
      if (parent === null) throw new Error('The parent of the game is null; is that element on the page yet?');
      if (!(deadZone >= 0 && deadZone < 1)) throw new Error(`The deadZone must be from 0 up to 1, not ${deadZone}`);
      for (const action of touch ?? []) checkAction(game.actions, action);
    }
    const seed = options.seed === 'fresh' ? crypto.getRandomValues(new Uint32Array(1))[0] : options.seed;
    const world = startWorld(game, { ...options, seed });
    this.signal = signal;
    this.deadZone = deadZone;
    this.#soundHint = soundHint;
    this.controls = new Controls(game.actions);
    this.display = new Display(parent, game.name, signal);
    this.canvas = this.display.canvas;
    this.devices = new Devices(this.controls, this.canvas, signal);
    if (isTouchScreen()) this.controls.device = 'touch';
    this.swap(world);
    addRumble(this);
    // In a frame, as on itch.io, the page gets no keys until something in it has the focus.
    if (!parent) this.canvas.focus();
    document.addEventListener('visibilitychange', () => this.#clock.interrupt(), { signal });
    if (touch?.length !== 0 && isTouchScreen()) addTouchControls(this, touch);
    this.#request = requestAnimationFrame(this.#onFrame);
  }

  /** The controls that are bound to each action now. */
  get actions(): Actions {
    return this.controls.actions;
  }

  /** Binds an action to other controls, such as `['KeyZ', 'Pad0:1']`. */
  rebind(action: string, controls: readonly string[]): void {
    if (DEVELOPING) checkAction(this.actions, action);
    this.#rebound = { ...this.#rebound, [action]: [...controls] };
    this.#bind();
  }

  /** The next key or button that goes down, for a menu that rebinds. The game does not see that press. */
  nextControl(): Promise<string> {
    return new Promise((resolve) => {
      this.controls.capture = resolve;
    });
  }

  /** Adds a listener, and gives the function that removes it. */
  on<K extends keyof SessionEvents>(type: K, listener: (value: SessionEvents[K]) => void): () => void {
    const listeners: { [P in K]?: ((value: SessionEvents[P]) => void)[] } = this.#listeners;
    listeners[type] = [...(listeners[type] ?? []), listener];
    return () => {
      listeners[type] = listeners[type]?.filter((other) => other !== listener);
    };
  }

  /** Ends the game, takes it off the page and releases all that it holds there. Doing so twice is harmless. */
  stop(): void {
    this.#end();
    this.display.remove();
  }

  /** @internal Plays on in this world. Also the way to say that the present one was loaded anew. */
  swap(world: World): void {
    if (world !== this.world) this.#smoother = new Smoother(world);
    Object.assign(this, { world });
    this.error = undefined;
    this.#bind();
    if (!this.#hasSound && Object.keys(world.content.sounds ?? {}).length > 0) {
      this.#hasSound = true;
      addAudio(this, this.#soundHint);
    }
    this.#serve();
    this.#emit('world', world);
  }

  /** @internal */
  setOnline(online: Online | undefined): void {
    Object.assign(this, { online });
    this.#emit('online', online);
  }

  /** @internal The last step's cosmetic events that have this type's name, less those that a rollback repeats. */
  sent<F extends Fields>({ name }: EventType<F>): readonly Values<F>[] {
    const match = this.online?.running;
    return ((match ? match.latestEvents.get(name) : this.world.schedule.queuesByName.get(name)?.list) ??
      []) as Values<F>[];
  }

  /** @internal Runs one tick, paused or not. */
  step(): void {
    this.error = undefined;
    try {
      const own = this.controls.next();
      let input = own;
      for (const pilot of this.pilots) input = pilot(input) ?? input;
      this.isLive = input === own && !this.online;
      const match = this.online?.running;
      match?.catchUp();
      this.#smoother.remember();
      if (match) match.proceed(input);
      else this.world.step(1, input);
      this.#serve();
      this.#emit('tick', this.world);
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  readonly #onFrame = (now: number): void => {
    const { signal } = this;
    const clock = this.#clock;
    this.#request = requestAnimationFrame(this.#onFrame);
    this.devices.poll(this.deadZone);
    const ticks = clock.advance(now, this.paused || !(this.speed > 0) ? 0 : this.world.game.tickRate * this.speed);
    for (let done = 0; done < ticks && !(this.paused || signal.aborted || this.hasQuit); done++) this.step();
    if (signal.aborted) return;
    if (this.paused) this.controls.dropTaps();
    this.world.page.device = this.controls.device;
    try {
      this.display.show(this.#smoother.draw(this.paused ? 0 : clock.ahead));
    } catch (error) {
      if (!(this.error && this.paused)) this.#fail(error as Error);
    }
    this.#emit('frame', this.world);
    if (this.hasQuit && !this.paused) this.#end();
  };

  /** @internal Whether the game has quit, with no title screen to go to. */
  get hasQuit(): boolean {
    const { outcome, schedule, destination } = this.world;
    // After a quit from a pause, `flow` has yet to have its turn. After that, a transition may be leading to the title.
    return outcome === 'quit' && schedule.play.runs && !destination && !this.online;
  }

  #bind(): void {
    this.controls.bind({ ...this.world.game.actions, ...this.#rebound });
    Object.assign(this.world.page, { actions: this.actions, device: this.controls.device });
  }

  /** Starts the page's side of whatever the world has come to use. */
  #serve(): void {
    for (const service of this.world.services) {
      if (this.#services.has(service)) continue;
      this.#services.add(service);
      service(pageHost(this));
    }
  }

  #fail(error: Error): void {
    this.paused = true;
    this.error = error;
    if (this.#listeners.error?.length) this.#emit('error', error);
    else reportError(error);
  }

  /** Leaves only the last picture. */
  #end(): void {
    if (this.signal.aborted) return;
    cancelAnimationFrame(this.#request);
    this.#ending.abort();
    this.#emit('stop', this.world);
    this.#listeners = {};
  }

  #emit<K extends keyof SessionEvents>(type: K, value: SessionEvents[K]): void {
    for (const listener of this.#listeners[type] ?? []) listener(value);
  }
}

/** Runs a game on the page until it quits or is stopped: reads input, ticks, draws and plays its sounds. */
export function play(game: Game, options: PlayOptions = {}): Session {
  return new Session(game, options);
}

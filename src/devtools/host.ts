import type { FolderApi } from '@tweakpane/core';
import type { Session, SessionEvents } from '../browser/session.js';
import { startWorld } from '../browser/start.js';
import type { Entity } from '../core/entity.js';
import { carryState } from '../saves/carry.js';
import type { Game } from '../world/game.js';
import type { World, WorldOptions } from '../world/world.js';
import { type ButtonOptions, button, element } from './dom.js';
import { Form } from './form.js';
import { Layout } from './layout.js';
import { Notice } from './notice.js';
import { Overlay, type Painter } from './overlay.js';
import { Tuning } from './tuning.js';

/** Unsaved changes outlive the tools, which a page may close and open again. */
const tunings = new WeakMap<Session, Tuning>();

/** What every tool is given: the session, its places on the page, and what the tools share. */
export class Host {
  /** Aborts when the tools are removed. Listeners added through the host go with it. */
  readonly signal: AbortSignal;
  readonly layout: Layout;
  readonly tuning: Tuning;
  /** The form under the panel's pages, which is always in view. */
  readonly extras = new Form(element('div', 'fg-extras'));
  /** The buttons on the card that shows a system's error. */
  readonly errorActions = element('div', 'fg-group');
  /** The game as its files last gave it. The session may be playing a variant. */
  game: Game;
  private readonly overlay: Overlay;
  private readonly notice = new Notice();
  private selection = { entity: 0 as Entity, type: '' };

  constructor(
    readonly session: Session,
    signal: AbortSignal,
  ) {
    this.signal = signal;
    this.game = session.world.game;
    this.layout = new Layout(session, signal);
    this.tuning = tunings.get(session) ?? new Tuning(session);
    tunings.set(session, this.tuning);
    this.overlay = new Overlay(session, signal);
    this.layout.view.append(this.notice.element);
    this.on('frame', () => this.overlay.draw());
    this.on('tick', () => this.selected || this.select(0));
    signal.addEventListener('abort', () => {
      this.notice.clear();
      this.extras.clear();
    });
  }

  /** Do not keep it: restarting and reloading replace it, and then the `world` event comes. */
  get world(): World {
    return this.session.world;
  }

  /** The entity that was clicked, or 0 if there is none or it is gone. */
  get selected(): Entity {
    const { entity, type } = this.selection;
    return this.world.exists(entity) && this.world.typeOf(entity) === type ? entity : 0;
  }

  /** The selected entity, or else the first player, or else 0. */
  get subject(): Entity {
    return this.selected || Math.max(0, this.world.entities.tables.get('player')?.present.indexOf(1) ?? 0);
  }

  select(entity: Entity): void {
    this.selection = { entity, type: this.world.typeOf(entity) };
  }

  /** Listens to the session for as long as the tools are there. */
  on<K extends keyof SessionEvents>(type: K, listener: (value: SessionEvents[K]) => void): void {
    this.signal.addEventListener('abort', this.session.on(type, listener));
  }

  /** Runs before each tick of the session, and may give that tick other input than the players'. */
  beforeTick(pilot: Parameters<Session['pilots']['add']>[0]): void {
    this.session.pilots.add(pilot);
    this.signal.addEventListener('abort', () => this.session.pilots.delete(pilot));
  }

  /** Draws over the game on each frame for which `isActive` holds. */
  addOverlay(paint: Painter, isActive: () => boolean): void {
    this.overlay.painters.set(paint, isActive);
  }

  /** Adds a button to the right end of the bar under the game. */
  addButton(options: ButtonOptions): HTMLButtonElement {
    const made = button(options);
    this.layout.buttons.prepend(made);
    return made;
  }

  /** Adds a Tweakpane folder to the foot of the panel. */
  addFolder(title: string, expanded = true): FolderApi {
    return this.extras.root.addFolder({ title, expanded });
  }

  /** Shows a message over the game for a few seconds. An error shows in red, and for longer. */
  notify(message: string | Error): void {
    this.notice.show(message);
  }

  /** Runs the action and shows what it throws. Gives whether it went well. */
  attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.notify(error as Error);
      return false;
    }
  }

  /** Plays a game from its beginning, tuned as the present one is. `prepare` may change the world before its first tick. */
  start(game: Game, options: WorldOptions = {}, prepare?: (world: World) => void): void {
    const world = startWorld(game, { seed: this.world.seed, params: this.tuning.options, ...options });
    prepare?.(world);
    this.tuning.applyTo(world);
    const wasHalted = this.session.error || this.world.outcome === 'quit';
    if (wasHalted && world.outcome !== 'quit') this.session.paused = false;
    this.session.swap(world);
  }

  /** Goes on with the present state in a new version of the game. If that cannot start, the old one plays on. */
  reload(game: Game): void {
    this.start(game, {}, (world) => carryState(this.world, world));
    this.game = game;
  }

  /** Covers the page with an element, pausing the game and leaving it no keys. Gives the function that undoes this. */
  takeOver(page: HTMLElement): () => void {
    const { session } = this;
    const wasPaused = session.paused;
    const cover = element('div', 'fg-theme', page);
    cover.style.cssText = 'position:fixed;inset:0;z-index:100';
    const covered = [...document.body.children].filter((child) => !child.hasAttribute('inert'));
    for (const child of covered) child.toggleAttribute('inert', true);
    document.body.append(cover);
    session.paused = true;
    session.devices.enabled = false;
    session.controls.releaseAll();
    const giveBack = (): void => {
      if (!cover.isConnected) return;
      this.signal.removeEventListener('abort', giveBack);
      cover.remove();
      for (const child of covered) child.toggleAttribute('inert', false);
      session.paused = wasPaused;
      session.devices.enabled = true;
    };
    this.signal.addEventListener('abort', giveBack);
    return giveBack;
  }
}

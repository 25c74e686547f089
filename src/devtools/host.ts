import type { FolderApi } from '@tweakpane/core';
import type { Session, SessionEvents } from '../browser/session.js';
import type { Entity } from '../core/entities/entity.js';
import { carryState } from '../saves/carry.js';
import { applyEdit, followTypeChanges } from '../world/edit.js';
import type { World, WorldOptions } from '../world/world.js';
import { isSame } from './json/tree.js';
import { type ButtonOptions, button, element } from './kit/dom.js';
import { Form } from './kit/form.js';
import { Layout } from './kit/layout.js';
import { Notice } from './kit/notice.js';
import { Overlay, type Painter } from './overlays/overlay.js';
import { History } from './timeline/history.js';
import { Desk } from './workspace/desk.js';
import type { Workspace } from './workspace/workspace.js';
import { editedWorld, followTuning, type Levels, levelsOf } from './workspace/worlds.js';

/** The names of a world's systems that are switched off. */
export const switchedOff = ({ schedule, drawings }: World): string[] =>
  [...schedule.tasks, ...drawings].filter(({ enabled }) => !enabled).map(({ name }) => name);

/** What every tool is given: the session, its places on the page, and what the tools share. */
export class Host {
  /** Aborts when the tools are removed. Listeners added through the host go with it. */
  readonly signal: AbortSignal;
  readonly layout: Layout;
  readonly desk: Desk;
  readonly workspace: Workspace;
  readonly history: History;
  /** The form under the panel's pages, which is always in view. */
  readonly extras = new Form(element('div', 'fg-extras'), (problem) => this.notify(problem));
  /** The buttons on the card that shows a system's error. */
  readonly errorActions = element('div', 'fg-group');
  /** Counts the changes to the files and the workspace. */
  changes = 0;
  /** Whether something covers the page, as the editor does. */
  isCovered = false;
  /** What the world was built from. Any other change to the workspace is tuning, which it takes as it runs. */
  private built: { game: Workspace['game']; levels: Levels };
  private isOutdated = false;
  /** The world that the tools are giving to the session, as opposed to one in which a save was loaded. */
  private played: World | undefined;
  private readonly overlay: Overlay;
  private readonly notice = new Notice();
  private selection = { entity: 0 as Entity, type: '' };

  constructor(
    readonly session: Session,
    signal: AbortSignal,
  ) {
    this.signal = signal;
    this.layout = new Layout(session, signal);
    this.desk = Desk.of(session);
    this.workspace = this.desk.workspace;
    this.history = new History(session.world);
    this.built = { game: this.workspace.game, levels: new Map() };
    this.overlay = new Overlay(session, signal);
    this.layout.view.append(this.notice.element);
    this.onChange(() => this.followWorkspace());
    this.followWorkspace();
    this.on('world', (world) => world === this.played || this.followLoad(world));
    this.on('frame', () => {
      if (this.isOutdated && !this.isCovered) this.attempt(() => this.rebuild());
      this.overlay.draw();
    });
    this.on('tick', () => this.selected || this.select(0));
    signal.addEventListener('abort', () => {
      this.notice.clear();
      this.extras.clear();
      this.history.dispose();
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

  /** Listens to the workspace for as long as the tools are there. */
  onChange(listener: () => void): void {
    this.workspace.listeners.add(listener);
    this.signal.addEventListener('abort', () => this.workspace.listeners.delete(listener));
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

  /** Plays the files plus the workspace from the beginning. `prepare` may change the world before its first tick. */
  start(options: WorldOptions, prepare?: (world: World) => void): void {
    const world = this.build(options);
    prepare?.(world);
    this.history.follow(world);
    this.play(world);
  }

  /** Covers the page with an element, pausing the game and leaving it no keys. Gives the function that undoes this. */
  takeOver(page: HTMLElement): () => void {
    const { session } = this;
    const wasPaused = session.paused;
    const cover = element('div', 'fg-theme', page);
    cover.style.cssText = 'position:fixed;inset:0;z-index:100';
    const covered = [...document.body.children].filter((child) => !child.matches('[inert], [role=alert]'));
    for (const child of covered) child.toggleAttribute('inert', true);
    document.body.append(cover);
    this.isCovered = true;
    session.paused = true;
    session.devices.enabled = false;
    session.controls.releaseAll();
    const giveBack = (): void => {
      if (!cover.isConnected) return;
      this.signal.removeEventListener('abort', giveBack);
      cover.remove();
      this.isCovered = false;
      for (const child of covered) child.toggleAttribute('inert', false);
      session.paused = wasPaused;
      session.devices.enabled = true;
    };
    this.signal.addEventListener('abort', giveBack);
    return giveBack;
  }

  private followWorkspace(): void {
    const { workspace, built } = this;
    this.changes++;
    this.isOutdated = workspace.game !== built.game || !isSame([...levelsOf(workspace)], [...built.levels]);
    if (!this.isOutdated) followTuning(this.world, workspace.tuning);
  }

  /** A save that was loaded may be from before the types were tuned. */
  private followLoad(world: World): void {
    followTypeChanges(world, world.game.content.types, true);
    this.history.follow(world);
  }

  /** Goes on with the present state in a new world. If that cannot start, the old one plays on. */
  private rebuild(): void {
    const { scenario } = this.world;
    const world = this.build(this.workspace.names.includes(scenario) ? { scenario } : {});
    this.history.follow(world, carryState(this.world, world));
    this.play(world);
  }

  /** A world with the present one's seed, switches and the parameters that it was started with. */
  private build(options: WorldOptions): World {
    const { workspace, world: former } = this;
    this.built = { game: workspace.game, levels: levelsOf(workspace) };
    this.isOutdated = false;
    const world = editedWorld(workspace, { seed: former.seed, params: former.parameters.overrides, ...options });
    for (const name of switchedOff(former)) {
      if (world.game.systems.some((system) => system.name === name))
        applyEdit(world, { kind: 'system', name, enabled: false });
    }
    return world;
  }

  private play(world: World): void {
    const wasHalted = this.session.error || this.world.outcome === 'quit';
    if (wasHalted && world.outcome !== 'quit') this.session.paused = false;
    this.played = world;
    this.session.swap(world);
    this.played = undefined;
  }
}

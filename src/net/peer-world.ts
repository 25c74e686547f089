import { OpenMenus } from '../components/interface/widgets.js';
import { Camera } from '../components/looks/camera.js';
import { copyJson, overwriteJson } from '../core/json.js';
import type { Task } from '../core/time/schedule.js';
import type { Frame } from '../render/frame.js';
import { toWorld, zoomOf } from '../scene/view.js';
import { camera } from '../systems/looks/camera.js';
import type { Game } from '../world/definition/game.js';
import { World, type WorldOptions } from '../world/world.js';

const ORIGIN = { x: 0, y: 0 };

/** A peer's world. Its state is everyone's, `Camera` included; only while it draws is it seen as one player sees it. */
export class PeerWorld extends World {
  readonly #me: number;
  /** The standard camera's turn, which changes nothing but `Camera` and so is safe to run once more for a player. */
  readonly #camera: Task | undefined;
  #followedSince = NaN;

  constructor(game: Game, options: WorldOptions, me: number) {
    super(game, options);
    this.#me = me;
    const system = game.systems.find(({ setup }) => setup === camera.setup);
    this.#camera = this.schedule.tasks.find(({ name }) => name === system?.name);
    if (this.#camera) this.ownView = { ...ORIGIN, smoothX: 0, smoothY: 0 };
    this.followPlayer();
  }

  /** Moves the player's own view on by a tick. A rollback leaves it alone, so it glides to what was corrected. */
  followPlayer(): void {
    const { ownView, enteredAt } = this;
    const cut = enteredAt !== this.#followedSince;
    if (!ownView || !(cut || this.#camera?.clock.runs)) return;
    this.#followedSince = enteredAt;
    this.#asPlayer(() => {
      const view = Object.assign(this.resource(Camera), { cut });
      this.#camera?.run();
      Object.assign(ownView, { x: view.x, y: view.y, smoothX: view.smoothX, smoothY: view.smoothY });
    });
  }

  override draw(frame?: Frame): Frame {
    return this.#asPlayer(() => super.draw(frame));
  }

  /** The place in the world that this player sees at a point of the screen. */
  placeAt(point: { readonly x: number; readonly y: number }): number[] {
    if (!this.uses(Camera)) return [point.x, point.y];
    // A menu lies on the screen, at the same point of every view.
    const isOnMenu = this.uses(OpenMenus) && this.resource(OpenMenus).stack.length > 0;
    const { x, y } = isOnMenu ? toWorld(this, point) : this.#asPlayer(() => toWorld(this, point));
    return [x, y];
  }

  /** The point of the shared view, perhaps off its screen, for which `toWorld` gives a place. */
  pointAt([x, y]: readonly number[]): { x: number; y: number } {
    const [corner, zoom] = this.uses(Camera) ? [toWorld(this, ORIGIN), zoomOf(this)] : [ORIGIN, 1];
    return { x: (x - corner.x) * zoom, y: (y - corner.y) * zoom };
  }

  #asPlayer<T>(run: () => T): T {
    const view = this.ownView && this.resource(Camera);
    const shared = view && copyJson(view);
    if (view) Object.assign(view, this.ownView);
    Object.assign(this, { viewer: this.#me });
    try {
      return run();
    } finally {
      Object.assign(this, { viewer: 0 });
      if (view && shared) overwriteJson(view, shared);
    }
  }
}

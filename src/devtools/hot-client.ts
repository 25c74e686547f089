import type { Game } from '../world/definition/game.js';
import {
  CONNECTION,
  type Connection,
  MESSAGES,
  type Reply,
  type SaveResult,
  type Sources,
  type Standing,
  type Write,
} from './link-protocol.js';
import { showErrors } from './overlays/problem-overlay.js';

const PATIENCE_MS = 10_000;
const DEAD = 'The dev server does not answer; start it again';

/** The part of `import.meta.hot` that is used. */
interface Socket {
  on<T>(event: string, listener: (data: T) => void): void;
  send(event: string, data: unknown): void;
}

/** The page's end of the link to the dev server. The Vite plugin puts one on every page that has a game. */
export class HotClient implements Connection {
  readonly sources = new Map<string, Sources>();
  readonly gameModules = new Map<string, string>();
  readonly gameListeners = new Set<(game: Game) => void>();
  readonly fileListeners = new Set<(sources: Sources) => void>();

  /** By content module. */
  private readonly errors = new Map<string, readonly string[]>();
  /** Content modules that have never been good, so that their games did not start. */
  private readonly failed = new Set<string>();
  private readonly waiting = new Map<string, (reply: Omit<Reply, 'id'>) => void>();
  private asked = 0;
  private isDead = false;

  constructor(private readonly socket: Socket) {
    Reflect.set(globalThis, CONNECTION, this);
    socket.on<Reply>(MESSAGES.reply, (reply) => this.waiting.get(reply.id)?.(reply));
    socket.on<Standing>(MESSAGES.standing, ({ module, errors, sources }) => {
      if (!this.errors.has(module)) return;
      this.follow(sources);
      if (errors.length === 0 && this.failed.has(module)) location.reload();
      this.errors.set(module, errors);
      showErrors([...new Set([...this.errors.values()].flat())], this.failed.size === 0);
    });
    socket.on('vite:ws:disconnect', () => {
      this.isDead = true;
      for (const settle of this.waiting.values()) settle({ error: DEAD });
    });
  }

  /** Called by each content module as it runs. */
  use({ module, sources }: Standing, isGood: boolean): void {
    // When the module runs again, what it holds may be older than what the server has said since.
    if (!this.errors.has(module)) this.follow(sources);
    if (!isGood) this.failed.add(module);
    this.errors.set(module, this.errors.get(module) ?? []);
    this.socket.send(MESSAGES.watch, { module });
  }

  /** Called by a game's module as it runs. */
  offer(url: string): void {
    this.gameModules.set(new URL(url).pathname, url);
  }

  /** Called by a game's module with its new default export. */
  reloaded(game: Game): void {
    if (this.gameListeners.size === 0) location.reload();
    for (const listener of this.gameListeners) listener(game);
  }

  save(game: string, writes: readonly Write[]): Promise<SaveResult> {
    if (this.isDead) return Promise.reject(new Error(DEAD));
    const id = String(++this.asked);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.waiting.get(id)?.({ error: DEAD }), PATIENCE_MS);
      this.waiting.set(id, ({ result, error }) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if (result) resolve(result);
        else reject(new Error(error));
      });
      this.socket.send(MESSAGES.request, { id, game, writes });
    });
  }

  private follow(sources: Sources | undefined): void {
    if (!sources) return;
    this.sources.set(sources.game, sources);
    for (const listener of this.fileListeners) listener(sources);
  }
}

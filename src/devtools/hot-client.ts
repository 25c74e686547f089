import type { Game } from '../world/game.js';
import { CONNECTION, type Connection, MESSAGES, type Reply, type Request, type Standing } from './link-protocol.js';
import { showErrors } from './problem-overlay.js';

const PATIENCE_MS = 30_000;
const DEAD = 'The dev server does not answer; start it again';

/** The part of `import.meta.hot` that is used. */
interface Socket {
  on<T>(event: string, listener: (data: T) => void): void;
  send(event: string, data: unknown): void;
}

/** The page's end of the link to the dev server. The Vite plugin puts one on every page that has a game. */
export class HotClient implements Connection {
  readonly games = new Set<string>();
  readonly listeners = new Set<(game: Game) => void>();

  /** By content module. */
  private readonly errors = new Map<string, readonly string[]>();
  /** Content modules that have never been good, so that their games did not start. */
  private readonly failed = new Set<string>();
  private readonly waiting = new Map<string, (reply: Omit<Reply, 'id'>) => void>();
  private asked = 0;
  private isDead = false;

  constructor(private readonly socket: Socket) {
    Reflect.set(globalThis, Symbol.for(CONNECTION), this);
    socket.on<Reply>(MESSAGES.reply, (reply) => this.waiting.get(reply.id)?.(reply));
    socket.on<Standing>(MESSAGES.standing, ({ module, errors }) => {
      if (!this.errors.has(module)) return;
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
  use(module: string, game: string | null, isGood: boolean): void {
    if (game !== null) this.games.add(game);
    if (!isGood) this.failed.add(module);
    this.errors.set(module, this.errors.get(module) ?? []);
    this.socket.send(MESSAGES.watch, { module });
  }

  /** Called by a game's module with its new default export. */
  reloaded(game: Game): void {
    if (this.listeners.size === 0) location.reload();
    for (const listener of this.listeners) listener(game);
  }

  ask(game: string, request: Request): Promise<unknown> {
    if (this.isDead) return Promise.reject(new Error(DEAD));
    const id = String(++this.asked);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.waiting.get(id)?.({ error: DEAD }), PATIENCE_MS);
      this.waiting.set(id, ({ result, error }) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if (error === undefined) resolve(result);
        else reject(new Error(error));
      });
      this.socket.send(MESSAGES.request, { id, game, request });
    });
  }
}

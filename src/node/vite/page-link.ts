import type { IncomingMessage } from 'node:http';
import type { ViteDevServer, WebSocketClient } from 'vite';
import { MESSAGES, type Reply, type SaveResult } from '../../devtools/link-protocol.js';
import { quote } from '../files/problem.js';
import { Workshop } from '../workshop/workshop.js';
import type { ContentSets } from './content-sets.js';
import { standingOf } from './hot-reload.js';

type Listener = (data: Record<string, unknown>, page: WebSocketClient) => Promise<void>;

/** Whether a socket was opened on this machine, by a page that this server served. */
export function isOwnPage({ socket, headers }: IncomingMessage): boolean {
  const isLoopback = /^(::1|(::ffff:)?127(\.\d+){3})$/.test(socket.remoteAddress ?? '');
  const { origin = '', host } = headers;
  return isLoopback && URL.canParse(origin) && new URL(origin).host === host;
}

/** The server's end of the link to its pages. It uses Vite's socket, which checks the host and a secret token. */
export function linkPages(server: ViteDevServer, sets: ContentSets): void {
  const trusted = new WeakSet<object>();
  server.ws.on('connection', (socket: object, request: IncomingMessage) => {
    if (isOwnPage(request)) trusted.add(socket);
  });

  /** A message may be anything, and an exception that left a listener would end the server. */
  function listen(event: string, listener: Listener): void {
    server.ws.on(event, (data: unknown, page: WebSocketClient) => {
      listener(Object(data), page).catch((error) => server.config.logger.error(String(error)));
    });
  }

  async function save(game: unknown, writes: unknown, page: WebSocketClient): Promise<SaveResult> {
    if (!trusted.has(page.socket))
      throw new Error("Only the dev server's own page, on its own machine, may use its files");
    const set = [...sets.all.values()].find((candidate) => candidate.game && candidate.game.name === game);
    await set?.compile();
    if (!set?.game) throw new Error(`The game ${quote(typeof game === 'string' ? game : '')} has no content files`);
    return new Workshop(set.folders, set.game).save(writes);
  }

  listen(MESSAGES.watch, async ({ module }, page) => {
    const set = sets.all.get(module as string);
    if (set) page.send(MESSAGES.standing, standingOf(set, await set.compile()));
  });

  listen(MESSAGES.request, async ({ id, game, writes }, page) => {
    if (typeof id !== 'string') return;
    const reply: Reply = await save(game, writes, page).then(
      (result) => ({ id, result }),
      (error: Error) => ({ id, error: error.message }),
    );
    page.send(MESSAGES.reply, reply);
  });
}

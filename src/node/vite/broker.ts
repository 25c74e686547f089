import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Plugin } from 'vite';
import { DEV_BROKER_PATH } from '../../browser/online/dev-broker-path.js';

const LOOPBACK = '127.0.0.1';

/** A PeerJS server has timers that nothing stops, so it runs in a thread that can be ended. */
const WORKER = `
  const { parentPort, workerData: { library, options } } = require('node:worker_threads');
  require(library).PeerServer(options, (server) => parentPort.postMessage(server.address().port));
`;

/** Gives the dev server a broker on loopback, through which two windows find each other. It starts on first use. */
export function broker(): Plugin {
  let worker: Worker | undefined;
  let address: Promise<string> | undefined;

  async function start(): Promise<string> {
    // Only a page of this server learns the path, so no other site can use the broker.
    const path = `/${randomUUID()}`;
    const library = createRequire(import.meta.url).resolve('peer');
    worker = new Worker(WORKER, { eval: true, workerData: { library, options: { host: LOOPBACK, port: 0, path } } });
    worker.on('error', () => {
      address = undefined;
    });
    const [port] = await once(worker, 'message');
    return `http://${LOOPBACK}:${port}${path}`;
  }

  return {
    name: 'foxglow:broker',
    apply: 'serve',
    configureServer(server) {
      server.middlewares.use(DEV_BROKER_PATH, (_request, response, next) => {
        address ??= start();
        address.then((broker) => response.end(JSON.stringify({ broker })), next);
      });
    },
    async closeBundle() {
      address = undefined;
      await worker?.terminate();
    },
  };
}

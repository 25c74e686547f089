import type { Session } from '../browser/session.js';
import type { Game } from '../world/game.js';
import type { EditorTool } from './editor/api.js';
import { addEditor } from './editor/launch.js';
import { addErrorCard } from './error-card.js';
import { addGuides } from './guides.js';
import { Host } from './host.js';
import { connection } from './link-protocol.js';
import { addPanel } from './panel/index.js';
import { addTimeline } from './timeline/index.js';
import { addTransport } from './transport.js';

export type { EditorTool, LevelEditing, ToolPointer } from './editor/api.js';

/** What a game adds to the dev tools. */
export interface DevtoolsOptions {
  /** Its own tools for the scenario editor. */
  readonly editorTools?: readonly EditorTool[];
}

/** Swaps changed code and content into the running game. */
function addReloading({ workspace, signal }: Host): void {
  const follow = (game: Game): unknown => game.name === workspace.game.name && workspace.setGame(game);
  connection()?.gameListeners.add(follow);
  signal.addEventListener('abort', () => connection()?.gameListeners.delete(follow));
}

/** Each adds itself to the host. Buttons appear from right to left in this order. */
const TOOLS: readonly ((host: Host) => void)[] = [
  addTransport,
  addTimeline,
  addErrorCard,
  addPanel,
  addGuides,
  addReloading,
];

/**
 * Puts the dev tools round a running game: the tuning panel, the inspector, overlays, the timeline, the scenario
 * editor and hot reload. They go when the game stops, or when the function that this gives is called.
 */
export function devtools(session: Session, { editorTools = [] }: DevtoolsOptions = {}): () => void {
  const removal = new AbortController();
  const remove = (): void => removal.abort();
  if (session.signal.aborted) return remove;
  const host = new Host(session, removal.signal);
  host.on('stop', remove);
  // An author leaves the page for the editor of the code all the time.
  const { pauseOnBlur } = session;
  session.pauseOnBlur = false;
  removal.signal.addEventListener('abort', () => Object.assign(session, { pauseOnBlur }));
  for (const add of TOOLS) add(host);
  addEditor(host, editorTools);
  return remove;
}

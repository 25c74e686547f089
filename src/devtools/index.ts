import type { Session } from '../browser/session.js';
import type { Game } from '../world/definition/game.js';
import type { EditorTool } from './editor/api.js';
import { addEditor } from './editor/launch.js';
import { Host } from './host.js';
import { connection } from './link-protocol.js';
import { addNetworkPanel } from './network.js';
import { addErrorCard } from './overlays/error-card.js';
import { addGuides } from './overlays/guides.js';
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

function addTools(session: Session, editorTools: readonly EditorTool[], signal: AbortSignal): void {
  const host = new Host(session, signal);
  // An author leaves the page for the editor of the code all the time.
  const { pauseOnBlur } = session;
  session.pauseOnBlur = false;
  signal.addEventListener('abort', () => Object.assign(session, { pauseOnBlur }));
  for (const add of TOOLS) add(host);
  addEditor(host, editorTools);
}

/**
 * Puts the dev tools round a running game: the tuning panel, the inspector, overlays, the timeline, the scenario
 * editor and hot reload; or, while it is online, the match's figures and a bad link. They go when the game stops, or
 * when the function that this gives is called.
 */
export function devtools(session: Session, { editorTools = [] }: DevtoolsOptions = {}): () => void {
  let removal = new AbortController();
  function mount(): void {
    removal.abort();
    removal = new AbortController();
    if (session.signal.aborted) return;
    if (session.online) addNetworkPanel(session, session.online, removal.signal);
    else addTools(session, editorTools, removal.signal);
  }
  function remove(): void {
    for (const stop of listeners) stop();
    removal.abort();
  }
  const listeners = [session.on('online', mount), session.on('stop', remove)];
  mount();
  return remove;
}

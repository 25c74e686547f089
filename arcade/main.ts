// The arcade uses only the public API: it is what any page could build round a game.
import { offerOnline, play, type Session } from 'foxglow/browser';
import { CATALOGUE, type Entry, firstLevel, loadEditorTools, loadGame } from './catalogue.js';
import { showChooser } from './chooser.js';
import { showFocusHint, showKeys } from './keys.js';
import { byId, memory } from './page.js';
import { addSaveButtons } from './saves.js';

const query = new URLSearchParams(location.search);
const name = query.get('game') ?? 'fox';

/** A button that is on or off, and stays so from game to game. */
function addSwitch(id: string, initial: boolean, apply: (on: boolean) => void): void {
  const button = byId(id);
  const set = (on: boolean): void => {
    button.ariaPressed = String(on);
    apply(on);
  };
  button.addEventListener('click', () => {
    set(button.ariaPressed !== 'true');
    memory.set(id, String(button.ariaPressed));
  });
  set(initial);
}

function dropCurtain(message: string, canRetry: boolean): void {
  const curtain = byId('curtain');
  const [text, again] = curtain.children as unknown as HTMLElement[];
  text.textContent = message;
  again.hidden = !canRetry;
  again.addEventListener('click', () => location.reload());
  curtain.hidden = false;
  again.focus();
}

async function start(): Promise<Session> {
  const [game, editorTools, { devtools }] = await Promise.all([
    loadGame(name),
    loadEditorTools(name),
    import('foxglow/devtools'),
  ]);
  const entry: Entry | undefined = CATALOGUE[name];
  const controls = entry?.controls ?? {};
  const session = play(game, {
    parent: byId('screen'),
    // A first visit goes straight into play, past the title screen.
    scenario: query.get('scenario') ?? (query.has('game') ? undefined : firstLevel(game)),
    seed: Number(query.get('seed') ?? 1),
    // The pause menu brings a button of its own for `cancel`.
    touch: Object.values(controls)
      .flat()
      .filter((action) => action in game.actions && !/2$|^(pointer|cancel)$/.test(action)),
  });
  document.title = `${entry?.title ?? name} · Foxglow arcade`;
  session.on('stop', () => dropCurtain('Thanks for playing.', true));
  showKeys(session, controls);
  showFocusHint(session);
  addSaveButtons(session);
  if (entry?.online) offerOnline(session, { ...entry.online, broker: import.meta.env.VITE_BROKER });
  addSwitch('sound', memory.get('sound') !== 'false', (on) => {
    session.muted = !on;
  });

  let removeTools: (() => void) | undefined;
  const wantsTools = memory.get('tools') ?? String(!matchMedia('(pointer: coarse)').matches);
  addSwitch('tools', query.has('edit') || wantsTools === 'true', (on) => {
    removeTools?.();
    removeTools = on ? devtools(session, { editorTools }) : undefined;
  });
  return session;
}

const drawThumbnails = showChooser(name);
try {
  // For tests, and for trying things in the console.
  Object.assign(window, { session: await start() });
} catch (error) {
  console.error(error);
  dropCurtain((error as Error).message, false);
}
// Thumbnails load every game, which a test of one can do without.
if (query.get('thumbnails') !== 'off') drawThumbnails();

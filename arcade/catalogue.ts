import type { Game } from 'foxglow';
import type { OnlineOptions } from 'foxglow/browser';
import type { EditorTool } from 'foxglow/devtools';

/** What the arcade knows about a game besides the game itself. */
export interface Entry {
  readonly title: string;
  readonly about: string;
  /** What to tell the player, and the actions that do it. */
  readonly controls: Readonly<Record<string, readonly string[]>>;
  /** For the thumbnail: how many ticks to play first, and what to hold meanwhile. */
  readonly pose: { readonly ticks: number; readonly held?: readonly string[]; readonly scenario?: string };
  /** For a game whose menu offers to play online. */
  readonly online?: OnlineOptions;
}

const ACROSS = ['left', 'right'];
const AROUND = ['up', 'left', 'down', 'right'];
const PAUSE = { 'pause, options': ['cancel'] };

/** Up to four meet in this scenario, whose `referee` is told how many came. */
const upToFour = (scenario: string): OnlineOptions => ({
  players: 4,
  scenario,
  params: (players) => ({ referee: { players } }),
});

/** The games, by their name in `?game=`. */
export const CATALOGUE: Readonly<Record<string, Entry>> = {
  burrow: {
    title: 'Burrow',
    about: 'A Metroidvania: a rabbit, a carrot and a stolen ember',
    controls: { move: AROUND, jump: ['jump'], strike: ['fire'], dash: ['dash'], talk: ['talk'], map: ['map'] },
    pose: { ticks: 40, scenario: 'title' },
  },
  fox: {
    title: 'Fox',
    about: 'A platformer at dusk',
    controls: { run: ACROSS, jump: ['jump'], 'with jump: drop': ['down'], ...PAUSE },
    pose: { ticks: 200 },
  },
  island: {
    title: 'Island',
    about: 'A top-down adventure with a harbour, a wood and a dark cave',
    controls: { walk: AROUND, strike: ['fire'], talk: ['talk'], 'go, talk, fight': ['pointer'], ...PAUSE },
    pose: { ticks: 200 },
  },
  snakes: {
    title: 'Snakes',
    about: 'A duel against computer snakes or friends, at one keyboard or online',
    controls: { steer: AROUND, 'player 2': AROUND.map((action) => `${action}2`), start: ['confirm'] },
    pose: { ticks: 150 },
    online: upToFour('online'),
  },
  tiny: {
    title: 'Tiny',
    about: 'The smallest platformer, in one short file',
    controls: { run: ACROSS, jump: ['jump'] },
    pose: { ticks: 40, held: ['right'] },
  },
  duel: {
    title: 'Duel',
    about: 'A versus platformer, at one keyboard or online',
    controls: { run: ACROSS, jump: ['jump'], 'player 2': ['left2', 'right2', 'jump2'], choose: ['confirm'] },
    pose: { ticks: 16, held: ['jump', 'right'] },
    online: upToFour('arena'),
  },
  breakout: {
    title: 'Breakout',
    about: 'A bat, a ball and a wall',
    controls: { move: ACROSS, serve: ['jump'], ...PAUSE },
    pose: { ticks: 40, held: ['jump'] },
  },
  shooter: {
    title: 'Shooter',
    about: 'A boss and 2,000 bullets',
    controls: { fly: AROUND, fire: ['fire'], ...PAUSE },
    pose: { ticks: 260, held: ['fire'] },
  },
  sokoban: {
    title: 'Sokoban',
    about: 'Crates to push, with a menu of levels',
    controls: { push: AROUND, undo: ['undo'], again: ['restart'], ...PAUSE },
    pose: { ticks: 20 },
  },
  crawl: {
    title: 'Crawl',
    about: 'A roguelike: six floors down to the amulet',
    controls: { 'step, strike': AROUND, wait: ['wait'], bag: ['bag'], choose: ['confirm'], ...PAUSE },
    pose: { ticks: 30, scenario: 'dungeon' },
  },
};

const modules = import.meta.glob<Game>(['../games/*/game.ts', '../games/examples/*.ts'], { import: 'default' });

/** Fetches a game's code and content. */
export async function loadGame(name: string): Promise<Game> {
  const load = modules[`../games/${name}/game.ts`] ?? modules[`../games/examples/${name}.ts`];
  if (!load) throw new Error(`There is no game "${name}". Choose one above.`);
  return load();
}

const tools = import.meta.glob<Record<string, EditorTool>>('../games/*/editor-tools.ts');

/** Fetches a game's own tools for the scenario editor: all that its `editor-tools.ts` exports, if it has one. */
export async function loadEditorTools(name: string): Promise<EditorTool[]> {
  return Object.values((await tools[`../games/${name}/editor-tools.ts`]?.()) ?? {});
}

/** The first scenario that is not a menu: where the start leads, or else the first listed. */
export function firstLevel({ content: { scenarios = {} }, start }: Game): string | undefined {
  const names = Object.keys(scenarios);
  const opening = scenarios[start ?? names[0]] ?? {};
  const candidates = [start, 'next' in opening ? opening.next : undefined, ...names];
  return candidates.find((name) => name !== undefined && !('menu' in scenarios[name] && scenarios[name].menu));
}

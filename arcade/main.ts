import type { Game } from 'foxglow';
import { play } from 'foxglow/browser';

const modules = import.meta.glob<Game>(['../games/*/game.ts', '../games/examples/*.ts'], { import: 'default' });
const query = new URLSearchParams(location.search);
const name = query.get('game') ?? 'fox';
const game = await (modules[`../games/${name}/game.ts`] ?? modules[`../games/examples/${name}.ts`])();
Object.assign(window, { session: play(game, { scenario: query.get('scenario') ?? undefined }) });

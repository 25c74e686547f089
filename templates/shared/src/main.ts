import { play } from 'foxglow/browser';
import game from './game.js';

const session = play(game);

// The panel, timeline and editor. A build leaves them out.
if (import.meta.hot) import('foxglow/devtools').then(({ devtools }) => devtools(session));

export { loadGame } from './game/load-game.js';

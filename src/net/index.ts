export type { Desync } from './comparison.js';
export { GoOnline } from './go-online.js';
export { type Match, type MatchOptions, type MatchStatus, startMatch } from './match.js';

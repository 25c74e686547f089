/**
 * Guards checks and explanations that help only a game's author. The Vite plugin makes it false in a build for
 * players, and what it guards is then dropped. So a game that throws no error must not depend on it, and whatever
 * reads a player's file must check that file outside it.
 */
export const DEVELOPING: boolean = true;

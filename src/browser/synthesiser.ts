// Importing ZzFX opens an audio context, so this module is loaded only once a game has sounds.
export { ZZFX } from 'zzfx';

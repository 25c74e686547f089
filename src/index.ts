/// <reference path="../content.d.ts" preserve="true" />

export * from './public/drawing.js';
export * from './public/grid.js';
export * from './public/menus.js';
export * from './public/moves.js';
export * from './public/physics.js';
export * from './public/places.js';
export * from './public/rules.js';
export * from './public/story.js';
export * from './public/world.js';

import { translated } from '../../content/languages.js';
import { defineDrawing } from '../../world/definition/system.js';

/** Has every text drawn in the language that the player chose, from the tables in the content's `languages`. */
export const translations = defineDrawing({
  name: 'translations',
  setup(world) {
    const { page } = world;
    page.translate = (text) => translated(world.content, text, page.options.language);
    return () => {};
  },
});

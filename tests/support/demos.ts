import fox from '../../games/fox/game.js';
import island from '../../games/island/game.js';
import snakes from '../../games/snakes/game.js';

export const demos = [fox, island, snakes];

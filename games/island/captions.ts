import { defineDrawing, Ending, type Frame, Score, tunable } from 'foxglow';
import { GOLD, GREY, INK, RED, WHITE, YELLOW } from './colours.js';

function say(frame: Frame, words: string, y: number, colour: number, scale = 1): void {
  frame.text(words, frame.width / 2, y, { colour, scale, outline: INK, align: 'centre' });
}

/** The words of the title and the finale, the name of each place on arriving, and the news of a win or a loss. */
export const captions = defineDrawing({
  name: 'captions',
  params: { seconds: tunable(2, { min: 0, max: 10, unit: 's', doc: 'How long the name of a place shows' }) },
  setup(world, params) {
    const ending = world.resource(Ending);
    const score = world.resource(Score);
    return (frame) => {
      const { outcome, scenario } = world;
      const seconds = world.scenarioTicks * world.dt;
      const blink = seconds % 1 < 0.7 ? WHITE : GOLD;
      if (scenario === 'title') {
        say(frame, 'The lighthouse has gone dark.', 55, YELLOW);
        say(frame, 'Press Enter or click to go ashore', 164, blink);
        say(frame, 'Arrows or WASD and Space, or the mouse alone', 184, GREY);
      } else if (scenario === 'finale') {
        say(frame, 'The light is back', 18, YELLOW, 2);
        say(frame, 'The Ember burns again, and the ship sails at dusk.', 158, WHITE);
        say(frame, `You leave with ${score.value} gold.`, 170, YELLOW);
        say(frame, 'Press Enter or click', 186, blink);
      } else if (outcome === 'won' || outcome === 'lost') {
        const won = outcome === 'won';
        frame.rect(0, 128, frame.width, 46, { shade: -3 });
        say(frame, won ? 'The Ember is yours!' : 'You have fallen', 136, won ? YELLOW : RED, 2);
        if (ending.ready) say(frame, `Press Enter or click to ${won ? 'carry it home' : 'try again'}`, 160, blink);
      } else if (seconds < params.seconds) say(frame, world.scenarioData.title ?? '', 62, YELLOW, 2);
    };
  },
});

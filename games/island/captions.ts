import { defineDrawing, Ending, type Frame, tunable } from 'foxglow';
import { pressOrTap } from '../common/hints.js';
import { INK, RED, WHITE, YELLOW } from './colours.js';

function say(frame: Frame, words: string, y: number, colour: number, scale = 1): void {
  frame.text(words, frame.width / 2, y, { colour, scale, outline: INK, align: 'centre' });
}

/** The words of the title and the finale, the name of each place on arriving, and the news of a win or a loss. */
export const captions = defineDrawing({
  name: 'captions',
  params: { seconds: tunable(2, { min: 0, max: 10, unit: 's', doc: 'How long the name of a place shows' }) },
  setup(world, params) {
    const ending = world.resource(Ending);
    return (frame) => {
      const { outcome, scenario } = world;
      if (scenario === 'title') say(frame, 'The lighthouse has gone dark.', 55, YELLOW);
      else if (scenario === 'finale') say(frame, 'The light is back', 18, YELLOW, 2);
      else if (outcome === 'won' || outcome === 'lost') {
        const won = outcome === 'won';
        frame.rect(0, 128, frame.width, won ? 46 : 30, { shade: -3 });
        say(frame, won ? 'The Ember is yours!' : 'You have fallen', 136, won ? YELLOW : RED, 2);
        if (won && ending.ready) say(frame, `${pressOrTap(world)} to carry it home`, 160, WHITE);
      } else if (world.scenarioTicks * world.dt < params.seconds && world.clock().holds.length === 0) {
        say(frame, world.scenarioData.title ?? '', 62, YELLOW, 2);
      }
    };
  },
});

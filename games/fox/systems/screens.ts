import { defineDrawing, Ending, type Frame, Score, sin } from 'foxglow';
import { CORAL, GOLD, INK, PALE_GOLD, WHITE } from '../colours.js';

function say(frame: Frame, words: string, y: number, colour: number, scale = 1): void {
  frame.text(words, frame.width / 2, y, { colour, scale, outline: INK, align: 'centre' });
}

/** Writes on the title screen and the ending, and over a level that is won or lost. */
export const screens = defineDrawing({
  name: 'screens',
  setup(world) {
    const ending = world.resource(Ending);
    const score = world.resource(Score);
    return (frame) => {
      const time = world.scenarioTicks * world.dt;
      const blinking = time % 1 < 0.5 ? WHITE : GOLD;
      if (world.scenario === 'title') {
        frame.sprite('logo', frame.width / 2, 8 + 2 * sin(time * 1.6));
        say(frame, 'Press Enter', 108, blinking);
        say(frame, 'Light three lanterns and find the way home', 168, PALE_GOLD);
      } else if (world.scenario === 'ending') {
        say(frame, 'Home at last', 22, PALE_GOLD, 2);
        say(frame, `Fireflies for the cubs: ${score.value}`, 44, WHITE);
        say(frame, 'Thanks for playing. Press Enter', 168, blinking);
      } else if (world.outcome === 'won' || world.outcome === 'lost') {
        const won = world.outcome === 'won';
        const opening = Math.min(22, ending.ticks * 2);
        frame.rect(0, 46 - opening, frame.width, opening * 2, { shade: -2 });
        say(frame, won ? 'The lantern is lit!' : 'Your glow went out', 31, won ? GOLD : CORAL, 2);
        if (ending.ready) say(frame, won ? 'Press Enter to go on' : 'Press Enter to try again', 54, WHITE);
      }
    };
  },
});

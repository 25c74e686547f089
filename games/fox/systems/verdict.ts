import { defineDrawing, Ending } from 'foxglow';
import { pressOrTap } from '../../common/hints.js';
import { CORAL, GOLD, INK, WHITE } from '../colours.js';

const CENTRED = { outline: INK, align: 'centre' } as const;

/** Writes over a level that is won or lost. After a loss, `checkpoints` goes on by itself. */
export const verdict = defineDrawing({
  name: 'verdict',
  setup(world) {
    const ending = world.resource(Ending);
    return (frame) => {
      const won = world.outcome === 'won';
      if (!won && world.outcome !== 'lost') return;
      const middle = frame.width / 2;
      const opening = Math.min(22, ending.ticks * 2);
      const look = { ...CENTRED, colour: won ? GOLD : CORAL, scale: 2 };
      frame.rect(0, 46 - opening, frame.width, opening * 2, { shade: -2 });
      frame.text(won ? 'The lantern is lit!' : 'Your glow went out', middle, won ? 31 : 39, look);
      if (won && ending.ready) frame.text(`${pressOrTap(world)} to go on`, middle, 54, { ...CENTRED, colour: WHITE });
    };
  },
});

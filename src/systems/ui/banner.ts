import { Ending } from '../../components/play/progress.js';
import { LastCheckpoint } from '../../components/play/rooms.js';
import { defineDrawing } from '../../world/definition/system.js';

const WORDS = { won: 'You win!', lost: 'Game over', quit: 'Stopped' };

/** Says how the scenario ended and, once `flow` takes a key, which one to press. */
export const banner = defineDrawing({
  name: 'banner',
  setup(world) {
    const ending = world.resource(Ending);
    return (frame) => {
      const { outcome } = world;
      if (outcome === 'running' || (outcome === 'quit' && world.destination)) return;
      if (outcome === 'lost' && world.uses(LastCheckpoint) && world.params.checkpoints?.automatic) return;
      const x = frame.width / 2;
      const y = Math.round(frame.height / 4);
      const goesOn = outcome === 'won' && world.scenarioData.next;
      const style = { colour: 7, shadow: 0, align: 'centre' } as const;
      frame.rect(0, y - 8, frame.width, 44, { shade: -2 });
      frame.text(goesOn ? 'Level clear!' : WORDS[outcome], x, y, { ...style, scale: 2 });
      const { device } = world.page;
      const press = device === 'touch' ? 'Tap' : `Press ${device ? '{confirm}' : 'Enter'}`;
      if (ending.ready) frame.text(`${press} to ${goesOn ? 'go on' : 'play again'}`, x, y + 21, style);
    };
  },
});

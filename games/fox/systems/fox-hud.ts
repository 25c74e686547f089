import { defineDrawing, Energy, Pickup, Player } from 'foxglow';
import { showsControls } from '../../common/hints.js';
import { GOLD, INK, PALE_GOLD, WARM_GREY, WHITE } from '../colours.js';

const CONTROLS = '{left} {right} run    {jump} jump    {down} + {jump} drop    {cancel} pause';
const MOST_HEARTS = 12;
const EMPTY_HEART = { frame: 1 };
/** How long a level's name stays up. */
const TITLE_SECONDS = 2.5;

/** Shows the fox's hearts, the fireflies found in this level, the level's name and the controls. */
export const foxHud = defineDrawing({
  name: 'foxHud',
  setup(world) {
    const energy = world.store(Energy);
    const foxes = world.query(Player, Energy);
    const pickups = world.query(Pickup);
    return (frame) => {
      const { menu, title, objects = [] } = world.scenarioData;
      if (menu) return;
      for (const fox of foxes.entities) {
        const hearts = Math.min(MOST_HEARTS, Math.max(energy.max[fox], energy.value[fox]));
        for (let i = 0; i < hearts; i++)
          frame.sprite('heart', 5 + i * 12, 5, i < energy.value[fox] ? undefined : EMPTY_HEART);
      }

      const total = objects.filter(({ type }) => type === 'firefly').length;
      const found = total - pickups.entities.filter((e) => world.typeOf(e) === 'firefly').length;
      const colour = found === total ? GOLD : WHITE;
      frame.text(`${found}/${total}`, frame.width - 18, 7, { colour, outline: INK, align: 'right' });
      frame.sprite('glow', frame.width - 14, 5);

      const middle = frame.width / 2;
      if (title && world.scenarioTicks * world.dt < TITLE_SECONDS && world.outcome === 'running') {
        frame.text(title, middle, 34, { colour: PALE_GOLD, outline: INK, align: 'centre', scale: 2 });
      }
      if (!showsControls(world)) return;
      frame.rect(0, frame.height - 12, frame.width, 12, { shade: -2 });
      frame.text(CONTROLS, middle, frame.height - 10, { colour: WARM_GREY, shadow: INK, align: 'centre' });
    };
  },
});

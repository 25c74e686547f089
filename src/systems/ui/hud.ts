import { Player } from '../../components/bodies/motion.js';
import { Energy } from '../../components/play/combat.js';
import { Score } from '../../components/play/items.js';
import { defineDrawing } from '../../world/definition/system.js';

const WIDEST_BAR = 80;

/** Shows a bar of each player's energy, and the score. Replace it with your own once the game has a look. */
export const hud = defineDrawing({
  name: 'hud',
  setup(world) {
    const { value, max } = world.store(Energy);
    const players = world.query(Player, Energy);
    const score = world.resource(Score);
    return (frame) => {
      if (world.scenarioData.menu) return;
      let y = 6;
      for (const e of players.entities) {
        const full = Math.max(max[e], value[e]);
        const unit = Math.min(10, WIDEST_BAR / full);
        if (full <= 1) continue;
        frame.rect(5, y - 1, full * unit + 2, 7, 0);
        frame.rect(6, y, Math.ceil(value[e] * unit), 5, 8);
        y += 8;
      }
      if (score.value) frame.text(`${score.value}`, frame.width - 6, 5, { colour: 7, outline: 0, align: 'right' });
    };
  },
});

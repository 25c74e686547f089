import { Box, defineDrawing, Energy, type Frame, hypot, Inventory, Player, Position, Score, viewOf } from 'foxglow';
import { showsControls } from '../common/hints.js';
import { GREY, INK, NIGHT, RED, WHITE, WINE, YELLOW } from './colours.js';
import { Errand } from './errands.js';
import { Boss, QUEST, questStep } from './quest.js';

const CONTROLS = '{fire}: sword    {talk}: talk    {pointer}: go, talk, fight    {cancel}: pause';
const HEARTS = 5;
/** Frames of the sprite `heart`. */
const [FULL, HALF, EMPTY] = [0, 1, 2];
/** In pixels. */
const BOSS_RANGE = 130;
const BOSS_BAR = 100;

/** Hearts, coins and items, the next step of the quest, the controls, the boss's energy and where the last click went. */
export const islandHud = defineDrawing({
  name: 'islandHud',
  setup(world) {
    const energy = world.store(Energy);
    const position = world.store(Position);
    const box = world.store(Box);
    const errand = world.store(Errand);
    const { name } = world.store(Boss);
    const heroes = world.query(Player, Energy);
    const bosses = world.query(Boss, Energy);
    const score = world.resource(Score);
    const inventory = world.resource(Inventory);

    function drawBelongings(frame: Frame): void {
      const hero = heroes.first;
      const halves = hero ? Math.ceil((energy.value[hero] / (energy.max[hero] || energy.value[hero])) * HEARTS * 2) : 0;
      for (let heart = 0; heart < HEARTS; heart++) {
        const left = halves - heart * 2;
        frame.sprite('heart', 6 + heart * 10, 6, { frame: left > 1 ? FULL : left > 0 ? HALF : EMPTY });
      }
      frame.sprite('coin', 63, 5);
      frame.text(String(score.value), 73, 6, { colour: YELLOW, outline: INK });
      if (inventory.items.key) frame.sprite('key', 94, 5);
      if (inventory.items.eye) frame.sprite('eye', 94, 5);
    }

    function drawBoss(frame: Frame): void {
      const [hero, boss] = [heroes.first, bosses.first];
      if (!hero || !boss) return;
      if (hypot(position.x[boss] - position.x[hero], position.y[boss] - position.y[hero]) > BOSS_RANGE) return;
      const x = (frame.width - BOSS_BAR) / 2;
      const y = frame.height - 21;
      const length = Math.ceil((BOSS_BAR * energy.value[boss]) / (energy.max[boss] || energy.value[boss]));
      frame.text(world.textOf(name[boss]), frame.width / 2, y - 11, { colour: WHITE, outline: INK, align: 'centre' });
      frame.rect(x - 1, y - 1, BOSS_BAR + 2, 6, INK);
      frame.rect(x, y, BOSS_BAR, 4, NIGHT);
      frame.rect(x, y, length, 4, WINE);
      frame.rect(x, y, length, 2, RED);
    }

    function drawErrand(frame: Frame): void {
      const hero = heroes.first;
      if (!errand.active[hero]) return;
      const target = errand.target[hero];
      const x = target ? position.x[target] + box.width[target] / 2 : errand.x[hero];
      const y = target ? position.y[target] : errand.y[hero];
      const style = { animation: target ? 'target' : 'place', time: world.tick * world.dt };
      const view = viewOf(world);
      frame.sprite('marker', x - view.x, y - view.y, style);
    }

    return (frame) => {
      if (world.scenarioData.menu) return;
      const { width, height } = frame;
      drawErrand(frame);
      drawBelongings(frame);
      if (world.outcome !== 'running') return;
      drawBoss(frame);
      frame.text(QUEST[questStep(world)], width - 6, 6, { colour: WHITE, outline: INK, align: 'right' });
      if (!showsControls(world) || world.clock().holds.includes('dialogue')) return;
      frame.rect(0, height - 11, width, 11, { shade: -3 });
      frame.text(CONTROLS, width / 2, height - 9, { colour: GREY, shadow: INK, align: 'centre' });
    };
  },
});

import {
  defineComponent,
  defineDrawing,
  defineMenu,
  Energy,
  Flags,
  itemCount,
  markup,
  Player,
  SaveRequest,
  Score,
  scriptsOf,
  text,
} from 'foxglow';

const [INK, WHITE, CREAM, GOLD, SCARLET, PURPLE] = [0, 7, 20, 21, 23, 26];
const LABEL = { colour: CREAM, outline: INK, align: 'centre' } as const;
const GIFTS = ['feather', 'pearl', 'thistledown', 'key'];
/** How long a room's name stays up. */
const NAME_SECONDS = 2.5;

/** Its energy shows as a bar while the flag `duel` is set. */
const Boss = defineComponent('boss', { name: text() }, { cosmetic: true });

export const title = defineMenu({
  name: 'title',
  scenario: 'title',
  at: [0.5, 1],
  columns: 2,
  style: { shade: 0 },
  items: (world) => [
    { label: 'New game', to: 'home', fresh: true },
    {
      label: 'Last lantern',
      disabled: !world.input.held('autoSaved'),
      run: () => world.events(SaveRequest).emit({ slot: 'auto', action: 'load' }),
    },
    { label: 'Saved games', menu: 'saves' },
    { label: 'Options', menu: 'options' },
  ],
});

/** Shows hearts, acorns and gifts, the name of a room that was just entered, and the boss's energy. */
export const burrowHud = defineDrawing({
  name: 'burrowHud',
  setup(world) {
    const { value, max } = world.store(Energy);
    const heroes = world.query(Player, Energy);
    const bosses = world.query(Boss, Energy);
    const [score, flags, story] = [world.resource(Score), world.resource(Flags), scriptsOf(world)];
    return (frame) => {
      const [hero, boss] = [heroes.first, bosses.first];
      if (!hero || story.waitsFor || world.outcome === 'won') return;
      for (let i = 0; i < max[hero]; i++) frame.sprite('heart', 4 + i * 11, 4, { frame: +(i >= value[hero]) });
      frame.sprite('acorn', 2, 14);
      frame.text(`${score.value}`, 17, 18, { colour: GOLD, outline: INK });
      for (const [i, gift] of GIFTS.entries())
        if (itemCount(world, gift)) frame.sprite(`${gift}Icon`, frame.width - 22 - i * 19, 2);
      const [middle, bottom] = [frame.width / 2, frame.height - 12];
      if (boss && flags.values.duel) {
        frame.text(world.get(boss, Boss).name, middle, bottom - 8, LABEL);
        frame.rect(middle - 61, bottom + 2, 122, 6, INK);
        frame.rect(middle - 60, bottom + 3, 120, 4, PURPLE);
        frame.rect(middle - 60, bottom + 3, (120 * value[boss]) / max[boss], 4, SCARLET);
      } else if (world.scenarioTicks * world.dt < NAME_SECONDS) {
        frame.text(world.scenarioData.title ?? '', middle, bottom, LABEL);
      }
    };
  },
});

export const theEnd = defineDrawing({
  name: 'theEnd',
  draw(frame, world) {
    if (world.outcome !== 'won') return;
    const found = `[icon=acorn] ${world.resource(Score).value}    [icon=heart] ${itemCount(world, 'heartroot')} of 4`;
    frame.text('The End', frame.width / 2, 24, { ...LABEL, colour: GOLD, scale: 3 });
    frame.text(markup(found), frame.width / 2, 56, { ...LABEL, colour: WHITE });
    frame.text('Thank you for playing. Press {confirm}', frame.width / 2, frame.height - 14, LABEL);
  },
});

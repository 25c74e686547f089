import {
  addSystems,
  Body,
  Box,
  createWorld,
  defineGame,
  Energy,
  Flags,
  Inventory,
  Jump,
  Player,
  platformer,
  Speech,
  Sprite,
  scripts,
  scriptsOf,
  topDown,
  Walk,
  Weight,
} from 'foxglow';

const figure = [Box({ width: 10, height: 16 }), Body(), Walk({ speed: 60 }), Sprite({ colour: 9 })];

const SIDE = ['....................', '....................', '.@..e....#..g......x', '####################'];
const ABOVE = ['............', '.@.e..#..g..', '......#.....', '...........x'];

/** A game with a hero, an `elder` who can walk, a `gate` beyond a low wall, and a far `exit`. */
export function storyGame(content, { above = false, added = [scripts], elder = {}, params = {} } = {}) {
  const falls = above ? [] : [Weight(), Jump({ speed: 240 })];
  const legend = {
    '#': { solid: true, colour: 5 },
    '@': 'hero',
    e: { type: 'person', id: 'elder', ...elder },
    g: { type: 'post', id: 'gate' },
    x: { type: 'post', id: 'exit' },
  };
  const rows = above ? ABOVE : SIDE;
  return defineGame({
    name: 'story',
    capacity: 128,
    systems: addSystems(above ? topDown : platformer, added),
    params,
    content: {
      legend,
      scenarios: { village: rows, cave: rows },
      types: {
        hero: [figure, falls, Player(), Energy()],
        person: [figure, falls],
        post: [Box(), Sprite({ colour: 3 })],
      },
      ...content,
    },
  });
}

export function watch(world) {
  const speech = world.resource(Speech);
  const stage = {
    world,
    speech,
    scripts: scriptsOf(world),
    flags: () => world.resource(Flags).values,
    items: () => world.resource(Inventory).items,
    hero: () => world.query(Player).first,
    said: () => (speech.state === 'open' ? speech.pages[speech.page]?.text : undefined),
    press(...actions) {
      for (const action of actions) {
        world.step(1, { held: [action] });
        world.step(2);
      }
    },
    /** Presses on through every speech, and gives the texts that were shown. */
    playOut(choose = () => 0) {
      const heard = [];
      for (let tick = 0; stage.scripts.isRunning(); tick++) {
        if (tick > 20_000) throw new Error('The script does not end');
        if (stage.said() && stage.said() !== heard.at(-1)) heard.push(stage.said());
        if (stage.scripts.waitsFor === 'choice') stage.scripts.answer(choose(speech.choices));
        world.step(1, { held: stage.scripts.waitsFor === 'confirm' && tick % 2 ? ['confirm'] : [] });
      }
      return heard;
    },
  };
  return stage;
}

/** That game once everyone has landed. */
export function story(content, options = {}) {
  const stage = watch(createWorld(storyGame(content, options)));
  stage.world.step(2);
  return stage;
}

/** Likewise, one tick into the script `main`, whose `self` is the elder. */
export function running(main, { content = {}, ...options } = {}) {
  const stage = story({ ...content, scripts: { main, ...content.scripts } }, options);
  stage.scripts.start('main', stage.world.find('elder'));
  stage.world.step();
  return stage;
}

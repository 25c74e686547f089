// Crawl shows a game on a grid: each floor is a layer made from the seed, monsters are on the clock `turn`, and only
// what the hero sees is shown. The bag is a list in a component, and the best depth is in the profile.
import {
  addSystems,
  animation,
  Box,
  Bumped,
  Burst,
  boardOf,
  camera,
  centresOf,
  Died,
  death,
  defineComponent,
  defineDrawing,
  defineGame,
  defineMenu,
  defineProfile,
  defineResource,
  defineSystem,
  drawBar,
  Ending,
  Energy,
  type Entity,
  effect,
  fade,
  fieldOfView,
  flow,
  Harm,
  heal,
  hurt,
  Intent,
  inflict,
  Landmark,
  Light,
  layerMaker,
  list,
  listsOf,
  menusOf,
  onClock,
  Persistent,
  Piece,
  Player,
  paletteRender,
  particles,
  pauseMenu,
  type Random,
  Remains,
  Score,
  Sound,
  Sprite,
  Stepped,
  turns,
  Viewer,
  type World,
} from 'foxglow';

const CELL = 12;
const [COLUMNS, ROWS] = [40, 26];
/** The floor on which the amulet lies. */
const BOTTOM = 6;
/** The monsters' characters in the legend, weakest first. */
const MONSTERS = 'rrbskw';

const Bag = defineComponent('bag', { items: list<string>(['potion']) });
const Run = defineResource('run', { depth: 0, news: '' }, { persistent: true });
const Best = defineProfile('best', { depth: 0 });

const heroOf = (world: World) => world.query(Player).first;

function tell(world: World, news: string, sound: string): void {
  world.resource(Run).news = news;
  world.events(Sound).emit({ name: sound });
}

function wound(world: World, victim: Entity, strength: number, particles: string): void {
  const centre = centresOf(world);
  hurt(world, victim, strength);
  inflict(world, victim, 'hurt');
  world.events(Burst).emit({ name: particles, x: centre.x(victim), y: centre.y(victim) });
}

/** What can be carried, by object type. */
const ITEMS: Record<string, { hint: string; use(world: World, hero: Entity): void }> = {
  potion: { hint: 'Heals 10', use: (world, hero) => heal(world, hero, 10) },
  whetstone: {
    hint: 'Hit 1 harder, for good',
    use: (world, hero) => world.set(hero, Harm, { strength: world.get(hero, Harm).strength + 1 }),
  },
  scroll: {
    hint: 'Burns all in sight',
    use(world, hero) {
      const board = boardOf(world);
      for (const e of world.query(Energy).entities) {
        if (e !== hero && board.isInView(...board.cellOf(e))) wound(world, e, 8, 'flames');
      }
    },
  },
};

/** A floor as rows of the legend's characters: chambers, each joined to the one before, with things in them. */
function digFloor(random: Random, depth: number) {
  const cells = Array.from({ length: ROWS }, () => Array<string>(COLUMNS).fill('#'));
  const chambers: { x: number; y: number; reachX: number; reachY: number }[] = [];
  const carve = (x0: number, y0: number, x1: number, y1: number) => {
    for (const row of cells.slice(Math.min(y0, y1), Math.max(y0, y1) + 1))
      for (let x = Math.min(x0, x1); x <= Math.max(x0, x1); x++) row[x] = random.pick([...'____,;']);
  };
  for (let tries = 0; tries < 200 && chambers.length < 8; tries++) {
    const [reachX, reachY] = [random.int(2, 4), random.int(1, 3)];
    const [x, y] = [random.int(reachX + 1, COLUMNS - reachX - 2), random.int(reachY + 1, ROWS - reachY - 2)];
    const isNear = (other: (typeof chambers)[number]) =>
      Math.abs(other.x - x) < other.reachX + reachX + 3 && Math.abs(other.y - y) < other.reachY + reachY + 3;
    if (chambers.some(isNear)) continue;
    const last = chambers.at(-1) ?? { x, y };
    carve(x - reachX, y - reachY, x + reachX, y + reachY);
    carve(last.x, last.y, x, last.y);
    carve(x, last.y, x, y);
    chambers.push({ x, y, reachX, reachY });
  }
  // A wall with floor below shows its face.
  const wallAt = (x: number, y: number) => ((cells[y + 1]?.[x] ?? '#') === '#' ? '#' : random.pick([...'=======%%!']));
  const rows = cells.map((row, y) => row.map((cell, x) => (cell === '#' ? wallAt(x, y) : cell)));
  const [first, ...others] = chambers;
  const things = rows.map((row) => row.map(() => '.'));
  for (const { x, y, reachX, reachY } of others) {
    const monster = () => MONSTERS[random.int(Math.max(0, depth - 3), depth - 1)];
    for (const thing of [random.pick([...'$$$$ppp??/']), monster(), random.chance(0.4) ? monster() : '$'])
      things[random.int(y - reachY, y + reachY)][random.int(x - reachX, x + reachX)] = thing;
  }
  const { x, y } = chambers[chambers.length - 1];
  things[y][x] = depth < BOTTOM ? '>' : '*';
  return { stone: rows.map((row) => row.join('')), things: things.map((row) => row.join('')), start: first };
}

const floors = defineSystem({
  name: 'floors',
  setup(world) {
    const layers = layerMaker(world);
    const board = boardOf(world);
    const run = world.resource(Run);
    const best = world.resource(Best);
    const ending = world.resource(Ending);
    const menus = menusOf(world);
    world.onEnter(() => {
      if (world.scenario !== 'dungeon') return;
      best.depth = Math.max(best.depth, ++run.depth);
      run.news = run.depth < BOTTOM ? 'Find the stairs.' : 'The amulet is near.';
      const { stone, things, start } = digFloor(world.random('floors'), run.depth);
      layers.make({ name: 'stone', rows: stone });
      layers.make({ name: 'things', rows: things });
      board.put(heroOf(world), start.x, start.y);
    });
    return () => {
      if (world.outcome !== 'quit' && ending.ticks === 45) menus.open('ending');
    };
  },
});

/** A bump is a blow, and a step picks up whatever lies there. */
const deeds = defineSystem({
  name: 'deeds',
  setup(world) {
    const board = boardOf(world);
    const bags = listsOf(world, Bag, 'items');
    const { strength } = world.store(Harm);
    const energy = world.store(Energy);
    const bumps = world.events(Bumped);
    const steps = world.events(Stepped);
    const deaths = world.events(Died);
    const dice = world.random('blows');

    function take(hero: Entity, thing: Entity): void {
      const type = world.typeOf(thing);
      if (type === 'stairs') {
        const { max } = world.get(hero, Energy);
        world.set(hero, Energy, { max: max + 3 });
        heal(world, hero, 6);
        world.goto('dungeon');
      } else if (type === 'amulet') world.end('won');
      else if (type === 'gold') world.resource(Score).value += 5 * world.resource(Run).depth;
      else bags.set(hero, [...bags.get(hero), type]);
      tell(world, `You take the ${type}.`, type === 'stairs' ? 'stairs' : 'take');
      if (type !== 'stairs') world.despawn(thing);
    }

    return () => {
      const hero = heroOf(world);
      for (const { entity, block } of bumps.list) {
        if (!world.exists(entity) || !world.exists(block) || ![entity, block].includes(hero)) continue;
        const blow = dice.int(Math.ceil(strength[entity] / 2), strength[entity]);
        wound(world, block, blow, entity === hero ? 'sparks' : 'blood');
        if (entity === hero) tell(world, `You hit the ${world.typeOf(block)} for ${blow}.`, 'hit');
        else tell(world, `The ${world.typeOf(entity)} hits you for ${blow}.`, 'ouch');
      }
      for (const { entity, column, row } of steps.list) {
        if (entity !== hero) continue;
        for (const thing of board.piecesAt(column, row)) if (world.has(thing, Landmark)) take(hero, thing);
      }
      for (const { type, player } of deaths.list) if (!player) tell(world, `The ${type} falls.`, 'fall');
      if (energy.value[hero] <= 0) world.end('lost');
    };
  },
});

/** Sight goes both ways, so a monster that is in view sees the hero. One that is not stays where it is. */
const hunting = defineSystem({
  name: 'hunting',
  setup(world) {
    const board = boardOf(world);
    const monsters = world.query(Intent, Remains);
    const dice = world.random('flutter');
    return () => {
      const hero = heroOf(world);
      for (const e of monsters.entities) {
        const hunts = hero && e !== hero && board.isInView(...board.cellOf(e));
        const flutters = hunts && world.typeOf(e) === 'bat' && dice.chance(0.4);
        const way = hunts && board.wayTo(e, ...board.cellOf(hero), 12);
        const [x, y] = flutters ? [dice.int(-1, 1), dice.int(-1, 1)] : way || [0, 0];
        world.set(e, Intent, { x, y });
      }
    };
  },
});

const bag = defineMenu({
  name: 'bag',
  action: 'bag',
  actions: { bag: ['KeyI', 'KeyX', 'Tab', 'Pad0:2'] },
  title: 'Your bag',
  items(world) {
    const hero = heroOf(world);
    const bags = listsOf(world, Bag, 'items');
    const held = bags.get(hero);
    const kinds = [...new Set(held)].map((type) => ({
      label: type,
      icon: type,
      detail: `${held.filter((other) => other === type).length}`,
      hint: ITEMS[type].hint,
      close: 'all' as const,
      run() {
        bags.set(
          hero,
          held.filter((_, at) => at !== held.indexOf(type)),
        );
        ITEMS[type].use(world, hero);
        tell(world, `You use the ${type}.`, 'use');
        world.clock('turn').advance();
      },
    }));
    return [...kinds, { label: 'Close', close: 'all' }];
  },
  cell: [150, 16],
});

const bestOf = (world: World) => `Best depth: ${world.resource(Best).depth}`;
const descend = { to: 'dungeon', fresh: true };

const title = defineMenu({
  name: 'title',
  scenario: 'title',
  heading: 'CRAWL',
  text: (world) => `An amulet lies ${BOTTOM} floors down.\n${bestOf(world)}`,
  items: [
    { label: 'Descend', ...descend },
    { label: 'Options', menu: 'options' },
  ],
});

const ending = defineMenu({
  name: 'ending',
  cancels: false,
  title: (world) => (world.outcome === 'won' ? 'The amulet is yours!' : `Slain on floor ${world.resource(Run).depth}`),
  text: (world) => `Gold: ${world.resource(Score).value}\n${bestOf(world)}`,
  items: [
    { label: 'Again', ...descend },
    { label: 'Title', to: 'title', fresh: true },
  ],
});

const status = defineDrawing({
  name: 'status',
  setup(world) {
    const run = world.resource(Run);
    const score = world.resource(Score);
    const ink = { colour: 7, outline: 0 };
    return (frame) => {
      const hero = heroOf(world);
      if (world.scenarioData.menu) return;
      const { value, max } = hero ? world.get(hero, Energy) : { value: 0, max: 1 };
      drawBar(frame, 6, 6, 64, 7, value / max, { accent: 8, border: 16 });
      frame.text(`${value}`, 74, 6, ink);
      frame.text(`Floor ${run.depth}`, 160, 6, { ...ink, colour: 10, align: 'centre' });
      frame.text([{ icon: 'gold' }, ` ${score.value}`], 314, 6, { ...ink, align: 'right' });
      frame.text(run.news, 6, 167, ink);
      frame.text('{wait} wait  {bag} bag', 314, 167, { ...ink, colour: 17, align: 'right' });
    };
  },
});

/** Pictures that are drawn side by side, by name. */
function sheet(names: string, art: string): Record<string, string[]> {
  const lines = art.trim().split('\n');
  return Object.fromEntries(
    names.split(' ').map((name, at) => [name, lines.map((line) => line.trim().split(' ')[at])]),
  );
}

const stones = sheet(
  'floor cracked mossy top face ivy torch flare stairs',
  `gggggggggggg gggggggggggg gggggggggggg 111111111111 hhhhhhhhhhhh hhhhhhh3bhhh hhhhhhhhhhhh hhhhhhhhhhhh hhhhhhhhhhhh
   g5555555555g g5555555555g g555555553og 111111u11111 66h6666h6666 66h663b3o666 66h6696h6666 66h666696666 h0000000000h
   g5gggggggggg g5ggg0gggggg g5gggggg3ogg 11u111111111 hh5hhhh5hhhh hh5hho33hhhh hh5h9a95hhhh hh5hh9a9hhhh h6660000000h
   g5gggggggggg g5gggg0ggggg g5gggggggggg 111111111111 gggggggggggg ggggg3oggggg gggna7angggg ggggna7anggg h6660000000h
   g5gggggg5ggg g5gggg00gggg g5gggggggggg 111111111u11 hhhhh5hhhhh5 hhhhh3bhhhh5 hhhh9aa9hhh5 hhhh9aa9hhh5 h555hhh0000h
   g5gggggggggg g5ggg0gg0ggg g5gggggggggg 111111111111 5555g55555g5 55b3go355hg5 5555ikki55g5 5555ikki55g5 h555hhh0000h
   g5gggggggggg g5gg0ggggggg g5gggggggggg 1111u1111111 5555g55555g5 553og53555g5 5555g4j555g5 5555g4j555g5 h555ggg5550h
   g5gggggggggg g5gggggggggg g5g3gggggggg 111111111111 gggggggggggg gggoggoggggg ggggg4jggggg ggggg4jggggg h555ggg5550h
   g5g5gggggggg g5gggggggggg g53b3ggggggg 111111111111 hh5hhhh5hhhh hh53hhh5hhhh hh5hh0j5hhhh hh5hh0j5hhhh h555gggggg0h
   g5gggggggggg g5gggggg5ggg go33oogggggg 1u111111u111 5g5555g55555 5g5o55g55555 5g5555g55555 5g5555g55555 h555ggg0001h
   g5gggggggggg g5gggggggggg ggoogggggggg 111111111111 5g5555g55555 5g5555g55555 5g5555g55555 5g5555g55555 h0000000000h
   gggggggggggg gggggggggggg gggggggggggg 111111111111 000000000000 000000000000 000000000000 000000000000 555555555555`,
);

const creatures = sheet(
  'hero rat bat slime skeleton wraith',
  `...088...... ............ ............ ............ ...00000.... ....0000....
   ..08000...0. ............ .0........0. ............ ..0777770... ...0dddd0...
   ..066660.070 ............ 0v0.0..0.0v0 ............ ..0707070... ..0duuuud0..
   .06777660070 .......00... 0vv0v00v0vv0 ....0000.... ..0770770... ..0u0r0r0d0.
   .06h0f0f0070 ...0000ee0.. 0v2vvvvvv2v0 ..00bbbb00.. ...07670..0. .0du00000d0.
   .0hhffff0070 ..0kkkk4kk0. 022vavvav220 .0bp7pbbbb0. ..0066600060 .0dduuuudd0.
   0cc0sssc0aaa .0k4444408k0 020vvvvvv020 .0bppb0b0b0. .07076707060 0tddddddddt0
   0ca0scssf040 0e4444444kke 00.027720.00 0bbbbb0b0bb0 .06006006740 .0udddddud0.
   0cc0j4aj000. 0ej44444j00. ....0000.... 03bbbbbbbb30 ..0076700.0. ..0udddud0..
   .000ssss0... e0jjjjjj0... ............ 033bbbbbb330 ...07070.... .0uudduu0...
   ...0h00h0... .00e00e0.... ............ .0333333330. ...06060.... 0uu0uu00....
   ...000.00... ...0..0..... ............ ..00000000.. ..0770770... .00.00......`,
);

const treasures = sheet(
  'potion scroll whetstone gold amulet',
  `............ ............ ............ ............ ...0aaaa0...
   ....0kk0.... ..00000000.. ............ ............ ..0a0000a0..
   ....0440.... .0lllllllk0. .......7.... ............ ..090..090..
   ....0tt0.... .0k0lllll00. ......7t7... .....000.... ..0a0..0a0..
   ...0t..t0... ..00l8l8l0.. ....00070... ....0a7a0... ...090090...
   ..0t8888t0.. ...0l989l0.. ..006666h0.. ...00aaa90.. ....0aa0....
   ..08788880.. ...0l8a8l0.. .0676666h50. ..0a7a0990.. ...0arra0...
   ..08e888m0.. ...0lllll00. .06666hh550. .00aaa907a0. ..0ar7rqa0..
   ..08888mm0.. ..0kllllllk0 .0hhhh55500. 0a709990aa90 ..09rrqq90..
   ...0mmmm0... ..0000000000 ..0555000... 09aa900a9990 ...09qq90...
   ....0000.... ............ ...000...... .0000000000. ....0990....
   ............ ............ ............ ............ .....00.....`,
);

/** A creature breathes: its upper half sinks by a pixel. */
const breathing = (rows: string[]) => ({
  frames: [rows, ['.'.repeat(CELL), ...rows.slice(0, 7), ...rows.slice(8)]],
  animations: { idle: { frames: [0, 1], seconds: 0.4 } },
});
const cell = Box({ width: CELL, height: CELL });
const creature = (image: string, value: number, strength: number) => [
  [cell, Piece(), Intent(), Sprite({ image, layer: 1 })],
  [Energy({ value, recovery: 0 }), Harm({ strength }), Remains({ particles: 'dust' })],
];
const thing = (image: string) => [cell, Piece({ blocks: false }), Landmark(), Sprite({ image })];

export default defineGame({
  name: 'crawl',
  capacity: 200,
  systems: addSystems(
    [floors, deeds, death, onClock('turn', hunting), effect, animation, particles, camera, flow],
    [paletteRender, status, fade, turns, fieldOfView, pauseMenu, bag, title, ending],
  ),
  // Death is for good, and the ending's menu leads on.
  params: { pauseMenu: { restart: false }, flow: { delay: 10 }, fog: { shade: -1 } },
  content: {
    cell: CELL,
    scenarios: {
      title: {
        menu: true,
        ambient: -3,
        rows: [
          ...Array(5).fill('=%=======%========%====%==='),
          '==!=====================!==',
          ...Array.from({ length: 9 }, (_, row) => '__,____;___'.repeat(8).slice(row * 4)),
        ],
        objects: [
          { type: 'portrait', x: 26, y: 98, sprite: { image: 'hero' } },
          { type: 'portrait', x: 282, y: 98, sprite: { image: 'skeleton', flipX: true } },
        ],
      },
      dungeon: { ambient: -1, objects: [{ type: 'hero', x: 0, y: 0 }] },
    },
    legend: {
      _: { sprite: 'floor' },
      ',': { sprite: 'cracked' },
      ';': { sprite: 'mossy' },
      '#': { sprite: 'top', solid: true },
      '=': { sprite: 'face', solid: true },
      '%': { sprite: 'ivy', solid: true },
      '!': { sprite: 'torch', animation: 'burn', solid: true },
      ...{ r: 'rat', b: 'bat', s: 'slime', k: 'skeleton', w: 'wraith' },
      ...{ p: 'potion', '?': 'scroll', '/': 'whetstone', $: 'gold', '>': 'stairs', '*': 'amulet' },
    },
    types: {
      hero: [
        creature('hero', 20, 4),
        Player(),
        Persistent(),
        Bag(),
        Viewer({ radius: 7 }),
        Light({ radius: 76, flicker: 3 }),
      ],
      portrait: [cell, Sprite({ scale: 4 }), Light({ radius: 84, flicker: 4 })],
      rat: creature('rat', 4, 2),
      bat: creature('bat', 5, 3),
      slime: creature('slime', 10, 3),
      skeleton: creature('skeleton', 11, 4),
      wraith: creature('wraith', 14, 5),
      ...Object.fromEntries([...Object.keys(treasures), 'stairs'].map((name) => [name, thing(name)])),
    },
    sprites: {
      ...stones,
      ...treasures,
      ...Object.fromEntries(Object.entries(creatures).map(([name, rows]) => [name, breathing(rows)])),
      torch: { frames: [stones.torch, stones.flare], animations: { burn: { frames: [0, 1], seconds: 0.18 } } },
    },
    particles: {
      sparks: { count: 6, colours: [7, 10], speed: 50, seconds: 0.25 },
      blood: { count: 8, colours: [8, 22], speed: 45, seconds: 0.35, gravity: 160 },
      flames: { count: 24, colours: [7, 10, 9, 23], speed: 45, gravity: -90, size: 2 },
      dust: { count: 14, colours: [6, 17, 5], speed: 35 },
    },
    sounds: {
      hit: { zzfx: [0.3, 0.1, 220, 0, 0.02, 0.08, 4, 1, -8] },
      ouch: { zzfx: [0.35, 0.1, 110, 0, 0.03, 0.12, 2, 1, -4] },
      fall: { zzfx: [0.3, 0.1, 160, 0, 0.05, 0.2, 3, 1, -2] },
      take: { zzfx: [0.25, 0, 880, 0, 0.03, 0.12, 1, 1.5, 0, 0, 440, 0.05] },
      use: { zzfx: [0.3, 0, 330, 0.02, 0.12, 0.25, 0, 1, 4] },
      stairs: { zzfx: [0.3, 0, 330, 0, 0.25, 0.2, 1, 1, 0, 0, -55, 0.08, 0.08] },
      select: { zzfx: [0.15, 0, 520, 0, 0.01, 0.04, 1] },
      won: { zzfx: [0.4, 0, 392, 0.02, 0.4, 0.5, 1, 1, 0, 0, 98, 0.09, 0.09] },
      lost: { zzfx: [0.4, 0, 196, 0.02, 0.4, 0.6, 2, 1, -0.6] },
    },
  },
});

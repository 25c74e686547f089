// Sokoban shows a game of turns, with no physics: the rules read tiles and move pieces by whole cells.
// Undo is a plain resource, the solved levels are the profile, and a tween slides each piece to its cell.
import {
  addSystems,
  Burst,
  banner,
  camera,
  defineComponent,
  defineDrawing,
  defineGame,
  defineMenu,
  defineProfile,
  defineResource,
  defineSystem,
  type Entity,
  flow,
  i32,
  Player,
  Position,
  paletteRender,
  particles,
  pauseMenu,
  restartScenario,
  type SaveData,
  Sound,
  Sprite,
  saveMenu,
  transition,
  tunable,
  tweens,
  tweensOf,
} from 'foxglow';
import { showsControls } from '../common/hints.js';
import { migrateScreens } from '../common/surroundings.js';

const CELL = 16;
const WAYS = { right: [1, 0], left: [-1, 0], down: [0, 1], up: [0, -1] } as const;

// `@` is the keeper, `$` a crate, `x` a mark, and `*` a crate on a mark. Spaces are floor, and dots are outside.
const LEVELS: Record<string, string[]> = {
  'First shift': ['#######', '#     #', '#@ $ x#', '#  $ x#', '#######'],
  'The corner': ['#####..', '#   ###', '# # $ #', '#  @  #', '##xx$ #', '.######'],
  Crossing: ['..####..', '###  ###', '# x$ x #', '#  $$# #', '## x@  #', '.#######'],
  'Back door': ['.######.', '##x   ##', '#  ##  #', '# $@   #', '## $x###', '.#####..'],
  Pinwheel: ['.#######.', '##  x  ##', '#  $#$  #', '# x @ x #', '#  $#$  #', '##  x  ##', '.#######.'],
  Pantry: ['########', '#xx#   #', '#x $ $ #', '#  #$# #', '#  @   #', '########'],
  Stocktaking: ['.########', '##   #  #', '# $$ $  #', '# #xx#$ #', '#  xx  @#', '###  ####', '..####...'],
  'Long hall': ['.....#####', '######   #', '# x    x #', '#  #$#$ ##', '#@ $x   #.', '#########.'],
};
const names = Object.keys(LEVELS);

/** Stands on a cell. Its `Position` only slides after it. */
const Piece = defineComponent('piece', { column: i32(), row: i32() });
/** Every move so far, for undo, and the ticks for which a key has been held. */
const History = defineResource('history', { moves: [] as { x: number; y: number; pushed: boolean }[], held: 0 });
/** The fewest moves in which each level was solved. */
const Solved = defineProfile('solved', {} as Record<string, number>);
/** Solutions that `Solved` has yet to hear of. A loaded save leaves the profile alone, so an old one's come in here. */
const Results = defineResource('results', { moves: {} as Record<string, number> }, { persistent: true });

const pushing = defineSystem({
  name: 'pushing',
  params: {
    repeat: tunable(10, { min: 1, max: 60, step: 1, unit: 'ticks', doc: 'Between moves while a key is held' }),
    slide: tunable(0.1, { min: 0, max: 1, unit: 's', doc: 'From one cell to the next' }),
  },
  setup(world, params) {
    const { column, row } = world.store(Piece);
    const pieces = world.query(Piece);
    const keepers = world.query(Player);
    const history = world.resource(History);
    const results = world.resource(Results);
    const slides = tweensOf(world);
    const sounds = world.events(Sound);
    const bursts = world.events(Burst);
    const pieceAt = (x: number, y: number) => pieces.entities.find((e) => column[e] === x && row[e] === y);
    const isWall = (x: number, y: number) => world.layer().get(x, y)?.solid;
    const isOnMark = (e: Entity) => world.layer().get(column[e], row[e])?.tags?.includes('mark');

    function shift(e: Entity, x: number, y: number): void {
      column[e] += x;
      row[e] += y;
      slides.start(e, {
        name: 'slide',
        to: Position({ x: column[e] * CELL, y: row[e] * CELL }),
        seconds: params.slide,
      });
      if (!keepers.has(e)) world.set(e, Sprite, { frame: isOnMark(e) ? 1 : 0 });
    }

    function move(keeper: Entity, x: number, y: number): void {
      const [toX, toY] = [column[keeper] + x, row[keeper] + y];
      const crate = pieceAt(toX, toY);
      world.set(keeper, Sprite, { frame: x ? 2 : y < 0 ? 1 : 0, flipX: x < 0 });
      if (isWall(toX, toY) || (crate && (isWall(toX + x, toY + y) || pieceAt(toX + x, toY + y)))) return;
      shift(keeper, x, y);
      history.moves.push({ x, y, pushed: crate !== undefined });
      if (crate) shift(crate, x, y);
      sounds.emit({ name: !crate ? 'step' : isOnMark(crate) ? 'chime' : 'push' });
      if (crate && isOnMark(crate))
        bursts.emit({ name: 'glitter', x: (toX + x + 0.5) * CELL, y: (toY + y + 0.5) * CELL });
      if (!pieces.entities.every((e) => e === keeper || isOnMark(e))) return;
      results.moves[world.scenario] = history.moves.length;
      world.end('won');
    }

    function undo(keeper: Entity): void {
      const last = history.moves.pop();
      if (!last) return;
      const crate = last.pushed && pieceAt(column[keeper] + last.x, row[keeper] + last.y);
      for (const e of crate ? [keeper, crate] : [keeper]) shift(e, -last.x, -last.y);
    }

    /** True when a key goes down, and then again and again after a pause. */
    function repeats(action: string): boolean {
      if (world.input.pressed(action)) history.held = -params.repeat / 2;
      else if (world.input.held(action) && history.held >= params.repeat) history.held = 0;
      else return false;
      return true;
    }

    return () => {
      const keeper = keepers.first;
      if (!keeper || world.outcome !== 'running') return;
      history.held = Math.min(history.held + 1, params.repeat);
      const way = Object.entries(WAYS).find(([action]) => repeats(action))?.[1];
      if (way) move(keeper, way[0], way[1]);
      else if (repeats('undo')) undo(keeper);
      else if (world.input.pressed('restart')) restartScenario(world);
    };
  },
});

/** Enters results in the profile, where they are better. */
const records = defineSystem({
  name: 'records',
  setup(world) {
    const solved = world.resource(Solved);
    const results = world.resource(Results);
    return () => {
      for (const [name, moves] of Object.entries(results.moves)) {
        solved[name] = Math.min(moves, solved[name] ?? Infinity);
        delete results.moves[name];
      }
    };
  },
});

const captions = defineDrawing({
  name: 'captions',
  draw(frame, world) {
    const style = { colour: 7, shadow: 0 };
    if (world.scenarioData.menu) {
      frame.sprite('keeper', 52, 16, { frame: 2, scale: 2 });
      frame.sprite('crate', 252, 14, { scale: 2 });
      return;
    }
    const controls = '{up} {left} {down} {right}: push    {undo}: undo    {restart}: restart    {cancel}: pause';
    frame.text(`${names.indexOf(world.scenario) + 1}. ${world.scenario}`, 8, 6, { ...style, colour: 10 });
    frame.text(`Moves ${world.resource(History).moves.length}`, 312, 6, { ...style, align: 'right' });
    if (showsControls(world)) frame.text(controls, 160, 167, { ...style, colour: 6, align: 'centre' });
  },
});

const levels = defineMenu({
  name: 'levels',
  scenario: 'levels',
  heading: 'SOKOBAN',
  columns: 2,
  cell: [140, 19],
  items: (world) => [
    ...names.map((name, index) => {
      const moves = world.resource(Solved)[name];
      return { label: `${index + 1}. ${name}`, detail: moves ? `[colour=25]${moves} moves[/]` : '-', to: name };
    }),
    { label: 'Saved games', menu: 'saves' },
    { label: 'Options', menu: 'options' },
  ],
});

const menus = [pauseMenu, saveMenu, levels];

const backdrop = { name: 'backdrop', rows: ['~'], repeat: 'both' } as const;

function level(name: string, index: number) {
  const rows = LEVELS[name];
  const objects = rows.flatMap((line, row) =>
    [...line].flatMap((character, column) => {
      const place = {
        x: column * CELL,
        y: row * CELL,
        piece: { column, row },
        sprite: { frame: +(character === '*') },
      };
      return '@$*'.includes(character) ? { type: character === '@' ? 'keeper' : 'crate', ...place } : [];
    }),
  );
  // Bounds smaller than the screen centre the level on it.
  const bounds = { x: 0, y: 0, width: rows[0].length * CELL, height: rows.length * CELL };
  return { layers: [backdrop], rows, objects, bounds, next: names[index + 1] };
}

const floor = ['5555555555555555', ...Array<string>(15).fill('5hhhhhhhhhhhhhhh')];
const mark = ['....aaaaaaaa....', '...aa......aa...', '...a..9999..a...', '...a.9....9.a...'];
const crate = [
  'iiiiiiiiiiiiiiii',
  'illlllllllllllli',
  'iljkkkkkkkkkkj4i',
  'ilkjjjjjjjjjjk4i',
  'ilkj44444kllik4i',
  'ilkj4444klk4jk4i',
  'ilkj444klk44jk4i',
  'ilkj44klk444jk4i',
  'ilkj4klk4444jk4i',
  'ilkjklk44444jk4i',
  'ilkjlk444444jk4i',
  'ilkjjjjjjjjjjk4i',
  'iljkkkkkkkkkkj4i',
  'i44444444444444i',
  'ijjjjjjjjjjjjjji',
  'iiiiiiiiiiiiiiii',
];
const green: Record<string, string> = { i: 'o', j: 'o', 4: '3', k: 'b', l: 'p' };
const legs = [
  '...0rrrrrrrr0...',
  '..0frqarraqrf0..',
  '..0frqqqqqqrf0..',
  '...00qqqqqq00...',
  '....0qq00qq0....',
  '....0jj00jj0....',
  '.....00..00.....',
];
const cap = ['.....000000.....', '....0aaaaaa0....', '...0aa7aaaaa0...'];

/** In version 1 the menu was made of entities, the best scores were in the save, and pieces slid by themselves. */
function migrate(save: SaveData): void {
  migrateScreens(save, ['levels']);
  const { best, menu: _, ...others } = save.resources;
  save.resources = { ...others, results: best };
  save.events = save.events.filter(({ type }) => type !== 'chosen');
  for (const [id, { piece, position }] of Object.entries(save.entities)) {
    if (piece) Object.assign(position, { x: +piece.column * CELL, y: +piece.row * CELL });
    else delete save.entities[id];
  }
}

export default defineGame({
  name: 'sokoban',
  systems: [
    addSystems([pushing, records, tweens, particles, camera, flow, paletteRender, captions, banner], menus),
    transition,
  ],
  saves: { version: 2, migrate },
  actions: { fire: [], undo: ['KeyZ', 'Backspace', 'Pad0:1'], restart: ['KeyR', 'Pad0:3'] },
  params: { transition: { seconds: 0.15 }, transitionRender: { style: 'wipe' } },
  solver: {
    moves: [[], ['left'], ['right'], ['up'], ['down']],
    state: (world) => JSON.stringify(world.query(Piece).entities.map((e) => world.get(e, Piece))),
  },
  content: {
    scenarios: {
      levels: { menu: true, layers: [backdrop] },
      ...Object.fromEntries(names.map((name, index) => [name, level(name, index)])),
    },
    tiles: { floor: { sprite: 'floor' }, mark: { sprite: 'mark', tags: ['mark'] } },
    legend: {
      '#': { sprite: 'wall', solid: true },
      '~': { sprite: 'backdrop' },
      ' ': 'floor',
      '@': 'floor',
      $: 'floor',
      x: 'mark',
      '*': 'mark',
    },
    types: {
      keeper: [Piece(), Player(), Sprite({ image: 'keeper', layer: 1 })],
      crate: [Piece(), Sprite({ image: 'crate' })],
    },
    sprites: {
      floor,
      mark: [
        ...floor.slice(0, 4),
        ...[...mark, ...[...mark].reverse()].map((row) => `5${row.slice(1).replaceAll('.', 'h')}`),
        ...floor.slice(12),
      ],
      wall: [
        '9999999299999992',
        'nnnnnnm2nnnnnnm2',
        'nnnnmmm2nnnmnmm2',
        '2222222222222222',
        '9992999999929999',
        'nnm2nnnnnnm2nnnn',
        'mmm2nnmnnmm2nnnm',
        '2222222222222222',
      ].flatMap((_, y, rows) => [rows[(2 * y) % 8], rows[(2 * y + 1) % 8]]),
      backdrop: {
        key: { '=': 1, '-': [1, -1] },
        frames: [Array.from({ length: 16 }, (_, y) => '====----====----====----'.slice(y % 8, (y % 8) + 16))],
      },
      crate: { frames: [crate, crate.map((row) => row.replace(/./g, (shade) => green[shade]))] },
      keeper: {
        offset: [0, -2],
        frames: [
          [
            ...cap,
            '...0aaaaaaaa0...',
            '..099999999990..',
            '...0jffffffj0...',
            '...0ff0ff0ff0...',
            '...0ff0ff0ff0...',
            '....0effffe0....',
            ...legs,
          ],
          [
            ...cap,
            '...0aaaaaaaa0...',
            '...0aa9009aa0...',
            '...0999jj9990...',
            '...0jjjjjjjj0...',
            '...0fjjjjjjf0...',
            '....0ffffff0....',
            ...legs.map((row) => row.replaceAll('a', 'q')),
          ],
          [
            ...cap,
            '...0aaaaaaaa00..',
            '...099999999990.',
            '...0jjjfffff00..',
            '...0jjffff0f0...',
            '...0jfffff0ff0..',
            '....0ffefff00...',
            '....0rrrrrr00...',
            '....0qqrrrrrf0..',
            '....0qqqqqa00...',
            '....0qqqqqq0....',
            '....0qq00qq0....',
            '....0jjj0jjj0...',
            '.....000.000....',
          ],
        ],
      },
    },
    particles: { glitter: { count: 14, colours: [7, 25, 11], speed: 55, seconds: 0.5 } },
    sounds: {
      step: { zzfx: [0.12, 0.1, 180, 0, 0, 0.03, 1] },
      push: { zzfx: [0.25, 0.1, 80, 0.01, 0.05, 0.06, 4, 1, 0, 0, 0, 0, 0, 3] },
      chime: { zzfx: [0.3, 0, 784, 0, 0.04, 0.25, 0, 1.5, 0, 0, 392, 0.06] },
      select: { zzfx: [0.2, 0, 520, 0, 0.01, 0.04, 1] },
      won: { zzfx: [0.4, 0, 392, 0.02, 0.4, 0.5, 1, 1, 0, 0, 98, 0.09, 0.09] },
    },
  },
});

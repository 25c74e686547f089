// Breakout shows how little a game needs beyond the standard systems. The ball is a body that bounces,
// a brick is a block with energy, and a bonus is a pickup that a brick drops. Two small systems are its own.
import {
  addSystems,
  Block,
  Body,
  Box,
  Bumped,
  banner,
  blockBounds,
  Camera,
  Collected,
  camera,
  clamp,
  contact,
  cos,
  death,
  defineComponent,
  defineDrawing,
  defineGame,
  defineMenu,
  defineResource,
  defineSystem,
  Emitter,
  Energy,
  type Entity,
  effect,
  flow,
  hasStatus,
  hurt,
  hypot,
  Intent,
  input,
  Lifetime,
  movement,
  Noises,
  noises,
  Pickup,
  Player,
  Position,
  paletteRender,
  particles,
  pickups,
  Remains,
  Score,
  Sound,
  Sprite,
  Statuses,
  sin,
  timers,
  transition,
  tunable,
  Velocity,
} from 'foxglow';
import { showsControls } from '../common/hints.js';
import { Best, surroundings, titleItems } from '../common/surroundings.js';

const Ball = defineComponent('ball');
const Serve = defineResource('serve', { balls: 3, waiting: true, pointerX: 0 });
const [LEFT, RIGHT, BOTTOM] = [16, 304, 180];

/** Moves the bat by keys or by the pointer, and sizes it. */
const bat = defineSystem({
  name: 'bat',
  params: { speed: tunable(230, { min: 50, max: 600, unit: 'px/s' }) },
  setup(world, params) {
    const bats = world.query(Player);
    const serve = world.resource(Serve);
    return () => {
      const { x: pointerX } = world.input.pointer;
      for (const e of bats.entities) {
        const width = hasStatus(world, e, 'wide') ? 56 : 36;
        const centre = world.get(e, Position).x + world.get(e, Box).width / 2;
        const byKeys = centre + world.get(e, Intent).x * params.speed * world.dt;
        const wanted = world.scenarioTicks > 0 && pointerX !== serve.pointerX ? pointerX : byKeys;
        world.add(e, Position({ x: clamp(wanted - width / 2, LEFT, RIGHT - width) }), Box({ width }));
        world.set(e, Sprite, { image: width > 36 ? 'wideBat' : 'bat' });
      }
      serve.pointerX = pointerX;
    };
  },
});

/** Serves, aims the ball off the bat, breaks bricks and counts lives. */
const rally = defineSystem({
  name: 'rally',
  params: {
    speed: tunable(125, { min: 50, max: 400, unit: 'px/s' }),
    topSpeed: tunable(210, { min: 50, max: 600, unit: 'px/s' }),
    widestAngle: tunable(1.05, { min: 0.1, max: 1.4, unit: 'rad', doc: 'From upright, off the end of the bat' }),
  },
  setup(world, params) {
    const balls = world.query(Ball);
    const bats = world.query(Player);
    const bricks = world.query(Energy);
    const serve = world.resource(Serve);
    const bumps = world.events(Bumped);
    const collected = world.events(Collected);
    const middle = (e: Entity): number => world.get(e, Position).x + world.get(e, Box).width / 2;
    const heading = (angle: number, speed: number) => Velocity({ x: sin(angle) * speed, y: -cos(angle) * speed });

    return () => {
      const bat = bats.first;
      if (!bat || world.outcome !== 'running') return;
      const { x: batX, y: batY } = world.get(bat, Position);
      for (const { entity, block } of bumps.list) {
        if (!balls.has(entity)) continue;
        if (block === bat) {
          const { x, y } = world.get(entity, Velocity);
          const offCentre = clamp((middle(entity) - middle(bat)) / (middle(bat) - batX), -1, 1);
          world.add(entity, heading(offCentre * params.widestAngle, Math.min(hypot(x, y) + 5, params.topSpeed)));
        } else if (hurt(world, block, 1)) world.set(block, Sprite, { frame: 1 });
      }
      for (const { type } of collected.list) {
        if (type !== 'split' || serve.waiting) continue;
        const place = Position({ x: middle(bat) - 3, y: batY - 6 });
        for (const angle of [-0.5, 0.5]) world.spawn('ball', place, heading(angle, params.speed));
      }
      for (const e of balls.entities) if (world.get(e, Position).y > BOTTOM) world.despawn(e);

      if (!bricks.first) {
        for (const e of balls.entities) world.despawn(e);
        world.end('won');
      } else if (serve.waiting) {
        const ball = balls.first || world.spawn('ball');
        world.add(ball, Position({ x: middle(bat) - 3, y: batY - 6 }));
        serve.waiting = !world.input.pressed('jump') && !world.input.pressed('pointer');
        if (!serve.waiting) world.add(ball, heading(0.4, params.speed));
      } else if (!balls.first) {
        world.resource(Camera).shake = 4;
        world.events(Sound).emit({ name: 'miss' });
        serve.waiting = --serve.balls > 0;
        if (!serve.waiting) world.end('lost');
      }
    };
  },
});

const scoreboard = defineDrawing({
  name: 'scoreboard',
  draw(frame, world) {
    if (world.scenarioData.menu) return;
    const { balls, waiting } = world.resource(Serve);
    const style = { colour: 7, outline: 0, align: 'centre' } as const;
    frame.rect(0, 0, frame.width, 11, 0);
    frame.text(`Score ${world.resource(Score).value}`, LEFT, 2, 10);
    frame.text(world.scenarioData.title ?? '', 160, 2, { ...style, colour: 13 });
    for (let n = 0; n < balls; n++) frame.sprite('ball', RIGHT - 6 - n * 9, 2);
    const hint = showsControls(world)
      ? '{left} {right}: move    {jump}: serve    {cancel}: pause'
      : 'Drag to move, tap to serve';
    if (waiting) frame.text(hint, 160, 128, style);
  },
});

const title = defineMenu({
  name: 'title',
  scenario: 'title',
  heading: 'BREAKOUT',
  text: (world) => `Best score ${world.resource(Best).score}`,
  items: titleItems('Play', 'rainbow'),
});

// Art in one colour, light (+), plain (=) and dark (-), which each use recolours.
const key = { '+': [6, 2], '=': 6, '-': [6, -1], '#': [6, -3] } as const;
const repeat = (row: string, times: number): string => row.slice(0, 4) + row[4].repeat(times) + row.slice(5);
const batRows = ['.88h7h88.', '8fe676ef8', '888h6h888', 'm8m5h5m8m', '.mmg5gmm.'];
const brick = (colour: number, score: number, drop = '', value = 1) => [
  [Block(), Box({ width: 16, height: 8 }), Sprite({ image: 'brick', colour })],
  [Energy({ value, recovery: 0 }), Remains({ score, sound: 'smash', particles: 'chips', drop, chance: 0.14 })],
];
const bonus = (image: string) => [
  Box({ width: 11, height: 7 }),
  Sprite({ image }),
  Velocity({ y: 50 }),
  Lifetime({ seconds: 4 }),
];
const level = (title: string, next: string | undefined, bricks: string[]) => ({
  title,
  next,
  bounds: { x: 0, y: 0, width: 320, height: BOTTOM },
  layers: [{ name: 'back', rows: ['~'], repeat: 'both' as const }],
  rows: ['', 'H'.repeat(20), ...Array.from({ length: 21 }, (_, row) => `H${(bricks[row - 2] ?? '').padEnd(18)}H`)],
  objects: [{ type: 'bat', x: 142, y: 168 }],
});

const rules = [input, bat, movement, blockBounds, rally, contact, pickups, timers, effect, death];

export default defineGame({
  name: 'breakout',
  systems: [
    addSystems([rules, noises, particles, camera, flow, paletteRender, scoreboard, banner], surroundings, title),
    transition,
  ],
  actions: { fire: [] },
  params: { blockBounds: { cornerCorrection: 0, cornerSlide: 0 }, transitionRender: { style: 'wipe' } },
  content: {
    cell: [16, 8],
    legend: {
      H: { solid: true, sprite: 'wall' },
      '~': { sprite: 'backdrop' },
      r: brick(8, 50, 'split'),
      o: brick(9, 40, 'widen'),
      y: brick(10, 30, 'split'),
      g: brick(11, 20, 'widen'),
      b: brick(12, 10, 'split'),
      S: brick(17, 80, '', 2),
    },
    types: {
      bat: [Player(), Block({ oneWay: true }), Box({ width: 36, height: 5 }), Sprite({ image: 'bat' }), Statuses()],
      ball: [
        [Ball(), Body({ bounce: 1 }), Box({ width: 6, height: 6 }), Sprite({ image: 'ball', layer: 1 })],
        [Noises({ land: 'bat', bump: 'wall' }), Emitter({ particles: 'trail', seconds: 0.02 })],
      ],
      widen: [bonus('widen'), Pickup({ score: 25, status: 'wide', sound: 'bonus' })],
      split: [bonus('split'), Pickup({ score: 25, sound: 'bonus' })],
    },
    statuses: { wide: { seconds: 12 } },
    scenarios: {
      title: { ...level('', undefined, []), menu: true, objects: [] },
      rainbow: level('Rainbow', 'moth', ['', ...[...'roygb'].map((colour) => `  ${colour.repeat(14)}`)]),
      moth: level('Moth', 'keep', [
        ' rrr   y  y   rrr',
        ' rooor  yy  rooor',
        ' roSoor SS rooSor',
        '  roooorSSroooor',
        '    bbggSSggbb',
        '   bggb SS bggb',
        '   bbb      bbb',
      ]),
      keep: level('The keep', undefined, [
        '  S S   rr   S S',
        '  SSS  rrrr  SSS',
        '  byb oooooo byb',
        '  bbbSoyooyoSbbb',
        '  bbbggg  gggbbb',
        '  SSSSSS  SSSSSS',
      ]),
    },
    sprites: {
      brick: {
        key,
        frames: [
          [
            '++++++++++++++=#',
            '+=++==========-#',
            ...Array(4).fill('+=============-#'),
            '=--------------#',
            '#'.repeat(16),
          ],
          [
            '++++++#+++++++=#',
            '+=++==#=======-#',
            '+======##=====-#',
            '+=====#==#==#=-#',
            '+===##====##==-#',
            '+==#==========-#',
            '=--#-----------#',
            '#'.repeat(16),
          ],
        ],
      },
      wall: [
        'dddddddddddddddu',
        'duuuuuuuuuuuuuu1',
        'duduuuuuuuuuudu1',
        ...Array(3).fill('duuuuuuuuuuuuuu1'),
        'u111111111111111',
        '0'.repeat(16),
      ],
      backdrop: {
        key: { '=': [1, -1], '-': [1, -2] },
        frames: [
          [
            '=======--=======',
            '=====--==--=====',
            '===--======--===',
            '=--==========--=',
            '-==============-',
            '=--==========--=',
            '===--======--===',
            '=====--==--=====',
          ],
        ],
      },
      bat: batRows.map((row) => repeat(row, 28)),
      wideBat: batRows.map((row) => repeat(row, 48)),
      ball: ['.t77t.', 't7777t', '77777t', '7777tc', 'tt7tcc', '.tccc.'],
      widen: ['.bbbbbbbbb.', 'bpb7bbb7bpb', 'bb7bbbbb7bb', 'b777777777b', 'bb7bbbbb7bb', '3bb7bbb7bb3', '.333333333.'],
      split: ['.vvvvvvvvv.', 'vevvv77vvev', 'vvvvv77vvvv', 'vv77vvvv77v', 'vv77vvvv77v', '2vvvvvvvvv2', '.222222222.'],
    },
    particles: {
      chips: { count: 12, colours: [7, 15, 14, 13], speed: 70, gravity: 260, size: 2 },
      trail: { count: 1, colours: [29, 12, 28], speed: 4, seconds: 0.3, size: 2 },
    },
    sounds: {
      bat: { zzfx: [0.4, 0, 330, 0, 0.02, 0.07, 1] },
      wall: { zzfx: [0.25, 0, 220, 0, 0.01, 0.04, 1] },
      smash: { zzfx: [0.35, 0.15, 760, 0, 0.02, 0.12, 1, 2, 0, 0, 250, 0.03] },
      bonus: { zzfx: [0.35, 0, 500, 0, 0.12, 0.15, 1, 1, 0, 0, 170, 0.05, 0.05] },
      miss: { zzfx: [0.45, 0, 200, 0.01, 0.15, 0.3, 2, 1, -3] },
      won: { zzfx: [0.4, 0, 440, 0.02, 0.4, 0.5, 1, 1, 0, 0, 110, 0.09, 0.09] },
    },
  },
});

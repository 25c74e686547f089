// A boss fight with over 2,000 bullets in the air. Every bullet is an ordinary entity with a sprite, a
// box and `Harm`; contact layers keep them from being paired with each other. The boss is a state table.
import {
  addSystems,
  animation,
  automatonWith,
  Box,
  banner,
  Camera,
  Contact,
  camera,
  clamp,
  contact,
  cos,
  Died,
  death,
  defineAction,
  defineDrawing,
  defineGame,
  defineMenu,
  defineSystem,
  Energy,
  effect,
  Fly,
  flow,
  Harm,
  Hurt,
  harm,
  Intent,
  input,
  Lifetime,
  Mind,
  movement,
  outcome,
  Pickup,
  Player,
  Position,
  Projectile,
  paletteRender,
  particles,
  pickups,
  Remains,
  Score,
  Sprite,
  sin,
  Timer,
  timers,
  transition,
  Velocity,
  Weapon,
  weapons,
} from 'foxglow';
import { showsControls } from '../common/hints.js';
import { Best, surroundings, titleItems } from '../common/surroundings.js';

const screen = { width: 480, height: 270 };

/** Fires rings of `count` shots, whose aim swings by `swing` radians every `seconds` and turns by `spin` each second. */
const barrage = defineAction({
  args: { shot: 'ember', count: 12, speed: 50, reload: 0.2, spin: 0, swing: 0, seconds: 4 },
  setup(world) {
    return (e, { shot, count, speed, reload, spin, swing, seconds }) => {
      const time = world.scenarioTicks * world.dt;
      const angle = spin * time + swing * sin((2 * Math.PI * time) / seconds);
      world.set(e, Weapon, { shot, count, speed, reload, spread: 360 / count, aimX: cos(angle), aimY: sin(angle) });
      world.set(e, Intent, { fire: true });
    };
  },
});

/** Keeps the ship on the screen, clears away what leaves it, and ends the fight. */
const arena = defineSystem({
  name: 'arena',
  setup(world) {
    const { x, y } = world.store(Position);
    const ships = world.query(Player);
    const shots = world.query(Projectile);
    const harmful = world.query(Harm);
    const hurts = world.events(Hurt);
    const deaths = world.events(Died);
    const view = world.resource(Camera);
    return () => {
      for (const e of ships.entities) {
        x[e] = clamp(x[e], 6, screen.width - 9);
        y[e] = clamp(y[e], 20, screen.height - 20);
      }
      for (const e of shots.entities) {
        if (x[e] < -8 || x[e] > screen.width + 4 || y[e] < -8 || y[e] > screen.height + 4) world.despawn(e);
      }
      for (const { entity } of hurts.list) if (ships.has(entity)) view.shake = 5;
      for (const { type } of deaths.list) {
        if (type !== 'boss') continue;
        for (const e of harmful.entities) world.despawn(e);
        view.shake = 12;
        world.end('won');
      }
    };
  },
});

const stars = defineDrawing({
  name: 'stars',
  draw(frame, world) {
    frame.circle(400, 300, 130, { colour: 1, brightness: -1 });
    frame.circle(412, 312, 130, { colour: 1, brightness: -2 });
    for (let n = 0; n < 120; n++) {
      const depth = 1 + (n % 3);
      const y = (n * n * 31 + world.tick * depth * 0.4) % screen.height;
      frame.rect((n * n * 17 + n * 101) % screen.width, y, 1, depth, { colour: 13, brightness: depth - 3 });
    }
  },
});

const gauges = defineDrawing({
  name: 'gauges',
  setup(world) {
    const { value, max } = world.store(Energy);
    const bosses = world.query(Timer, Energy);
    const ships = world.query(Player);
    const shots = world.query(Projectile);
    const label = { colour: 6, outline: 0 };
    return (frame) => {
      if (world.scenarioData.menu) return;
      frame.rect(0, 0, screen.width, 15, 0);
      for (const e of ships.entities) for (let n = 0; n < value[e]; n++) frame.sprite('heart', 6 + n * 11, 3);
      frame.rect(140, 5, 200, 5, 16);
      for (const e of bosses.entities) frame.rect(140, 5, Math.ceil((200 * value[e]) / max[e]), 5, 31);
      frame.text(`Score ${world.resource(Score).value}`, screen.width - 6, 4, { colour: 10, align: 'right' });
      const controls = showsControls(world)
        ? '{up} {left} {down} {right}: fly    {fire}: fire    {cancel}: pause    '
        : '';
      frame.text(`${controls}Only the cockpit can be hit`, 6, screen.height - 12, label);
      frame.text(`${shots.entities.length} bullets`, screen.width - 6, screen.height - 12, {
        ...label,
        align: 'right',
      });
    };
  },
});

const title = defineMenu({
  name: 'title',
  scenario: 'title',
  heading: 'SHOOTER',
  text: (world) => `Best score ${world.resource(Best).score}`,
  items: titleItems('Launch', 'boss'),
  at: [0.5, 0.7],
});

/** Art that is the same on both sides is written once, up to its middle column. */
const mirror = (rows: string[]): string[] => rows.map((row) => row + [...row].reverse().slice(1).join(''));
const size = (width: number, height = width) => Box({ width, height });
const bullet = (image: string) => [
  [size(3), Sprite({ image, layer: 2 }), Lifetime({ seconds: 20 })],
  [Harm({ knockback: 0 }), Contact({ layer: 'bullet', touches: 'ship' })],
];
const after = (seconds: number, to: string | Record<string, number>) => ({ when: { after: seconds }, to });
const below = (share: number, to: string) => ({ when: { energyBelow: share }, to });

const minds = automatonWith({ actions: { barrage } });
const rules = [input, movement, minds, weapons, contact, harm, pickups, timers, effect, death];
const pictures = [stars, paletteRender, gauges, banner];

export default defineGame({
  name: 'shooter',
  screen,
  capacity: 8192,
  systems: [
    addSystems([rules, arena, animation, particles, camera, outcome, flow, pictures], surroundings, title),
    transition,
  ],
  actions: {
    fire: ['KeyX', 'Space', 'Pad0:0', 'Mouse0'],
    jump: [],
    confirm: ['Enter', 'NumpadEnter', 'Pad0:0', 'Pad0:9'],
  },
  params: { outcome: { collectAll: false }, input: { followPointer: true } },
  content: {
    scenarios: {
      title: { menu: true, objects: [{ type: 'poster', x: 216, y: 40 }] },
      boss: {
        bounds: { x: 0, y: 0, ...screen },
        objects: [
          { type: 'ship', x: 238, y: 230 },
          { type: 'boss', x: 216, y: 70 },
        ],
      },
    },
    types: {
      ship: [
        [Player(), size(3), Sprite({ image: 'ship', layer: 1 }), Fly({ speed: 95 }), Contact({ layer: 'ship' })],
        [Energy({ value: 5, recovery: 2, sound: 'hit' }), Remains({ sound: 'boom', particles: 'blast' })],
        [Weapon({ shot: 'laser', aimY: -1, speed: 380, reload: 0.12, count: 3, spread: 5, sound: 'zap' })],
      ],
      boss: [
        [Mind({ automaton: 'boss' }), size(49, 30), Sprite({ image: 'boss', layer: 3 }), Fly({ speed: 40 })],
        [Energy({ value: 1000, recovery: 0 }), Harm(), Contact({ layer: 'foe' }), Weapon({ reach: 14 })],
        [Timer({ seconds: 5, spawn: 'drone' }), Remains({ score: 5000, sound: 'boom', particles: 'nova' })],
      ],
      drone: [
        [
          Mind({ automaton: 'drone' }),
          size(13, 9),
          Sprite({ image: 'drone', layer: 3 }),
          Fly({ speed: 70, acceleration: 200 }),
        ],
        [Energy({ value: 6, recovery: 0 }), Harm(), Contact({ layer: 'foe' }), Weapon({ shot: 'dart', speed: 90 })],
        [
          Remains({ score: 100, sound: 'pop', particles: 'blast', drop: 'heart', chance: 0.4 }),
          Lifetime({ seconds: 30 }),
        ],
      ],
      poster: [size(49, 30), Sprite({ image: 'boss' })],
      heart: [
        Pickup({ energy: 1, score: 50, sound: 'mend' }),
        size(9, 8),
        Sprite({ image: 'heart', layer: 3 }),
        Velocity({ y: 35 }),
        Lifetime({ seconds: 8 }),
        Contact({ margin: 8 }),
      ],
      laser: [
        size(3, 8),
        Sprite({ image: 'laser' }),
        Harm({ knockback: 0 }),
        Contact({ layer: 'laser', touches: 'foe' }),
        Remains({ score: 1, particles: 'spark' }),
      ],
      ember: bullet('ember'),
      frost: bullet('frost'),
      dart: bullet('dart'),
    },
    // Under steady fire the usual white flash would hide the boss.
    statuses: { hurt: { seconds: 0.03, look: { brightness: 2, blink: 0.14 } } },
    automata: {
      boss: {
        states: {
          arrive: { next: [after(1, 'rings')] },
          rings: {
            do: 'barrage',
            with: { count: 40, reload: 0.6, speed: 55, spin: 0.4 },
            next: [below(0.8, 'spiral'), after(6, 'drift')],
          },
          drift: { do: 'patrol', with: { range: 60 }, next: [after(1.5, { rings: 1, spiral: 2 })] },
          spiral: {
            do: 'barrage',
            with: { shot: 'frost', count: 9, reload: 0.13, speed: 60, spin: 0.9 },
            next: [below(0.55, 'gather'), after(7, 'drift')],
          },
          gather: { do: 'home', sound: 'roar', next: [after(2, 'bloom')] },
          // Lanes that sway slowly: find one and stay in it.
          bloom: {
            do: 'barrage',
            with: { count: 30, reload: 0.07, speed: 30, swing: 0.14, seconds: 5 },
            next: [after(1.2, 'chill')],
          },
          chill: {
            do: 'barrage',
            with: { shot: 'frost', count: 30, reload: 0.07, speed: 30, swing: 0.14, seconds: 5 },
            next: [after(1.2, 'breathe')],
          },
          breathe: { next: [after(0.4, 'bloom')] },
        },
      },
      drone: {
        states: {
          swoop: { do: 'wander', with: { range: 60, seconds: 0.7 }, next: [after(2, { aim: 3, swoop: 1 })] },
          aim: { do: 'shoot', next: [after(0.3, 'swoop')] },
        },
      },
    },
    sprites: {
      ship: {
        offset: [-6, -7],
        frames: ['a9', '98'].map(([hot, cool]) =>
          mirror([
            '.......7',
            '......67',
            '......67',
            '.....h67',
            '..8..h67',
            '..7..h60',
            '..6.s60a',
            '.h6sc0a7',
            '.h6cc60a',
            'sh6ct660',
            'sc6cch66',
            'sccs5h6h',
            'ss..g5hg',
            `.....${cool}${hot}.`,
            `......${cool}.`,
          ]),
        ),
        animations: { idle: { frames: [0, 1], seconds: 0.06 } },
      },
      boss: {
        offset: [-2, -2],
        frames: ['e7', 'af'].map(([glow, core]) =>
          mirror([
            '...................0.......',
            '..................0d0...000',
            '...0..............0d0.00ddd',
            '..0d0.........000.0du0dd666',
            '..0d0.......00ddd00uudd6ddd',
            '.0d6u0....00dd666dd0udddddd',
            '.0d6u0..00dd66dddddu0uuuuuu',
            '0dd6du00dd66dddduuuu0u00000',
            '0d6ddu0dd6ddduuuu1110022222',
            '0d6ddu0d6dduu111100022vvvvv',
            '0d6ddu0dddu11*v*00222vvv***',
            '0dddduu0duu1v*@*v022vvv**@@',
            '0ddduuu0uu11v***v02vvv**@@0',
            '0dvduuu0uu111vvv102vvv*@@00',
            '0v*vuu10uuu11111102vvv*@@00',
            '0v*vuu100uuuuuu1102vvv*@@00',
            '0dvuuu10.00uuuuu102vvv**@@0',
            '0dduu110...0uuuu1022vvv**@@',
            '0dduu10....0duuu11022vvv***',
            '0dduu10....0ddu0011022vvvvv',
            '.0duu10....0du10.0110022222',
            '.0duu10....0du10.0uu1100000',
            '.0duu10....0du10.0duuu11111',
            '.0du110....0h510..0dduuuuuu',
            '..0du10....0h50...0d0dduuuu',
            '..0du10....06h0...060.0dd0u',
            '..0h510.....0*0...060..060.',
            '...0h50......0....070..070.',
            '...06h0............0....0..',
            '....060....................',
            '....070....................',
            '.....0.....................',
          ]).map((row) => row.replaceAll('*', glow).replaceAll('@', core)),
        ),
        animations: { idle: { frames: [0, 1], seconds: 0.3 } },
      },
      drone: mirror([
        'r....qq',
        'rq.qqrr',
        'rqqrr00',
        'rqqr0a7',
        'qqqr0aa',
        'qo.qq00',
        'qo..oqq',
        'q....oq',
        'o......',
      ]),
      heart: mirror(['.888.', '8f888', '8e888', '88888', 'm8888', '.m888', '..m88', '....m']),
      laser: ['.7.', 'p7p', 'p7p', 'p7p', 'bpb', '.b.', '.b.', '.3.'],
      ember: { offset: [-1, -1], frames: [['.mvm.', 'mefem', 'vf7fv', 'mefem', '.mvm.']] },
      frost: { offset: [-1, -1], frames: [['.scs.', 'sctcs', 'ct7tc', 'sctcs', '.scs.']] },
      dart: { offset: [-2, -2], frames: [mirror(['..n9', '.9aa', 'naf7', '9a77', 'naf7', '.9aa', '..n9'])] },
    },
    particles: {
      spark: { count: 3, colours: [7, 25, 11], seconds: 0.2, speed: 70 },
      blast: { count: 30, colours: [7, 10, 9, 8, 2], seconds: 0.7, speed: 90, size: 2 },
      nova: { count: 400, colours: [7, 10, 14, 31, 30], seconds: 2.2, speed: 190, size: 3 },
    },
    sounds: {
      zap: { zzfx: [0.08, 0.05, 900, 0, 0.01, 0.05, 2, 1, -30] },
      hit: { zzfx: [0.5, 0.05, 260, 0, 0.08, 0.25, 2, 1, -6, 0, 0, 0, 0, 0.8] },
      pop: { zzfx: [0.35, 0.1, 180, 0, 0.04, 0.2, 4, 1.5, -3, 0, 0, 0, 0, 1] },
      boom: { zzfx: [0.6, 0.05, 70, 0.02, 0.4, 1.2, 4, 1.5, -0.4, 0, 0, 0, 0, 1.5] },
      roar: { zzfx: [0.45, 0, 80, 0.3, 0.6, 0.6, 2, 1, 1, 0, 0, 0, 0, 0.3, 14] },
      mend: { zzfx: [0.35, 0, 600, 0, 0.1, 0.15, 1, 1, 0, 0, 200, 0.05, 0.05] },
    },
  },
});

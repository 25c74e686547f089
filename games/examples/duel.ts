// A versus platformer for up to four: land on the others' heads. Nothing in it knows of a network. Its title emits
// `GoOnline`, and all that its page adds is:
//
//   offerOnline(play(duel), { players: 4, scenario: 'arena', params: (players) => ({ referee: { players } }) });

// biome-ignore format: one line of names is easier to skip
import { addSystems, Body, Box, Burst, banner, Camera, defineDrawing, defineGame, defineMenu, definePainter, defineResource, defineSystem, type Entity, Intent, Jump, Player, Position, pauseMenu, platformer, replaceSystem, Sound, Sprite, Stompable, Stomped, Team, tunable, Velocity, Walk, Weight } from 'foxglow';
import { GoOnline } from 'foxglow/net';

const NAMES = ['Red', 'Blue', 'Gold', 'Pink'];
const COLOURS = [8, 12, 10, 14];
const SIZE = 12;

/** Each player's stomps, for as many as play. */
export const Stomps = defineResource('stomps', { counts: [] as number[] });

const hopper = (number: number) => [
  [Player({ number }), Team({ name: NAMES[number - 1] }), Stompable({ bounce: 280, sound: 'squash' })],
  [Box({ width: SIZE, height: SIZE }), Body(), Weight(), Walk({ speed: 110 }), Jump({ speed: 330 })],
  Sprite({ paint: 'face' }),
];

/** Counts stomps, and drops whoever was stomped back in from above. */
const referee = defineSystem({
  name: 'referee',
  after: 'stomp',
  params: {
    players: tunable(2, { min: 1, max: 4, step: 1 }),
    goal: tunable(5, { min: 1, max: 20, step: 1, doc: 'The stomps that win' }),
  },
  setup(world, params) {
    const { counts } = world.resource(Stomps);
    const { number } = world.store(Player);
    const players = world.query(Player);
    const stomped = world.events(Stomped);
    const bursts = world.events(Burst);
    const sounds = world.events(Sound);
    const random = world.random('drops');

    function dropIn(e: Entity): void {
      const { x, y } = world.get(e, Position);
      bursts.emit({ name: 'puff', x: x + SIZE / 2, y: y + SIZE / 2 });
      world.set(e, Position, { x: random.int(2, 27) * 16, y: 0 });
      world.set(e, Velocity, { x: 0, y: 0 });
      world.resource(Camera).shake = 3;
    }

    world.onEnter(() => {
      for (const e of [...players.entities]) number[e] > params.players ? world.despawn(e) : counts.push(0);
    });
    return () => {
      for (const { entity, other } of world.outcome === 'running' ? stomped.list : []) {
        dropIn(other);
        sounds.emit({ name: 'point', pitch: 1 + counts[number[entity] - 1] / 8 });
        if (++counts[number[entity] - 1] >= params.goal) world.end('won');
      }
    };
  },
});

const face = definePainter({
  name: 'face',
  setup: (world) => (frame, e, x, y) => {
    const { number } = world.get(e, Player);
    const gaze = Math.sign(world.get(e, Intent).facingX);
    frame.rect(x, y + 1, SIZE, SIZE - 1, COLOURS[number - 1]);
    frame.rect(x + 1, y, SIZE - 2, 1, COLOURS[number - 1]);
    for (const eye of [3, 7]) frame.rect(x + eye + gaze, y + 3, 2, 3, 0);
    if (number === world.viewer) frame.text('You', x + SIZE / 2, y - 10, { colour: 7, align: 'centre' });
  },
});

const scores = defineDrawing({
  name: 'scores',
  draw(frame, world) {
    const { counts } = world.resource(Stomps);
    const style = { outline: 0, align: 'centre' } as const;
    counts.forEach((count, index) => {
      const x = (frame.width * (index + 0.5)) / counts.length;
      frame.text(`${NAMES[index]} ${count}`, x, 4, { ...style, colour: COLOURS[index] });
    });
    if (world.outcome !== 'won') return;
    const best = counts.indexOf(Math.max(...counts));
    frame.text(`${NAMES[best]} wins!`, frame.width / 2, 50, { ...style, colour: COLOURS[best], scale: 3 });
    frame.text('{confirm}: again', frame.width / 2, 82, { ...style, colour: 7 });
  },
});

const title = defineMenu({
  name: 'title',
  scenario: 'title',
  heading: 'Duel',
  text: 'Land on their heads',
  items: [
    { label: 'Two at one keyboard', to: 'arena' },
    { label: 'Play online', run: (world) => world.events(GoOnline).emit() },
  ],
});

export default defineGame({
  name: 'duel',
  systems: addSystems([face, replaceSystem(platformer, banner, scores)], referee, pauseMenu, title),
  events: [GoOnline],
  params: { camera: { smoothingX: 0.15 } },
  actions: {
    ...{ left: ['ArrowLeft', 'Pad0:14'], right: ['ArrowRight', 'Pad0:15'], jump: ['Space', 'ArrowUp', 'Pad0:0'] },
    ...{ up: ['ArrowUp', 'Pad0:12'], down: ['ArrowDown', 'Pad0:13'], fire: [] },
    ...{ left2: ['KeyA', 'Pad1:14'], right2: ['KeyD', 'Pad1:15'], jump2: ['KeyW', 'Pad1:0'] },
  },
  content: {
    legend: {
      '#': { solid: true, colour: 5 },
      '-': { solid: true, oneWay: true, colour: 3 },
      ...Object.fromEntries([1, 2, 3, 4].map((number) => [number, hopper(number)])),
    },
    particles: { puff: { count: 20, colours: [7, 6, 17], seconds: 0.5, speed: 70, size: 2 } },
    sounds: {
      squash: { zzfx: [0.5, 0, 160, 0, 0.03, 0.15, 1, 1, -6] },
      point: { zzfx: [0.3, 0, 660, 0, 0.04, 0.12, 1, 1, 0, 0, 220, 0.05] },
    },
    scenarios: {
      title: { menu: true, background: 1 },
      arena: {
        next: 'arena',
        background: 1,
        bounds: { x: 0, y: -4, width: 480, height: 180 },
        rows: [
          '#                            #',
          '#                            #',
          '#                            #',
          '#                            #',
          '#           ------           #',
          '#    3                  4    #',
          '#                            #',
          '#   -----            -----   #',
          '#                            #',
          '#        1    ##    2        #',
          '##############################',
        ],
      },
    },
  },
});
